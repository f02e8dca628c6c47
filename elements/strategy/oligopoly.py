from collections.abc import Mapping, Sequence
from dataclasses import replace
from fractions import Fraction
from typing import Any

from autosteer.element import AnswerElement, Brief, Exact, Heuristic, Level, Rng, require
from elements._siblings import other_steps, require_told_apart
from elements.strategy._oligopoly import (
    Firm,
    Market,
    Plant,
    cournot_price,
    open_choices,
    shortsighted_plan,
    simultaneous_plan,
)
from elements.strategy._oligopoly_check import profit_with_free_outputs, profit_with_plants

_SMALLEST, _LARGEST = 200, 1_200  # capacities
_BUILT_PER_FIRM = 500  # roughly, in equilibrium
# Differences in average cost, each as the added capacity that would lower the price by as much.
_LAST_MOVERS_EDGE, _PLANT_SPREAD = 800, 20


def _with_free_outputs(rng: Rng, price: int, firms: int, has_leader: bool) -> Market:
    """Works back from a price that the costs of one or two firms exceed."""
    idle = rng.between(1, 2)
    margins = rng.sample(range(price // 15, price // 3), firms - idle)
    lead = margins[:has_leader]
    shortfalls = rng.sample(range(price // 15, price // 4), idle)
    rest = rng.shuffled([*margins[has_leader:], *(-each for each in shortfalls)])
    # The price need not be whole, or the key would be rounder than its siblings.
    extra = len(margins) * rng.below(2) if has_leader else rng.below(len(margins) + 1)
    intercept = price + sum(margins) + (len(margins) - 1) * sum(lead) + extra
    costs = tuple(Firm(price - margin) for margin in (*lead, *rest))
    return Market(intercept, rng.choice((2, 4, 5, 10)), "leader" if has_leader else "together", costs)


def _with_plants(rng: Rng, price: int, count: int, plants: int, grain: int) -> Market:
    """A firm's plants are near rivals. Later firms have lower costs, or the first few would simply fill the market."""
    slope, firms = max(1, 80 * price // (_BUILT_PER_FIRM * count)), []
    for turn in range(count):
        average = 100 * price - slope * _LAST_MOVERS_EDGE * turn // max(count - 1, 6)
        unit_cost = average * rng.between(62, 70) // 100**2
        menu = []
        for capacity in sorted(rng.sample(range(_SMALLEST, _LARGEST + 1, grain), plants)):
            charge = average - 100 * unit_cost + slope * rng.between(-_PLANT_SPREAD, _PLANT_SPREAD)
            menu.append(Plant(capacity, capacity * charge // (100 * grain) * grain))
        firms.append(Firm(unit_cost, tuple(menu)))
    return Market(
        price + slope * count * _BUILT_PER_FIRM * rng.between(80, 110) // 100**2, slope, "in_turn", tuple(firms)
    )


def everyone_produces(problem: Market) -> Fraction:
    """Uses Cournot's formula for all firms, even those to which it gives a negative output."""
    price = Fraction(problem.intercept + sum(problem.unit_costs), len(problem.firms) + 1)
    return Fraction(100_000, problem.slope) * sum((price - cost) ** 2 for cost in problem.unit_costs)


def equal_costs(problem: Market) -> Exact:
    """Gives every firm the average cost, and has all move at once."""
    count = len(problem.firms)
    margin = (problem.intercept - Fraction(sum(problem.unit_costs), count)) / (count + 1)
    return Fraction(100_000, problem.slope) * count * margin**2


def cheapest_firm_alone(problem: Market) -> Exact:
    """Gives the market to the firm with the lowest cost, as a monopoly."""
    return Fraction(25_000, problem.slope) * (problem.intercept - min(problem.unit_costs)) ** 2


def simultaneous_moves(problem: Market) -> Exact:
    """Treats the moves as simultaneous."""
    if problem.timing == "in_turn":
        return sum(problem.with_plants(simultaneous_plan(problem)).profits)
    return sum(problem.at_price(cournot_price(problem.intercept, problem.unit_costs)).profits)


def ignore_later_entrants(problem: Market) -> Exact:
    """Has each firm build as if it were the last."""
    return sum(problem.with_plants(shortsighted_plan(problem, 0)).profits)


def foresee_one_entrant(problem: Market) -> Exact:
    """Has each firm build as if the next were the last."""
    return sum(problem.with_plants(shortsighted_plan(problem, 1)).profits)


_HEURISTICS: Mapping[str, Sequence[Heuristic[Market]]] = {
    "together": (everyone_produces, equal_costs, cheapest_firm_alone),
    "leader": (simultaneous_moves, equal_costs, cheapest_firm_alone),
    "in_turn": (ignore_later_entrants, simultaneous_moves, foresee_one_entrant),
}


class Oligopoly(AnswerElement[Market]):
    """Find the combined profit of firms with unequal costs that choose outputs, or build plants in turn."""

    title = "Oligopoly"
    module = "advanced/2.1"
    published = False
    prerequisites = ("optimize_continuous", "pure_nash", "backward_induction")
    types = {"default": "The firms' combined profit in equilibrium, with linear demand and some firms staying out."}
    level_growth = 3
    # `grain` divides every capacity, and `work` is the fewest choices that bounds on the price may leave open.
    levels = (
        Level("Five firms choose outputs at once.", firms=5),
        Level("A leader chooses its output, and then five followers do.", firms=6),
        Level("Five firms enter in turn, each with three possible plants.", firms=5, plants=3, grain=100, work=38),
        Level("Seven firms with three possible plants each.", firms=7, plants=3, grain=50, work=140),
        Level("Eight firms with three possible plants each.", firms=8, plants=3, grain=25, work=370),
        Level("Nine firms with four possible plants each.", firms=9, plants=4, grain=10, work=1_100),
        Level("Eleven firms with five possible plants each.", firms=11, plants=5, grain=5, work=3_500),
        Level("Thirteen firms with five possible plants each.", firms=13, plants=5, grain=1, work=11_000),
        Level("Eighteen firms with six possible plants each.", firms=18, plants=6, grain=1, work=40_000),
    )
    mistakes = {"demand_misread": "Works with a slightly higher or lower demand curve."}

    def draw(self, rng: Rng, brief: Brief) -> Market:
        price, sizes = rng.whole(brief.ranges["price"]), brief.sizes
        if "plants" not in sizes:
            return _with_free_outputs(rng, price, sizes["firms"], has_leader=brief.level == 2)
        market = _with_plants(rng, price, sizes["firms"], sizes["plants"], sizes["grain"])
        idle = market.equilibrium.outputs.count(0)
        require(0 < 2 * idle <= sizes["firms"], "no firm stays out, or most do")
        require(open_choices(market) >= sizes["work"], "bounds on the price rule out too many choices")
        return market

    def solve(self, problem: Market) -> Exact:
        """First-order conditions for outputs. For plants, a table of choices by the total already built."""
        return sum(problem.equilibrium.profits)

    def check(self, problem: Market) -> Exact:
        """Tests candidate outputs against best replies. For plants, searches the game tree from the first move."""
        return profit_with_plants(problem) if problem.timing == "in_turn" else profit_with_free_outputs(problem)

    def distractors(self, problem: Market, rng: Rng) -> list[tuple[str, Exact]]:
        # With a leader, this step moves the price by half a dollar.
        step = sum(map(bool, problem.equilibrium.outputs)) if problem.timing == "leader" else 1
        others = [self.solve(replace(problem, intercept=problem.intercept + step * each)) for each in other_steps(rng)]
        require(min(others) > 0, "nobody enters")
        require_told_apart([self.solve(problem), *others], [each(problem) for each in _HEURISTICS[problem.timing]])
        return [("demand_misread", value) for value in others]

    def heuristics(self, type: str, level: int) -> Sequence[Heuristic[Market]]:
        return _HEURISTICS[{1: "together", 2: "leader"}.get(level, "in_turn")]

    def workings(self, problem: Market) -> Mapping[str, Any]:
        return problem.equilibrium._asdict()
