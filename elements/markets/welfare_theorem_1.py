from collections.abc import Sequence
from dataclasses import dataclass, replace
from fractions import Fraction

from autosteer.element import AnswerElement, Brief, Exact, Rng, RuleOfThumb, nearest

from ..micro import _check
from ..micro._reals import settled
from ..micro._rungs import Ladder, Lure
from ._exchange import Exchange, unlike_shares
from ._exchange_check import tangency
from ._spillover import Sale, draw_sale


@dataclass(frozen=True)
class Outcome:
    economy: Exchange
    amount: int  # of the first good, that the first person has in the equilibrium

    @property
    def in_proportion(self) -> Fraction:
        return Fraction(self.economy.totals[1] * self.amount, self.economy.totals[0])


Market = Outcome | Sale


def even_split(problem: Market, options: Sequence[Exact]) -> list[Exact]:
    """Takes the option nearest to half of the second good, or to the harm done by half of the stock."""
    whole = problem.harm * problem.stock if isinstance(problem, Sale) else problem.economy.totals[1]
    return nearest(options, Fraction(whole, 2))


def first_party_only(problem: Market, options: Sequence[Exact]) -> list[Exact]:
    """Splits the second good by the first party's exponent, or takes the triangle from the buyer's slope alone."""
    if isinstance(problem, Sale):
        return nearest(options, problem.harm**2 / (2 * problem.buyer.fall))
    return nearest(options, problem.economy.totals[1] * (1 - problem.economy.shares[0]))


def textbook_case(problem: Market, options: Sequence[Exact]) -> list[Exact]:
    """Assumes like tastes, or takes the triangle that the harm makes with price takers and no corner."""
    if isinstance(problem, Sale):
        return nearest(options, problem.harm**2 / (2 * problem.narrowing))
    return nearest(options, problem.in_proportion)


class WelfareTheorem1(AnswerElement[Market]):
    """Use the efficiency of a competitive equilibrium, and measure what is lost, if anything, when a premise fails."""

    title = "First Welfare Theorem"
    module = "steer_me/5.1"
    prerequisites = ("mrs_utility", "find_eq_price")
    types = {"default": "An amount in an equilibrium allocation, or the surplus that a market misses."}
    levels = (
        "Price takers and no spillover: efficiency gives one amount from another.",
        "The surplus missed when one party's use of a fixed stock harms outsiders. It is zero at some corners.",
        "No formula, and the owner sets the price, which may offset the harm.",
    )
    mistakes = {
        "markets_always_efficient": "Finds no loss, although a premise fails and the allocation is inefficient.",
        "waste_assumed": "Finds a loss because a premise fails, although the allocation is efficient.",
        "equal_for_efficient": "Gives a party equal shares of the two goods.",
        "miscalculated": "Slips in the arithmetic, or misreads the harm.",
    }

    def draw(self, rng: Rng, brief: Brief) -> Market:
        if brief.level > 1:
            return draw_sale(rng, brief)
        totals = rng.whole(brief.ranges["stock"]), rng.whole(brief.ranges["other"])
        return Outcome(Exchange(unlike_shares(rng), totals), rng.between(totals[0] * 3 // 10, totals[0] * 7 // 10, 5))

    def solve(self, problem: Market) -> Fraction:
        """The contract curve, or the area between the marginal values, in closed form."""
        if isinstance(problem, Sale):
            return settled(problem.loss, 0)
        return settled(problem.economy.efficient_bundle(problem.amount)[1], 0)

    def check(self, problem: Market) -> Fraction:
        """Searches for the tangency, or for the best sale by the traders' lights and by everyone's."""
        if isinstance(problem, Outcome):
            return _check.measured(tangency(problem.economy, problem.amount)[0], 0)
        owner_fall, buyer_fall = float(problem.owner.fall), float(problem.buyer.fall)

        def to_owner(sold: float) -> float:
            return _check.area(lambda used: problem.owner.first - owner_fall * used, 0, problem.stock - sold)

        def bid(used: float) -> float:
            return problem.buyer.first - buyer_fall * used

        def total(sold: float) -> float:
            return to_owner(sold) + _check.area(bid, 0, sold) - problem.harm * sold

        def aim(sold: float) -> float:
            return to_owner(sold) + (sold * bid(sold) if problem.owner_sets_price else _check.area(bid, 0, sold))

        best, reached = (_check.peak(goal, 0, problem.stock) for goal in (total, aim))
        return _check.measured(total(best) - total(reached), 0)

    def distractors(self, problem: Market, rng: Rng) -> list[tuple[str, Fraction]]:
        """Evenly spaced amounts; or zero and the losses from three harms in a row."""
        if isinstance(problem, Outcome):
            key = problem.economy.efficient_bundle(problem.amount)[1]
            is_close = abs(problem.in_proportion / key - 1) < Fraction(1, 6)
            lure = Lure("equal_for_efficient", problem.in_proportion) if is_close else None
            return Ladder("miscalculated", (3, 9), 0).around(key, lure, rng)
        is_wasteful, first = problem.loss > 0, problem.harm - rng.below(3)
        if not is_wasteful:  # the losses are then those around the textbook triangle
            first += int(problem.first_gain - problem.narrowing * problem.sold)
        losses = {harm: settled(replace(problem, harm=harm).loss, 0) for harm in range(first, first + 3)}
        if not is_wasteful:
            return [("waste_assumed", loss) for loss in losses.values()]
        del losses[problem.harm]
        return [("markets_always_efficient", Fraction(0)), *(("miscalculated", loss) for loss in losses.values())]

    def rules_of_thumb(self, type: str, level: int) -> Sequence[RuleOfThumb[Market]]:
        return even_split, first_party_only, textbook_case
