from collections.abc import Sequence
from fractions import Fraction

from autosteer.element import AnswerElement, Brief, Exact, Rng, RuleOfThumb, nearest

from ..micro import _check
from ..micro._markets import Line
from ..micro._reals import settled, to_figures
from ..micro._rungs import Lure
from ._buyers_at_a_price import Crowd, Sale, draw_crowd, gains_by_integral
from ._dollar_options import LADDER, SLIP, percent_of, rounded, roundest

_CLASSIC = "half_dropped"


def _lure(problem: Sale) -> Lure:
    buyers = problem.buyers
    if isinstance(buyers, Line):
        if problem.new_price:
            return Lure(_CLASSIC, problem.sold * problem.height)
        return Lure("price_as_height", problem.sold * problem.price / 2)
    if problem.sold < buyers.stock:
        return Lure("whole_stock_sold", buyers.stock * problem.height / 2)
    if 2 * buyers.stock < problem.demand.quantity(problem.price):
        return Lure(_CLASSIC, problem.sold * problem.height)
    return Lure("wrong_buyers_served", problem.sold * buyers.mean_gain(problem.price, not buyers.by_lottery))


def rectangle(problem: Sale, options: Sequence[Exact]) -> list[Exact]:
    """Multiplies the quantity first sold by the most that any buyer gains or loses."""
    return nearest(options, problem.sold * problem.height)


def half_of_spending(problem: Sale, options: Sequence[Exact]) -> list[Exact]:
    """Takes the option nearest to half of what the buyers spend."""
    return nearest(options, problem.sold * problem.price / 2)


def whole_triangle(problem: Sale, options: Sequence[Exact]) -> list[Exact]:
    """Takes the whole triangle above the first price, whatever the stock or the new price."""
    return nearest(options, problem.demand.surplus(problem.price))


class ConsumerSurplus(AnswerElement[Sale]):
    """Find what buyers gain beyond what they pay."""

    title = "Consumer Surplus"
    module = "steer_me/5.2"
    prerequisites = ("aggregation_of_consumer_demand",)
    types = {"default": "The buyers' total surplus, or how much a new price changes it."}
    levels = (
        "A straight demand curve and one price.",
        "The change in surplus when the price moves.",
        "No curve: evenly spread values, and a stock that may be rationed by value or by lottery.",
    )
    mistakes = {
        _CLASSIC: "Leaves the half out of a triangle's area, which turns the surplus into a rectangle.",
        "price_as_height": "Takes the price for the triangle's height, and so gives half of the spending.",
        "whole_stock_sold": "Counts a gain on every unit in stock, although some go unsold.",
        "wrong_buyers_served": "Confuses a lottery with serving those who value the good most.",
        **SLIP,
    }

    def draw(self, rng: Rng, brief: Brief) -> Sale:
        price, tick = rng.fraction(brief.ranges["price"]), brief.ranges["price"].step
        if brief.level == 3:
            return Sale(draw_crowd(rng, brief, price), price)
        slope = rng.fraction(brief.ranges["slope"])
        demand = Line(percent_of(rng, slope * price, 175, 240, 10) / slope, -slope)
        if brief.level == 1:
            return Sale(demand, price)
        move = percent_of(rng, demand.zero_price - price, 10, 34, tick)
        return Sale(demand, price, price + brief.evenly((-1, 1)) * move)

    def solve(self, problem: Sale) -> Fraction:
        """A triangle, the difference of two, or the number served times their mean gain."""
        return settled(problem.surplus)

    def check(self, problem: Sale) -> Fraction:
        """Integrates the quantity demanded over prices, or the gains over the values of those who are served."""
        if isinstance(problem.buyers, Crowd):
            return _check.measured(gains_by_integral(problem.buyers, float(problem.price)))
        prices = sorted((problem.price, problem.new_price or problem.buyers.zero_price))
        return _check.measured(_check.area(_check.of_one(problem.buyers), *prices))

    def distractors(self, problem: Sale, rng: Rng) -> list[tuple[str, Fraction]]:
        """After a change in price, the rectangle on the new quantity lies on the same ladder as that on the old."""
        other = problem.new_price and to_figures(problem.demand.quantity(problem.new_price) * problem.height, 3)
        rungs = rounded(LADDER.around(problem.surplus, _lure(problem), rng))
        return [(_CLASSIC if value == other else mistake, value) for mistake, value in rungs]

    def rules_of_thumb(self, type: str, level: int) -> Sequence[RuleOfThumb[Sale]]:
        # At level 1 the whole triangle is the solution.
        return (rectangle, half_of_spending, roundest, *([whole_triangle] if level > 1 else []))
