from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass
from fractions import Fraction
from functools import lru_cache
from itertools import combinations, pairwise
from math import gcd
from typing import Any, NamedTuple

from autosteer.element import BOTH_MISTAKES, AnswerElement, Brief, Redraw, Rng, apart, crossed, only, require

from .._draws import swapped
from ._allocations import inputs_used, power_product, project_rows, resource_rows, unit_costs
from ._calculus import cobb_douglas_demand, lagrange_demand
from ._knapsack import frontier, greedy_payoff
from ._product_mix import best_mix

# Directions in the positive quadrant, in order of angle.
_DIRECTIONS = sorted(((a, b) for a in range(1, 7) for b in range(1, 7) if gcd(a, b) == 1), key=lambda d: d[1] / d[0])
_PROJECTS = {1: 5, 2: 6, 3: 8}
# A question's draw, key and distractors need the same solution in turn.
_frontier = lru_cache(maxsize=1)(frontier)


class Resource(NamedTuple):
    first: int  # used by a unit of each product
    second: int
    limit: int


@dataclass(frozen=True)
class Program:
    margins: tuple[int, int]
    resources: tuple[Resource, ...]
    seasonal: int  # the resource that is limited in only one period
    limited: bool  # whether that is the period asked about
    asked: int

    def in_force(self) -> list[Resource]:
        return [row for place, row in enumerate(self.resources) if self.limited or place != self.seasonal]

    def plan(self) -> tuple[Fraction, ...]:
        return best_mix(self.margins, self.in_force())


@dataclass(frozen=True)
class Budget:
    tenths: tuple[int, ...]  # the exponents
    prices: tuple[int, ...]
    budget: int
    cap: int | None  # on the third input
    asked: int  # one of the first two inputs

    def plan(self) -> list[Fraction]:
        free = cobb_douglas_demand(self.tenths, self.prices, self.budget)
        if self.cap is None or free[2] <= self.cap:
            return free
        rest = self.budget - self.cap * self.prices[2]
        return [*cobb_douglas_demand(self.tenths[:2], self.prices[:2], rest), Fraction(self.cap)]


@dataclass(frozen=True)
class Selection:
    projects: tuple[tuple[int, int], ...]  # the cost and the payoff of each
    budget: int

    def plans(self) -> Iterator[tuple[tuple[int, ...], int]]:
        """Every affordable set of projects, with its payoff."""
        costs, payoffs = zip(*self.projects, strict=True)
        for size in range(len(costs) + 1):
            for chosen in combinations(range(len(costs)), size):
                if sum([costs[place] for place in chosen]) <= self.budget:
                    yield chosen, sum([payoffs[place] for place in chosen])


Problem = Program | Budget | Selection


def _selection(rng: Rng, brief: Brief) -> Selection:
    """Ranking by payoff per dollar finds the best plan only as often as a guess would."""
    greedy_works = brief.evenly((True, False, False, False))
    unit = rng.whole(brief.ranges["dollar_unit"])
    costs = rng.sample(range(12, 60), _PROJECTS[brief.level])
    projects = tuple([(unit * cost, unit * (cost * rng.between(130, 210) // 100)) for cost in costs])
    # Every project is affordable alone, and more has to go than just one of them.
    least, most = unit * max(costs), unit * (sum(costs) - max(costs))
    for (cost, payoff), (next_cost, _) in rng.shuffled(list(pairwise(_frontier(projects)))[4:-3]):
        budget = rng.between(cost, next_cost - unit, unit)
        if least <= budget < most and (greedy_payoff(projects, budget) == payoff) == greedy_works:
            return Selection(projects, budget)
    raise Redraw("no budget suits these projects")


def _neighboring_plans(problem: Selection, rng: Rng) -> list[tuple[str, Fraction]]:
    """The best payoffs for slightly smaller and larger budgets, with the key equally likely at any rank."""
    plans = _frontier(problem.projects)
    best = sum([cost <= problem.budget for cost, _ in plans]) - 1
    first = best - rng.below(4)
    return [
        ("inferior_plan" if place < best else "constraint_ignored", Fraction(plans[place][1]))
        for place in range(first, first + 4)
        if place != best
    ]


def _program(rng: Rng, brief: Brief) -> Program:
    """Builds the constraints around two optima: one with the seasonal limit, and one without."""
    # The limit that binds at both is drawn first, so that its slope does not tell which optimum is which.
    shared, side = rng.between(5, len(_DIRECTIONS) - 6), rng.coin()
    middle = rng.between(3, shared - 2) if side else rng.between(shared + 2, len(_DIRECTIONS) - 4)
    kept = _DIRECTIONS[shared]
    left, seasonal = rng.sample(_DIRECTIONS[: middle - 1] if side else _DIRECTIONS[middle + 2 :], 2)
    x, y = rng.integers(20, 90, 2)
    step = rng.between(2, 9) * (-1 if side else 1)
    if rng.coin():  # Either optimum may be the one drawn, so that size does not tell them apart.
        x, y = x - step * kept[1], y + step * kept[0]
    u, v = x + step * kept[1], y - step * kept[0]
    require(min(x, y, u, v) > 4)
    require(apart((x, y, u, v)), "two options are nearly equal")
    rows = [Resource(a, b, a * x + b * y) for a, b in (kept, left)]
    for a, b in rng.sample([d for d in _DIRECTIONS if d not in (kept, left, seasonal)], brief.level - 1):
        rows.append(Resource(a, b, max(a * x + b * y, a * u + b * v) + rng.between(3, 30)))
    rows = list(rng.shuffled(rows))
    place = rng.below(len(rows) + 1)
    rows.insert(place, Resource(*seasonal, seasonal[0] * u + seasonal[1] * v))
    scale, (a, b) = rng.whole(brief.ranges["margin"]), _DIRECTIONS[middle]
    return Program((scale * a, scale * b), tuple(rows), place, brief.evenly((True, True, True, False)), rng.below(2))


def _budget(rng: Rng, brief: Brief) -> Budget:
    goods = 2 if brief.level == 1 else 3
    tenths = rng.split(rng.between(7, 10), goods)
    require(tenths[0] != tenths[1], "swapping the shares would change nothing")
    prices = tuple([rng.whole(brief.ranges["price"]) for _ in range(goods)])
    budget = rng.whole(brief.ranges["budget"])
    cap = budget * tenths[2] * rng.between(30, 130) // (100 * sum(tenths) * prices[2]) if brief.level == 3 else None
    require(cap is None or cap > 1)
    return Budget(tenths, prices, budget, cap, rng.below(2))


def _best_vertex(problem: Program) -> tuple[Fraction, Fraction]:
    lines = [*problem.in_force(), (-1, 0, 0), (0, -1, 0)]
    profits = {}
    for (a, b, e), (c, d, f) in combinations(lines, 2):
        if determinant := a * d - b * c:
            # The vertex is (x, y) over the determinant, which keeps the test of feasibility in whole numbers.
            x, y = e * d - b * f, a * f - e * c
            if all((limit * determinant - p * x - q * y) * determinant >= 0 for p, q, limit in lines):
                profit = Fraction(problem.margins[0] * x + problem.margins[1] * y, determinant)
                profits[Fraction(x, determinant), Fraction(y, determinant)] = profit
    return only(vertex for vertex, profit in profits.items() if profit == max(profits.values()))


class ConstrainedOptimization(AnswerElement[Problem]):
    """Make the most of limited resources or a limited budget."""

    id = "1.2.c"
    title = "Constrained Optimization"
    module = "1.2"
    prerequisites = ("optimize_continuous",)
    types = {
        "linear": "A linear program in two products.",
        "cobb_douglas": "Cobb-Douglas output on a budget.",
        "whole_number": "The best total payoff from projects that cannot be divided.",
    }
    levels = (
        "Three resources, two inputs, or five projects.",
        "A fourth resource, a third input, or a sixth project.",
        "A fifth resource, a cap on one input that may or may not bind, or eight projects.",
    )
    mistakes = {
        "constraint_ignored": "Breaks a limit that applies, on a resource or on the total cost of the projects.",
        "constraint_imposed": "Respects a limit that does not apply.",
        "shares_swapped": "Gives two inputs each other's share of the budget.",
        "other_quantity": "Gives the amount of another product or input.",
        "inferior_plan": "Takes an affordable set of projects that is not the best.",
        **BOTH_MISTAKES,
    }

    def draw(self, rng: Rng, brief: Brief) -> Problem:
        if brief.type == "whole_number":
            return _selection(rng, brief)
        return _program(rng, brief) if brief.type == "linear" else _budget(rng, brief)

    def solve(self, problem: Problem) -> Fraction:
        """The simplex method, spending in proportion to the exponents, or the frontier of undominated plans."""
        if isinstance(problem, Selection):
            return Fraction(max([payoff for cost, payoff in _frontier(problem.projects) if cost <= problem.budget]))
        return problem.plan()[problem.asked]

    def check(self, problem: Problem) -> Fraction:
        """Compares all feasible vertices or sets of projects, or uses sympy's solution of the Lagrange conditions."""
        if isinstance(problem, Selection):
            return Fraction(max(payoff for _, payoff in problem.plans()))
        if isinstance(problem, Program):
            return _best_vertex(problem)[problem.asked]
        exponents, prices = [Fraction(tenths, 10) for tenths in problem.tenths], problem.prices
        amounts = lagrange_demand(len(prices))(exponents, prices, problem.budget)
        if problem.cap is not None and amounts[2] > problem.cap:
            amounts = lagrange_demand(2)(exponents[:2], prices[:2], problem.budget - prices[2] * problem.cap)
        return amounts[problem.asked]

    def distractors(self, problem: Problem, rng: Rng) -> Iterable[tuple[str, Fraction]]:
        if isinstance(problem, Selection):
            return _neighboring_plans(problem, rng)
        misread: Program | Budget
        if isinstance(problem, Program):
            mistake = "constraint_ignored" if problem.limited else "constraint_imposed"
            misread = Program(problem.margins, problem.resources, problem.seasonal, not problem.limited, problem.asked)
        else:
            mistake = "shares_swapped"
            misread = Budget(swapped(problem.tenths, 0, 1), problem.prices, problem.budget, problem.cap, problem.asked)
        plans = problem.plan(), misread.plan()
        return crossed(mistake, "other_quantity", lambda wrong, other: plans[wrong][problem.asked ^ other])

    def view(self, problem: Problem, part: int) -> Mapping[str, Any]:
        if isinstance(problem, Budget):
            return {"inputs_used": inputs_used, "power_product": power_product, "unit_costs": unit_costs}
        return {"project_rows": project_rows, "resource_rows": resource_rows}

    def workings(self, problem: Problem) -> Mapping[str, Any]:
        if isinstance(problem, Selection):
            chosen, _ = max(problem.plans(), key=lambda plan: plan[1])
            return {"chosen": chosen, "spent": sum(problem.projects[place][0] for place in chosen)}
        return {"plan": problem.plan()}
