from collections.abc import Sequence
from dataclasses import replace
from fractions import Fraction
from itertools import product

from autosteer.element import AnswerElement, Brief, Exact, Rng, RuleOfThumb, apart, nearest, require

from ..micro import _check
from ..micro._reals import settled
from ._crossings import Equation, Equations, Traders, draw_equations, draw_traders

Market = Equations | Traders


def _read_as(market: Equations, inverse: Sequence[bool]) -> Equations:
    return Equations(replace(market.demand, is_inverse=inverse[0]), replace(market.supply, is_inverse=inverse[1]))


def _rungs(market: Traders, rng: Rng) -> list[tuple[str, Fraction]]:
    """Ignoring capacity never gives too high a price. So the key is the lowest rung only if capacity is slack."""
    unlimited, key, place = market.candidates[0], market.price, rng.between(1, 3)
    steps = rng.between(1, place)
    gap = (key - unlimited) / steps
    if not gap:
        place, steps, gap = 0, 0, key * rng.between(70, 150) / (1000 * steps)
    require(all(price * 20 % 1 for price in market.candidates), "a round price would stand out")
    rungs = [rung for rung in range(-place, 4 - place) if rung]
    return [("capacity_ignored" if rung == -steps else "miscalculated", round(key + rung * gap, 2)) for rung in rungs]


def ignoring_capacity(problem: Market, options: Sequence[Exact]) -> list[Exact]:
    """Takes the option nearest to the price that would clear the market if no firm had a capacity."""
    return nearest(options, problem.candidates[0]) if isinstance(problem, Traders) else list(options)


def between_the_ends(problem: Market, options: Sequence[Exact]) -> list[Exact]:
    """Takes the option nearest to the average of the equations' constants, or to marginal cost at half capacity."""
    if isinstance(problem, Traders):
        return nearest(options, (problem.cost + problem.kink) / 2)
    return nearest(options, Fraction(problem.demand.constant + problem.supply.constant, 2))


def demand_only(problem: Market, options: Sequence[Exact]) -> list[Exact]:
    """Takes the option nearest to half of demand's constant, or to the middle of the prices quoted for demand."""
    return nearest(
        options, Fraction(sum(problem.quoted) if isinstance(problem, Traders) else problem.demand.constant, 2)
    )


def supply_only(problem: Market, options: Sequence[Exact]) -> list[Exact]:
    """Takes the option nearest to twice supply's constant, or to marginal cost at capacity."""
    return nearest(options, problem.kink if isinstance(problem, Traders) else 2 * problem.supply.constant)


class FindEqPrice(AnswerElement[Market]):
    """Find the price at which the quantity demanded equals the quantity supplied."""

    title = "Find Equilibrium Price"
    module = "steer_me/4.3"
    prerequisites = ("linear_system_eq", "aggregation_of_offer_curve")
    types = {"default": "The price that clears a competitive market."}
    levels = (
        "Two lines, each written for the quantity or for the price.",
        "The supply curve is quadratic.",
        "No formula: two points of demand, and firms of which some have a capacity that may bind.",
    )
    mistakes = {
        "inverse_read_as_direct": "Reads an equation for the price as one for the quantity.",
        "direct_read_as_inverse": "Reads an equation for the quantity as one for the price.",
        "capacity_ignored": "Ignores a capacity that binds.",
        "miscalculated": "Slips in solving for the price.",
    }

    def draw(self, rng: Rng, brief: Brief) -> Market:
        return draw_traders(rng, brief) if brief.level == 3 else draw_equations(rng, brief)

    def solve(self, problem: Market) -> Fraction:
        """The crossing in closed form. With a capacity, the higher of the prices on supply's two segments."""
        return settled(problem.price, 2)

    def check(self, problem: Market) -> Fraction:
        """Searches for the price that leaves no excess demand."""

        def quantity(curve: Equation, price: float) -> float:
            if not curve.is_inverse:
                return curve.constant + float(curve.coefficient) * price**curve.degree
            return float(max(0, (price - curve.constant) / float(curve.coefficient)) ** (1 / curve.degree))

        def excess(price: float) -> float:
            if isinstance(problem, Equations):
                return quantity(problem.demand, price) - quantity(problem.supply, price)
            (low, high), (more, less) = problem.quoted, problem.demanded
            output = max(0, 100 * (price - problem.cost) / float(problem.rise))
            offered = problem.limited * min(output, problem.capacity) + (problem.firms - problem.limited) * output
            return more + (less - more) * (price - low) / (high - low) - offered

        return _check.measured(_check.root(excess, 0, 1000), 2)

    def distractors(self, problem: Market, rng: Rng) -> list[tuple[str, Fraction]]:
        """The other three ways to read the equations, each as likely to be the true one; or evenly spaced prices."""
        if isinstance(problem, Traders):
            return _rungs(problem, rng)
        stated = problem.demand.is_inverse, problem.supply.is_inverse
        prices = {way: settled(_read_as(problem, way).price, 2) for way in product((False, True), repeat=2)}
        require(apart(prices.values(), 1), "two readings give nearly the same price")
        return [
            ("direct_read_as_inverse" if way[0] > stated[0] or way[1] > stated[1] else "inverse_read_as_direct", price)
            for way, price in prices.items()
            if way != stated
        ]

    def rules_of_thumb(self, type: str, level: int) -> Sequence[RuleOfThumb[Market]]:
        always = between_the_ends, demand_only, supply_only
        return (*always, ignoring_capacity) if level == 3 else always
