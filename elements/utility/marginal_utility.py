import math
from collections.abc import Mapping, Sequence
from fractions import Fraction
from typing import Any

from autosteer.element import (
    BOTH_MISTAKES,
    AnswerElement,
    Brief,
    Exact,
    Rng,
    RuleOfThumb,
    crossed,
    nearest,
    require,
)

from ..micro import _check
from ..micro._forms import Ces, CobbDouglas
from ..micro._reals import settled
from ..micro._rungs import middle_option
from ._margins import Mixing, OneGood, Stock, TwoGoods, mixing, one_good, two_goods


def _is_spare(problem: Stock) -> bool:
    return isinstance(problem, Mixing) and problem.limit != problem.asked


def _utility_of(problem: Stock, amounts: Sequence[float]) -> float:
    """From the definitions, for the second route."""
    match problem:
        case OneGood():
            return _check.of_one(problem.curve)(amounts[0] - problem.minimum)
        case TwoGoods():
            x, y = amounts[0] - problem.minimums[0], amounts[1] - problem.minimums[1]
            return problem.scale * _check.of_two(problem.form)(x, y)
        case Mixing():
            batches = min(amounts[0] / problem.parts[0], amounts[1] / problem.parts[1])
            return problem.score * math.sqrt((batches * sum(problem.parts) - problem.set_aside) / problem.benchmark)


def margin_is_small(problem: Stock, options: Sequence[Exact]) -> list[Exact]:
    """Strikes out the two highest options, as marginal utility is usually below average utility."""
    return sorted(options)[:2]


def scarcer_is_dearer(problem: Stock, options: Sequence[Exact]) -> Exact:
    """Takes the highest option if there is less of the good than of the other, and otherwise the lowest."""
    return max(options) if problem.bundle[problem.asked] == min(problem.bundle) else min(options)


def heavier_is_dearer(problem: Stock, options: Sequence[Exact]) -> Exact | None:
    """Takes the highest option if the good has the larger exponent, weight or part, and otherwise the lowest."""
    match problem:
        case TwoGoods(form=CobbDouglas(exponents=weights) | Ces(weights=weights)):
            return max(options) if weights[problem.asked] == max(weights) else min(options)
        case Mixing():
            return max(options) if problem.parts[problem.asked] == max(problem.parts) else min(options)
    return None


def minimum_ignored(problem: Stock, options: Sequence[Exact]) -> list[Exact] | None:
    """Takes the option nearest to the slope of the curve at the whole amount."""
    return nearest(options, problem.curve.slope(problem.bundle[0])) if isinstance(problem, OneGood) else None


class MarginalUtility(AnswerElement[Stock]):
    """Find the rate at which utility rises with the amount of one good."""

    title = "Marginal Utility"
    module = "steer_me/2.1"
    prerequisites = ("derivatives",)
    types = {"default": "The derivative of utility with respect to one good, with any other good held fixed."}
    levels = (
        "One good, with power or logarithmic utility.",
        "Two goods, with Stone-Geary or CES utility.",
        "No formula: a recipe and a scoring rule give the utility, and the good may be in surplus.",
    )
    mistakes = {
        "average_utility": "Divides total utility by the amount of the good.",
        "other_good": "Works with the other good.",
        "scale_misread": "Works with a scale of utility that is a little off.",
        "surplus_missed": "Takes the good to limit the mix when it is in surplus.",
        "surplus_assumed": "Takes the good to be in surplus when it limits the mix.",
        **BOTH_MISTAKES,
    }

    def draw(self, rng: Rng, brief: Brief) -> Stock:
        problem: Stock = (one_good, two_goods, mixing)[brief.level - 1](rng, brief)
        require(problem.slope(problem.asked) > 1, "two decimals would leave too few figures")
        return problem

    def solve(self, problem: Stock) -> Fraction:
        """The derivative in closed form."""
        return settled(0 if _is_spare(problem) else problem.slope(problem.asked), 2)

    def check(self, problem: Stock) -> Fraction:
        """Varies the one amount slightly, and measures the change in utility."""

        def utility_with(amount: float) -> float:
            amounts = [amount if good == problem.asked else held for good, held in enumerate(problem.bundle)]
            return _utility_of(problem, amounts)

        return _check.measured(_check.slope(utility_with, problem.bundle[problem.asked]), 2)

    def distractors(self, problem: Stock, rng: Rng) -> Sequence[tuple[str, Fraction]]:
        """A grid of two mistakes. With a recipe, zero takes the place of one corner."""
        misread = Fraction(rng.between(104, 118), 100) ** rng.choice((-1, 1))
        slope, total = problem.slope(problem.asked), problem.utility
        average = total / problem.bundle[problem.asked]

        def grid(name: str, wrong: Fraction) -> list[tuple[str, Fraction]]:
            return crossed(name, "scale_misread", lambda made, slipped: (wrong if made else slope) * misread**slipped)

        if isinstance(problem, TwoGoods):
            other = 1 - problem.asked
            if isinstance(problem.form, Ces):  # its average utility is always well above the marginal
                return grid("other_good", problem.slope(other))
            corners = (slope, problem.slope(other)), (average, total / problem.bundle[other])
            return crossed("average_utility", "other_good", lambda averaged, swapped: corners[averaged][swapped])
        wrong = grid("average_utility", average)
        if _is_spare(problem):
            return rng.sample([("surplus_missed", slope), *wrong], 3)
        return [("surplus_assumed", Fraction(0)), *rng.sample(wrong, 2)] if isinstance(problem, Mixing) else wrong

    def rules_of_thumb(self, type: str, level: int) -> Sequence[RuleOfThumb[Stock]]:
        if level == 1:
            return margin_is_small, middle_option, minimum_ignored
        return margin_is_small, middle_option, scarcer_is_dearer, heavier_is_dearer

    def workings(self, problem: Stock) -> Mapping[str, Any]:
        return {"is_spare": _is_spare(problem)}
