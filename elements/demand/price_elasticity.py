from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from fractions import Fraction
from typing import Any

from autosteer.element import BOTH_MISTAKES, AnswerElement, Brief, Exact, Heuristic, Rng, RuleOfThumb, crossed, nearest

from ..micro import _check
from ..micro._elasticity import change_from_midpoint, change_from_start, midpoint_elasticity
from ..micro._reals import settled
from ._log_slopes import along_chord, log_slope
from ._price_evidence import OnCurve, Records, draw_curve, draw_revenues, draw_sales
from ._responses import draw_size, from_one_end, misread, require_within, rough_elasticity, sign

_SIZES = Fraction(1, 2), Fraction(11, 5)
_WIDEST_INVERTED = Fraction(5, 4)  # beyond this, rough size shows which way up the ratio goes


@dataclass(frozen=True)
class Demand:
    evidence: Records | OnCurve


def _slipped(rng: Rng, evidence: Records | OnCurve) -> Records | OnCurve:
    if isinstance(evidence, Records):
        return replace(evidence, amounts=misread(rng, evidence.quantities), are_revenues=False)
    slip = sign(rng) * max(2, evidence.price * rng.between(2, 6) // 100)
    return replace(evidence, price=evidence.price + slip)


def _grid(rng: Rng, given: Records | OnCurve) -> list[tuple[str, Fraction]]:
    """The level's own mistake is crossed with inverting where that is a close call, and otherwise with a slip."""
    from_start, slipped = rng.coin(), _slipped(rng, given)
    has_revenues = isinstance(given, Records) and given.are_revenues
    # A straight line's slope stands in the text, where it could be struck out unread.
    is_straight = isinstance(given, OnCurve) and given.is_straight

    def value(evidence: Records | OnCurve, errs: bool) -> Fraction:
        if not errs:
            return evidence.elasticity
        if has_revenues and isinstance(evidence, Records):
            return from_one_end(evidence.quantities, evidence.prices, from_start)
        return evidence.elasticity / evidence.slope**2 if is_straight else evidence.slope

    first = "wrong_base" if has_revenues else "slope_inverted" if is_straight else "slope_for_elasticity"
    is_close = all(1 / _WIDEST_INVERTED < -value(given, errs) < _WIDEST_INVERTED for errs in (False, True))
    # The direction of revenue, or a glance at a line's midpoint, would show which side of one is right.
    if is_close and not has_revenues and not is_straight:
        return crossed(first, "ratio_inverted", lambda errs, inverts: value(given, errs) ** (-1 if inverts else 1))
    return crossed(first, "figure_misread", lambda errs, slips: value(slipped if slips else given, errs), percent=2)


def unit_elastic(problem: Demand, options: Sequence[Exact]) -> list[Exact]:
    """Takes the option nearest to minus one."""
    return nearest(options, -1)


def rough_percentages(problem: Demand, options: Sequence[Exact]) -> list[Exact]:
    """Divides the changes in the stated figures, each rounded to the nearest ten percent."""
    assert isinstance(problem.evidence, Records)
    return nearest(options, rough_elasticity(problem.evidence.amounts, problem.evidence.prices))


def price_over_quantity(problem: Demand, options: Sequence[Exact]) -> list[Exact]:
    """Takes the option nearest in size to the price divided by the quantity, whatever the slope."""
    given = problem.evidence
    ratio = given.price / given.quantity if isinstance(given, OnCurve) else given.prices[0] / given.quantities[0]
    return nearest(options, -ratio)


def intercept_for_quantity(problem: Demand) -> Fraction:
    """Divides by the curve's intercept instead of the quantity demanded."""
    assert isinstance(problem.evidence, OnCurve)
    return problem.evidence.slope * problem.evidence.price / problem.evidence.intercept


def revenue_for_quantity(problem: Demand) -> Fraction:
    """Finds the elasticity of revenue."""
    assert isinstance(problem.evidence, Records)
    return midpoint_elasticity(problem.evidence.amounts, problem.evidence.prices)


class PriceElasticity(AnswerElement[Demand]):
    """Measure how strongly the quantity demanded of a good responds to its own price."""

    title = "Price Elasticity of Demand"
    module = "steer_me/2.3"
    prerequisites = ("mult_div", "derivatives", "law_of_demand")
    types = {"default": "The signed elasticity, between two prices or at one."}
    levels = (
        "From sales at two prices, by the midpoint method or from the starting values.",
        "At a point on a demand curve, which may be bent or given as inverse demand.",
        "From revenue at two prices, which leaves the quantities to be recovered.",
    )
    mistakes = {
        "slope_for_elasticity": "Gives the change in quantity per dollar, with no percentages.",
        "ratio_inverted": "Divides the change in price by the change in quantity.",
        "slope_inverted": "Confuses the slope of demand with that of inverse demand.",
        "wrong_base": "Measures the changes from one end instead of the midpoint.",
        "figure_misread": "Works with a price or a quantity that is a little off.",
        **BOTH_MISTAKES,
    }

    def draw(self, rng: Rng, brief: Brief) -> Demand:
        draw = (draw_sales, draw_curve, draw_revenues)[brief.level - 1]
        return Demand(draw(rng, brief, -draw_size(rng, _SIZES)))

    def solve(self, problem: Demand) -> Fraction:
        """The ratio of the percentage changes, or the derivative times the price over the quantity."""
        return settled(problem.evidence.elasticity)

    def check(self, problem: Demand) -> Fraction:
        """Measures the slope on logarithmic axes of the curve, or of the line through the two observations."""
        given = problem.evidence
        if isinstance(given, Records):
            pairs = zip(given.amounts, given.prices, strict=True)
            sold = [amount / price if given.are_revenues else amount for amount, price in pairs]
            return _check.measured(along_chord(sold, given.prices, given.by_midpoint))
        fall = _check.of_one(given.fall)

        def demanded(price: float) -> float:
            if given.is_inverse:
                return _check.root(lambda quantity: given.intercept - fall(quantity) - price, 0, 1e5)
            return given.intercept - fall(price)

        return _check.measured(log_slope(demanded, given.price))

    def distractors(self, problem: Demand, rng: Rng) -> list[tuple[str, Fraction]]:
        wrong = _grid(rng, problem.evidence)
        require_within([-problem.evidence.elasticity, *(-value for _, value in wrong)], _SIZES)
        return wrong

    def rules_of_thumb(self, type: str, level: int) -> Sequence[RuleOfThumb[Demand]]:
        return {
            1: (unit_elastic, rough_percentages, price_over_quantity),
            2: (unit_elastic, price_over_quantity),
            3: (unit_elastic, rough_percentages),
        }[level]

    def heuristics(self, type: str, level: int) -> Sequence[Heuristic[Demand]]:
        return {1: (), 2: (intercept_for_quantity,), 3: (revenue_for_quantity,)}[level]

    def workings(self, problem: Demand) -> Mapping[str, Any]:
        given = problem.evidence
        if isinstance(given, OnCurve):
            return {}
        change = change_from_midpoint if given.by_midpoint else change_from_start
        return {"changes": (change(given.quantities), change(given.prices))}
