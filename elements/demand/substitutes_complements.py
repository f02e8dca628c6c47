from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from fractions import Fraction
from itertools import combinations
from typing import Any

from autosteer.element import BOTH_MISTAKES, AnswerElement, Brief, Exact, Rng, RuleOfThumb, crossed, nearest

from ..micro import _check
from ..micro._elasticity import change_from_midpoint, change_from_start, midpoint_elasticity
from ..micro._reals import settled, to_step
from ._cross_evidence import Budget, Fitted, Periods, draw_budget, draw_fitted, draw_periods
from ._log_slopes import along_chord, log_slope
from ._responses import draw_size, from_one_end, require_within, sign

_DECIMALS = 3
_SIZES = Fraction(3, 20), Fraction(13, 20)
# One key in ten is zero. Offered with a third of the others too, zero is right one time in four.
_ZERO_KEY_ONE_IN, _ZERO_OFFERED_ONE_IN = 10, 3


@dataclass(frozen=True)
class TwoGoods:
    evidence: Periods | Fitted | Budget
    demanded: int  # the good whose quantity responds


def _same_sign(rng: Rng, given: Periods) -> list[tuple[str, Fraction]]:
    """The table shows the sign at a glance, so it isn't what tells the options apart."""
    (sold, other), from_start = given.moves(given.telling), rng.coin()
    own = sorted(set(given.own), reverse=other[0] > other[1])

    def answer(uses_own: bool, wrong_base: bool) -> Fraction:
        prices = own if uses_own else other
        return from_one_end(sold, prices, from_start) if wrong_base else midpoint_elasticity(sold, prices)

    return crossed("own_price_used", "wrong_base", answer, percent=2)


def _either_sign(rng: Rng, given: Fitted | Budget) -> list[tuple[str, Fraction]]:
    """A grid of signs and sizes, in which zero sometimes takes the place of one corner."""
    if isinstance(given, Fitted):
        mistake, factor = "own_price_used", given.prices[0] / given.prices[1]
    else:
        mistake, factor = "percentage_mirrored", given.left[0] / given.spent[0]
    corner = given.elasticity or sign(rng) * draw_size(rng, _SIZES)
    grid = crossed(
        "sign_reversed", mistake, lambda flips, errs: corner * (-1 if flips else 1) * (factor if errs else 1)
    )
    if not given.elasticity:
        return [("effect_assumed", value) for _, value in grid]
    if rng.below(_ZERO_OFFERED_ONE_IN) == 0:
        grid[rng.below(len(grid))] = "no_effect_assumed", Fraction(0)
    return grid


def substitutes_assumed(problem: TwoGoods, options: Sequence[Exact]) -> list[Exact]:
    """Keeps the positive options, as if buyers always switched away from the dearer good."""
    return [option for option in options if option > 0]


def weakest_link(problem: TwoGoods, options: Sequence[Exact]) -> list[Exact]:
    """Takes the option nearest to zero."""
    return nearest(options, 0)


def first_reading(problem: TwoGoods, options: Sequence[Exact]) -> list[Exact]:
    """Compares periods that differ in both prices, leaves out the interaction, or holds the known quantity fixed."""
    given = problem.evidence
    if isinstance(given, Periods):
        return nearest(options, midpoint_elasticity(*given.moves(given.confounded)))
    if isinstance(given, Fitted):
        return nearest(options, given.terms[2] * given.prices[1] / given.quantity)
    return nearest(options, -given.spent[0] / given.left[0])


def follows_the_price(problem: TwoGoods, options: Sequence[Exact]) -> list[Exact]:
    """Keeps the options whose sign is that of the price change, or of the interaction."""
    given = problem.evidence
    if isinstance(given, Fitted):
        return [option for option in options if option * given.terms[3] > 0]
    prices = given.moves(given.telling)[1] if isinstance(given, Periods) else given.repriced
    return [option for option in options if option * (prices[-1] - prices[0]) > 0]


class SubstitutesComplements(AnswerElement[TwoGoods]):
    """Find whether two goods are gross substitutes, gross complements or neither, and how strongly."""

    title = "Substitutes and Complements"
    module = "steer_me/2.1"
    prerequisites = ("mult_div", "derivatives")
    types = {"default": "The signed cross-price elasticity of one good's demand, holding income fixed."}
    levels = (
        "From sales in three periods, of which only two isolate the other good's price.",
        "At a point on a demand function in which the two prices interact.",
        "From purchases of the good whose price changes, when the two goods use up a budget.",
    )
    mistakes = {
        "sign_reversed": "Takes substitutes for complements, or the reverse.",
        "own_price_used": "Uses the good's own price in place of the other good's.",
        "wrong_base": "Measures the changes from one end instead of the midpoint.",
        "percentage_mirrored": "Assumes that spending on one good falls by the percentage that the other's rises.",
        "no_effect_assumed": "Assumes that the goods are independent.",
        "effect_assumed": "Finds an effect where the opposing effects cancel.",
        **BOTH_MISTAKES,
    }

    def draw(self, rng: Rng, brief: Brief) -> TwoGoods:
        is_zero = brief.level > 1 and brief.evenly(range(_ZERO_KEY_ONE_IN)) == 0
        elasticity = Fraction(0) if is_zero else brief.evenly((-1, 1)) * draw_size(rng, _SIZES)
        draw = (draw_periods, draw_fitted, draw_budget)[brief.level - 1]
        return TwoGoods(draw(rng, brief, elasticity), rng.below(2))

    def solve(self, problem: TwoGoods) -> Fraction:
        """The ratio of the percentage changes, or the partial derivative times the other price over the quantity."""
        return settled(problem.evidence.elasticity, _DECIMALS)

    def check(self, problem: TwoGoods) -> Fraction:
        """Moves only the other good's price, and measures the slope of demand on logarithmic axes."""
        given = problem.evidence
        if isinstance(given, Periods):
            (pair,) = (pair for pair in combinations(range(3), 2) if given.own[pair[0]] == given.own[pair[1]])
            found = along_chord([given.sold[at] for at in pair], [given.other[at] for at in pair], at_middle=True)
        elif isinstance(given, Fitted):
            (a, b, c, d), own = given.terms, float(given.prices[0])
            found = log_slope(lambda other: a + b * own + c * other + d * own * other, given.prices[1])
        else:
            steady_price = 7  # any will do
            purchases = zip(given.repriced, given.bought, strict=True)
            affordable = [(given.total - price * amount) / steady_price for price, amount in purchases]
            found = along_chord(affordable, given.repriced, at_middle=False)
        return _check.measured(found, _DECIMALS)

    def distractors(self, problem: TwoGoods, rng: Rng) -> list[tuple[str, Fraction]]:
        given = problem.evidence
        wrong = _same_sign(rng, given) if isinstance(given, Periods) else _either_sign(rng, given)
        require_within((abs(value) for value in (given.elasticity, *(value for _, value in wrong)) if value), _SIZES)
        # Rounded like the key, so that opposite options are exactly as far from zero.
        return [(mistake, to_step(value, Fraction(1, 10**_DECIMALS))) for mistake, value in wrong]

    def rules_of_thumb(self, type: str, level: int) -> Sequence[RuleOfThumb[TwoGoods]]:
        return substitutes_assumed, weakest_link, first_reading, follows_the_price

    def workings(self, problem: TwoGoods) -> Mapping[str, Any]:
        given = problem.evidence
        if isinstance(given, Periods):
            sold, prices = given.moves(given.telling)
            changes = change_from_midpoint(sold), change_from_midpoint(prices)
            return {"sold": sold, "prices": prices, "changes": changes}
        if isinstance(given, Budget):
            return {"changes": (change_from_start(given.left), change_from_start(given.repriced))}
        return {}
