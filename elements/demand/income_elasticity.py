from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from fractions import Fraction
from typing import Any

from autosteer.element import BOTH_MISTAKES, AnswerElement, Brief, Exact, Rng, RuleOfThumb, crossed, nearest, require

from ..micro import _check
from ..micro._elasticity import change_from_midpoint, change_from_start, midpoint_elasticity
from ..micro._reals import settled
from ._income_evidence import Purchases, ShareLine, Shares, draw_line, draw_purchases, draw_shares
from ._log_slopes import along_chord, log_slope
from ._responses import from_one_end, misread, require_within, rough_elasticity, sign

# Inferior goods, necessities, mild luxuries and strong ones. A story has the first two bands or the last two, so that
# the direction of the budget share doesn't tell its bands apart.
_BANDS = [(Fraction(low, 100), Fraction(high, 100)) for low, high in ((-80, -20), (20, 80), (110, 160), (210, 260))]


@dataclass(frozen=True)
class Spending:
    evidence: Purchases | Shares | ShareLine


def _is_upper(elasticity: Fraction) -> bool:
    """Whether it lies in the upper of its story's two bands."""
    return 0 < elasticity < 1 or elasticity > 2


def _from_quantities(rng: Rng, given: Purchases) -> list[tuple[str, Fraction]]:
    slipped, from_start = misread(rng, given.quantities), rng.coin()

    def answer(wrong_base: bool, slips: bool) -> Fraction:
        bought = slipped if slips else given.quantities
        return (
            from_one_end(bought, given.incomes, from_start)
            if wrong_base
            else midpoint_elasticity(bought, given.incomes)
        )

    return crossed("wrong_base", "figure_misread", answer, percent=2)


def _from_shares(rng: Rng, given: Shares | ShareLine) -> list[tuple[str, Fraction]]:
    """The mistake about income leads to the story's other band, which could as well have held the key."""
    is_upper = _is_upper(given.elasticity())
    mistake, power = ("share_for_quantity", 0) if is_upper else ("income_counted_twice", 2)
    upper_power = max(1, power)
    effect = abs(given.nudged(1).elasticity(upper_power) - given.elasticity(upper_power))
    steps = sign(rng) * max(1, round(Fraction(rng.between(4, 9), 100) / effect))

    def answer(errs: bool, slips: int) -> Fraction:
        return given.nudged(slips * steps).elasticity(power if errs else 1)

    if isinstance(given, ShareLine):
        return crossed(mistake, "figure_misread", answer, percent=1)
    # Three options in a row in the upper band, and one in the lower, which holds a quarter of the keys.
    first = -rng.below(3)
    slip = "figure_misread" if is_upper else "both_mistakes"
    others = [(slip, answer(not is_upper, slips)) for slips in range(first, first + 3) if slips]
    return [(mistake, answer(True, 0)), *others]


def proportional(problem: Spending, options: Sequence[Exact]) -> list[Exact]:
    """Takes the option nearest to one."""
    return nearest(options, 1)


def normal_good(problem: Spending, options: Sequence[Exact]) -> list[Exact]:
    """Strikes out the negative options."""
    return [option for option in options if option > 0]


def rough_percentages(problem: Spending, options: Sequence[Exact]) -> list[Exact]:
    """Divides the changes in quantity and in income, each rounded to the nearest ten percent."""
    assert isinstance(problem.evidence, Purchases)
    return nearest(options, rough_elasticity(problem.evidence.quantities, problem.evidence.incomes))


def luxury_if_share_rises(problem: Spending, options: Sequence[Exact]) -> list[Exact]:
    """Keeps the options above one if the budget share rises with income, and otherwise those below."""
    return [option for option in options if (option > 1) == (problem.evidence.elasticity() > 1)]


def inferior_if_share_falls(problem: Spending, options: Sequence[Exact]) -> list[Exact]:
    """Keeps the options whose sign is that of the budget share's response to income."""
    return [option for option in options if (option > 0) == (problem.evidence.elasticity() > 1)]


class IncomeElasticity(AnswerElement[Spending]):
    """Measure how the quantity demanded responds to income, for inferior goods, necessities and luxuries."""

    title = "Income Elasticity of Demand"
    module = "steer_me/2.3"
    prerequisites = ("mult_div", "derivatives", "engel_curves")
    types = {"default": "The signed elasticity of the quantity, at constant prices."}
    levels = (
        "From the quantities bought at two incomes, by the midpoint method.",
        "From the budget shares at two incomes, which leave the change in quantity to be recovered.",
        "At a point on an Engel curve that must be built from a rule, in words, for the budget share.",
    )
    mistakes = {
        "share_for_quantity": "Takes the change in the budget share for the change in quantity.",
        "income_counted_twice": "Turns the share into spending, and then multiplies by income again.",
        "wrong_base": "Measures the changes from one end instead of the midpoint.",
        "figure_misread": "Works with a quantity, a share or a rate of change that is a little off.",
        **BOTH_MISTAKES,
    }

    def draw(self, rng: Rng, brief: Brief) -> Spending:
        is_upper = brief.evenly(range(4 if brief.level == 2 else 2)) > 0
        draw = (draw_purchases, draw_shares, draw_line)[brief.level - 1]
        evidence = draw(rng, brief, rng.fraction(brief.ranges["elasticity"]), is_upper)
        require(_is_upper(evidence.elasticity()) == is_upper, "rounding has moved the elasticity out of its band")
        return Spending(evidence)

    def solve(self, problem: Spending) -> Fraction:
        """The ratio of the percentage changes, or one plus the point elasticity of the share."""
        return settled(problem.evidence.elasticity())

    def check(self, problem: Spending) -> Fraction:
        """Works out the quantities at an arbitrary price, and measures the Engel curve's slope on logarithmic axes."""
        given, price = problem.evidence, 7
        if isinstance(given, Purchases):
            return _check.measured(along_chord(given.quantities, given.incomes, at_middle=True))
        if isinstance(given, Shares):
            bought = [share * income / price for share, income in zip(given.shares, given.incomes, strict=True)]
            return _check.measured(along_chord(bought, given.incomes, at_middle=False))

        def demanded(income: float) -> float:
            strides = (income - given.known_income) / given.stride
            return (given.known_share + strides * given.drift) * income / price

        return _check.measured(log_slope(demanded, given.income))

    def distractors(self, problem: Spending, rng: Rng) -> list[tuple[str, Fraction]]:
        given = problem.evidence
        wrong = _from_quantities(rng, given) if isinstance(given, Purchases) else _from_shares(rng, given)
        require_within([given.elasticity(), *(value for _, value in wrong)], *_BANDS)
        return wrong

    def rules_of_thumb(self, type: str, level: int) -> Sequence[RuleOfThumb[Spending]]:
        if level == 1:
            return proportional, normal_good, rough_percentages
        return proportional, normal_good, luxury_if_share_rises, inferior_if_share_falls

    def workings(self, problem: Spending) -> Mapping[str, Any]:
        given = problem.evidence
        if isinstance(given, Purchases):
            return {"changes": (change_from_midpoint(given.quantities), change_from_midpoint(given.incomes))}
        if isinstance(given, Shares):
            spent = [share * income for share, income in zip(given.shares, given.incomes, strict=True)]
            return {"spent": spent, "changes": (change_from_start(spent), change_from_start(given.incomes))}
        return {}
