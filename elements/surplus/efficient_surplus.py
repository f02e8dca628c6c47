from collections.abc import Mapping, Sequence
from fractions import Fraction
from typing import Any

from autosteer.element import AnswerElement, Brief, Exact, Rng, RuleOfThumb, money, nearest

from ..micro import _check
from ..micro._reals import settled
from ..micro._rungs import Lure
from ._dollar_options import LADDER, SLIP, rounded, roundest
from ._order_books import Book, draw_book
from ._spillover_lines import Lines, draw_lines

Market = Lines | Book


def revenue(problem: Market, options: Sequence[Exact]) -> list[Exact]:
    """Takes the option nearest to the market's price times its volume."""
    return nearest(options, problem.price * problem.volume)


def half_of_revenue(problem: Market, options: Sequence[Exact]) -> list[Exact]:
    """Takes the option nearest to half of the market's price times its volume."""
    return nearest(options, problem.price * problem.volume / 2)


def plain_triangle(problem: Market, options: Sequence[Exact]) -> list[Exact]:
    """Takes half of the volume times the gap between the highest value and the lowest cost."""
    return nearest(options, Fraction(problem.spread * problem.volume, 2))


class EfficientSurplus(AnswerElement[Market]):
    """Find the greatest total surplus that a market can yield."""

    title = "Efficient Surplus"
    module = "steer_me/5.2"
    prerequisites = ("consumer_surplus", "producer_surplus", "find_eq_price")
    types = {"default": "The greatest sum of the gains of everyone affected."}
    levels = (
        "Straight demand and supply curves.",
        "Unsorted lists of values and costs, with limits on quantity and trades that would lose.",
        "No formulas: a described market, in which each unit harms or helps others.",
    )
    mistakes = {
        "one_side_only": "Counts only the buyers' surplus.",
        "losing_trades_counted": "Goes on trading when a unit costs more than it is worth.",
        "market_quantity_kept": "Counts the spillover, but at the quantity that the market would choose.",
        **SLIP,
    }

    def draw(self, rng: Rng, brief: Brief) -> Market:
        return draw_book(rng, brief) if brief.level == 2 else draw_lines(rng, brief)

    def solve(self, problem: Market) -> Fraction:
        """Adds up value less full cost over the units for which that is positive."""
        return settled(problem.surplus)

    def check(self, problem: Market) -> Fraction:
        """By duality: the least, over all prices, of what both sides would gain if each traded all that it liked."""
        if isinstance(problem, Book):
            sides = [(1, order) for order in problem.bids] + [(-1, order) for order in problem.asks]
            prices = [order.price for _, order in sides]
            return _check.measured(min(sum(n * max(0, sign * (own - p)) for sign, (n, own) in sides) for p in prices))
        bought, sold, harm = _check.of_one(problem.demand), _check.of_one(problem.supply), float(problem.harm)
        top, bottom = float(problem.demand.zero_price), float(problem.supply.zero_price)
        paid = _check.root(lambda price: bought(price) - sold(price - harm), bottom + harm, top)
        return _check.measured(_check.area(bought, paid, top) + _check.area(sold, bottom, paid - harm))

    def distractors(self, problem: Market, rng: Rng) -> list[tuple[str, Fraction]]:
        lure = Lure("one_side_only", problem.buyers_share)
        if isinstance(problem, Book) and rng.below(6) == 0:
            lure = Lure("losing_trades_counted", sum(match.gain for match in problem.matches))
        elif isinstance(problem, Lines) and problem.harm and rng.below(4) == 0:
            lure = Lure("market_quantity_kept", problem.surplus_at(problem.volume))
        return rounded(LADDER.around(problem.surplus, lure, rng))

    def rules_of_thumb(self, type: str, level: int) -> Sequence[RuleOfThumb[Market]]:
        # At level 1 the plain triangle is the solution.
        return (revenue, half_of_revenue, roundest, *([plain_triangle] if level > 1 else []))

    def view(self, problem: Market, part: int) -> Mapping[str, Any]:
        sides = (problem.bids, problem.asks) if isinstance(problem, Book) else ()
        return {"rows": [[(n, each.quantity, money(each.price)) for n, each in enumerate(side, 1)] for side in sides]}
