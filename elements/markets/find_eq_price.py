from collections.abc import Sequence
from dataclasses import replace
from fractions import Fraction
from itertools import product

from autosteer.element import AnswerElement, Brief, Exact, Rng, RuleOfThumb, apart, nearest, require

from ..micro import _check
from ..micro._reals import settled, to_step
from ..micro._rungs import Ladder, Lure
from ._crossings import Equation, Equations, Traders

Market = Equations | Traders
_FALLS = tuple(map(Fraction, ("0.4", "0.5", "0.6", "0.75", "0.8", "1.2", "1.25", "1.5", "2", "2.5")))


def _read_as(market: Equations, inverse: Sequence[bool]) -> Equations:
    return Equations(replace(market.demand, is_inverse=inverse[0]), replace(market.supply, is_inverse=inverse[1]))


def _equations(rng: Rng, brief: Brief) -> Equations:
    """The price and the quantity are of like size, so that either equation makes sense either way round."""
    inverse = brief.evenly((False, True)), brief.evenly((False, True))
    size, fall, rise = rng.whole(brief.ranges["price"]), rng.choice(_FALLS), Fraction(rng.between(3, 8), 10)
    if brief.level == 2:
        rise = to_step(rise / size, Fraction(1, 500))
    lifts = [Fraction(100 + rng.choice((-1, 1)) * rng.between(8, 25), 100) for _ in range(2)]
    start = round(size * lifts[1] - rise * size**brief.level)
    require(start >= 3, "supply starts too low")
    demand = Equation(round(size * (lifts[0] + fall)), -fall, 1, inverse[0])
    return Equations(demand, Equation(start, rise, brief.level, inverse[1]))


def _traders(rng: Rng, brief: Brief) -> Traders:
    firms, capacity, top = (rng.whole(brief.ranges[name]) for name in ("firms", "capacity", "price"))
    selling_out = Fraction(top * (100 + brief.evenly((-1, 1)) * rng.between(8, 24)), 100)
    elasticity, low = Fraction(rng.between(5, 12), 10), 5 * (top * rng.between(70, 100) // 500)
    quoted = low, low + 5 * rng.between(2, 2 + top // 25)
    more, less = (int(to_step(firms * capacity * (1 + elasticity * (1 - p / selling_out)), 500)) for p in quoted)
    require(more > less > 0, "demand does not slope down")
    return Traders(firms, capacity, (top * rng.between(40, 70) // 100, top), quoted, (more, less))


def between_the_ends(problem: Market, options: Sequence[Exact]) -> list[Exact]:
    """Takes the option nearest to the average of the equations' constants, or of the two marginal costs."""
    ends = problem.costs if isinstance(problem, Traders) else (problem.demand.constant, problem.supply.constant)
    return nearest(options, Fraction(sum(ends), 2))


def demand_only(problem: Market, options: Sequence[Exact]) -> list[Exact]:
    """Takes the option nearest to half of demand's constant, or to the middle of the prices quoted for demand."""
    return nearest(
        options, Fraction(sum(problem.quoted) if isinstance(problem, Traders) else problem.demand.constant, 2)
    )


def supply_only(problem: Market, options: Sequence[Exact]) -> list[Exact]:
    """Takes the option nearest to twice supply's constant, or to marginal cost at capacity."""
    return nearest(options, problem.costs[1] if isinstance(problem, Traders) else 2 * problem.supply.constant)


class FindEqPrice(AnswerElement[Market]):
    """Find the price at which the quantity demanded equals the quantity supplied."""

    title = "Find Equilibrium Price"
    module = "steer_me/4.3"
    prerequisites = ("linear_system_eq", "aggregation_of_offer_curve")
    types = {"default": "The price that clears a competitive market."}
    levels = (
        "Two lines, each written for the quantity or for the price.",
        "The supply curve is quadratic.",
        "No formula: two points of demand, and firms whose capacity may bind.",
    )
    mistakes = {
        "inverse_read_as_direct": "Reads an equation for the price as one for the quantity.",
        "direct_read_as_inverse": "Reads an equation for the quantity as one for the price.",
        "wrong_segment": "Ignores a capacity that binds, or has the firms at capacity when they are not.",
        "miscalculated": "Slips in solving for the price.",
    }

    def draw(self, rng: Rng, brief: Brief) -> Market:
        return _traders(rng, brief) if brief.level == 3 else _equations(rng, brief)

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
            (low, high), (more, less), (first, last) = problem.quoted, problem.demanded, problem.costs
            used = min(1, max(0, (price - first) / (last - first)))
            return more + (less - more) * (price - low) / (high - low) - problem.firms * problem.capacity * used

        return _check.measured(_check.root(excess, 0, 1000), 2)

    def distractors(self, problem: Market, rng: Rng) -> list[tuple[str, Fraction]]:
        """The other three ways to read the equations, each as likely to be the true one; or evenly spaced prices."""
        if isinstance(problem, Traders):
            require(all(price * 20 % 1 for price in problem.candidates), "a round price would stand out")
            lure = Lure("wrong_segment", min(problem.candidates))
            return Ladder("miscalculated", (2, 12), 2).around(problem.price, lure, rng)
        stated = problem.demand.is_inverse, problem.supply.is_inverse
        prices = {way: settled(_read_as(problem, way).price, 2) for way in product((False, True), repeat=2)}
        require(apart(prices.values(), 1), "two readings give nearly the same price")
        return [
            ("direct_read_as_inverse" if way[0] > stated[0] or way[1] > stated[1] else "inverse_read_as_direct", price)
            for way, price in prices.items()
            if way != stated
        ]

    def rules_of_thumb(self, type: str, level: int) -> Sequence[RuleOfThumb[Market]]:
        return between_the_ends, demand_only, supply_only
