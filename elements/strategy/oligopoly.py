from collections.abc import Mapping, Sequence
from dataclasses import replace
from fractions import Fraction
from typing import Any

from autosteer.element import AnswerElement, Brief, Exact, Heuristic, Level, Rng, require

from .._siblings import other_steps, require_told_apart
from ._oligopoly import (
    Firm,
    Market,
    Plant,
    cournot_price,
    open_choices,
    pooled_plan,
    shortsighted_plan,
    simultaneous_plan,
)
from ._oligopoly_check import profit_with_free_outputs, profit_with_plants

_SMALLEST, _LARGEST = 200, 1_200  # capacities
_BUILT_PER_FIRM = 500  # roughly, in equilibrium
# Differences in average cost, each as the added capacity that would lower the price by as much.
_LAST_MOVERS_EDGE, _PLANT_SPREAD = 800, 20
# With two markets, in each of them.
_BUILT_IN_EACH, _EDGE_IN_EACH = 250, 600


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


def _with_two_markets(rng: Rng, price: int, count: int, plants: int) -> Market:
    """As with one, but a firm's plants range from serving mostly the first market to serving mostly the second."""
    prices = rng.shuffled([price, price * rng.between(85, 95) // 100])
    slopes = [max(2, rng.between(60, 100) * each // (_BUILT_IN_EACH * count)) for each in prices]
    firms = []
    for turn in range(count):
        edge = _EDGE_IN_EACH * max(turn, 1) // (count - 1)  # with none, the first firm would hardly ever build
        averages = [100 * each - slope * edge for each, slope in zip(prices, slopes, strict=True)]
        unit_cost = min(averages) * rng.between(62, 70) // 100**2
        capacities = sorted(rng.sample(range(2 * _SMALLEST, _LARGEST + 1), plants))
        menu = []
        for capacity, band in zip(capacities, rng.shuffled(range(plants)), strict=True):
            second = capacity * (10 + (80 * band + rng.below(80)) // plants) // 100
            cost = (capacity - second) * averages[0] + second * averages[1]
            cost += capacity * min(slopes) * rng.between(-_PLANT_SPREAD, _PLANT_SPREAD) // 2
            menu.append(Plant(capacity, cost // 100 - unit_cost * capacity, second))
        firms.append(Firm(unit_cost, tuple(menu)))
    first_top, second_top = (
        each + slope * count * _BUILT_IN_EACH * rng.between(92, 108) // 100**2
        for each, slope in zip(prices, slopes, strict=True)
    )
    return Market(first_top, slopes[0], "in_turn", tuple(firms), second_top, slopes[1])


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


def foresee_two_entrants(problem: Market) -> Exact:
    """Has each firm build as if only two came after it."""
    return sum(problem.with_plants(shortsighted_plan(problem, 2)).profits)


def pool_the_markets(problem: Market) -> Exact:
    """Has the firms build as if the two markets were one, where only total output matters."""
    return sum(problem.with_plants(pooled_plan(problem)).profits)


_HEURISTICS: Mapping[str, Sequence[Heuristic[Market]]] = {
    "together": (everyone_produces, equal_costs, cheapest_firm_alone),
    "leader": (simultaneous_moves, equal_costs, cheapest_firm_alone),
    "in_turn": (ignore_later_entrants, simultaneous_moves, foresee_one_entrant),
    "two_markets": (
        ignore_later_entrants,
        simultaneous_moves,
        foresee_one_entrant,
        foresee_two_entrants,
        pool_the_markets,
    ),
}


def _with_more_demand(market: Market, dollars: int) -> Market:
    second = market.second_intercept + dollars if market.second_slope else 0
    return replace(market, intercept=market.intercept + dollars, second_intercept=second)


class Oligopoly(AnswerElement[Market]):
    """Find the combined profit of firms with unequal costs that choose outputs, or build plants in turn."""

    title = "Oligopoly"
    module = "advanced/2.1"
    published = False
    prerequisites = ("optimize_continuous", "pure_nash", "backward_induction")
    types = {"default": "The firms' combined profit in equilibrium, with linear demand and some firms staying out."}
    level_growth = 3
    # `grain` divides every capacity. `work` is the fewest choices that bounds on the price may leave open, or with two
    # markets the fewest histories of the next-to-last firm.
    levels = (
        Level("Five firms choose outputs at once.", firms=5),
        Level("A leader chooses its output, and then five followers do.", firms=6),
        Level("Five firms enter in turn, each with three possible plants.", firms=5, plants=3, grain=100, work=38),
        Level("Seven firms with three possible plants each.", firms=7, plants=3, grain=50, work=140),
        Level("Eight firms with three possible plants each.", firms=8, plants=3, grain=25, work=370),
        Level("Seven firms with four possible plants that supply two markets.", firms=7, plants=4, markets=2, work=200),
        Level("Seven firms with five possible plants, and two markets.", firms=7, plants=5, markets=2, work=750),
        Level("Eight firms with five possible plants, and two markets.", firms=8, plants=5, markets=2, work=2_200),
        Level("Nine firms with five possible plants, and two markets.", firms=9, plants=5, markets=2, work=8_000),
    )
    mistakes = {"demand_misread": "Works with slightly higher or lower demand."}

    def draw(self, rng: Rng, brief: Brief) -> Market:
        price, sizes = rng.whole(brief.ranges["price"]), brief.sizes
        if "plants" not in sizes:
            return _with_free_outputs(rng, price, sizes["firms"], has_leader=brief.level == 2)
        if "markets" in sizes:
            market = _with_two_markets(rng, price, sizes["firms"], sizes["plants"])
            tree = market.tree()
            require(any(tree.choices()[:2]), "guessing that the first two stay out would leave a small game")
            idle, work = tree.choices().count(0), tree.open_histories()
        else:
            market = _with_plants(rng, price, sizes["firms"], sizes["plants"], sizes["grain"])
            idle, work = market.equilibrium.outputs.count(0), open_choices(market)
        require(0 < 2 * idle <= sizes["firms"], "no firm stays out, or most do")
        require(work >= sizes["work"], "bounds on the price rule out too many choices")
        return market

    def solve(self, problem: Market) -> Exact:
        """First-order conditions for outputs. For plants, a table by the total built, or with two markets the tree."""
        return sum(problem.equilibrium.profits)

    def check(self, problem: Market) -> Exact:
        """Tests candidate outputs against best replies. For plants, searches the game tree from the first move."""
        return profit_with_plants(problem) if problem.timing == "in_turn" else profit_with_free_outputs(problem)

    def distractors(self, problem: Market, rng: Rng) -> list[tuple[str, Exact]]:
        # With a leader, this step moves the price by half a dollar.
        step = sum(map(bool, problem.equilibrium.outputs)) if problem.timing == "leader" else 1
        others = [self.solve(_with_more_demand(problem, step * each)) for each in other_steps(rng)]
        require(min(others) > 0, "nobody enters")
        heuristics = _HEURISTICS["two_markets" if problem.second_slope else problem.timing]
        require_told_apart([self.solve(problem), *others], [each(problem) for each in heuristics])
        return [("demand_misread", value) for value in others]

    def heuristics(self, type: str, level: int) -> Sequence[Heuristic[Market]]:
        return _HEURISTICS[
            {1: "together", 2: "leader"}.get(
                level, "two_markets" if self.levels[level - 1].sizes.get("markets") else "in_turn"
            )
        ]

    def workings(self, problem: Market) -> Mapping[str, Any]:
        return problem.equilibrium._asdict()
