"""Choosing whole projects on a budget. A project, like a plan, is a cost and a payoff."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from fractions import Fraction
from functools import cached_property
from itertools import combinations, pairwise

from autosteer.element import Brief, Redraw, Rng


@dataclass(frozen=True)
class Selection:
    projects: tuple[tuple[int, int], ...]
    budget: int

    @cached_property
    def best_plans(self) -> list[tuple[int, int]]:
        return frontier(self.projects)

    def solve(self) -> Fraction:
        return Fraction(max(payoff for cost, payoff in self.best_plans if cost <= self.budget))

    def check(self) -> Fraction:
        return Fraction(max(payoff for _, payoff in self.plans()))

    def plans(self) -> Iterator[tuple[tuple[int, ...], int]]:
        """Every affordable set of projects, with its payoff."""
        costs, payoffs = zip(*self.projects, strict=True)
        for size in range(len(costs) + 1):
            for chosen in combinations(range(len(costs)), size):
                if sum(costs[place] for place in chosen) <= self.budget:
                    yield chosen, sum(payoffs[place] for place in chosen)


def frontier(projects: Iterable[tuple[int, int]]) -> list[tuple[int, int]]:
    """The plans that are best for some budget, cheapest first."""
    plans = [(0, 0)]
    for cost, payoff in projects:
        extended = [(spent + cost, earned + payoff) for spent, earned in plans]
        # Of plans that cost the same, the dictionary keeps the last, which pays most.
        candidates, plans = dict(sorted(plans + extended)), []
        for spent, earned in candidates.items():
            if not plans or earned > plans[-1][1]:
                plans.append((spent, earned))
    return plans


def greedy_payoff(projects: Iterable[tuple[int, int]], budget: int) -> int:
    """What comes of taking projects in order of payoff per dollar."""
    return payoff_in_turn(sorted(projects, key=lambda project: project[0] / project[1]), budget)


def payoff_in_turn(projects: Iterable[tuple[int, int]], budget: int) -> int:
    """What comes of taking projects in the order given, skipping those that the money left does not cover."""
    total = 0
    for cost, payoff in projects:
        if cost <= budget:
            budget, total = budget - cost, total + payoff
    return total


def draw_selection(rng: Rng, brief: Brief) -> Selection:
    """Ranking by payoff per dollar finds the best plan only as often as a guess would."""
    greedy_works = brief.evenly((True, False, False, False))
    unit = rng.whole(brief.ranges["dollar_unit"])
    costs = rng.sample(range(12, 60), brief.sizes["projects"])
    projects = tuple((unit * cost, unit * (cost * rng.between(130, 210) // 100)) for cost in costs)
    # Every project is affordable alone, and more has to go than just one of them.
    least, most = unit * max(costs), unit * (sum(costs) - max(costs))
    # The plans at either end are kept for the wrong options.
    for (cost, payoff), (next_cost, _) in rng.shuffled(list(pairwise(frontier(projects)))[4:-3]):
        budget = rng.between(cost, next_cost - unit, unit)
        if least <= budget < most and (greedy_payoff(projects, budget) == payoff) == greedy_works:
            return Selection(projects, budget)
    raise Redraw("no budget suits these projects")
