"""What the elements on risk aversion and risk seeking share: all but the curvature of utility."""

from bisect import bisect_left, bisect_right
from collections.abc import Iterator, Mapping, Sequence
from fractions import Fraction
from math import floor, isqrt, sqrt
from typing import Any, ClassVar

from autosteer.element import AnswerElement, Brief, Level, Redraw, Rng, RuleOfThumb, only, require

from .._draws import margins
from ._check import expected_by_layers
from ._choice_rules import ANY_CHOICE
from ._gambles import (
    Form,
    Gamble,
    Prizes,
    StatedUtility,
    clearly_best,
    draw_utility,
    gamble_worth,
    mean,
    prizes_suit,
    shifted,
)
from ._ladders import is_on_rung, other_rungs
from ._risk_rules import EQUIVALENT, fixed_premium, likeliest_to_win
from ._sure_or_risky import SureOrRisky

# The mean, rung 0, is on half of the ladders, and no rung or rank is much favored.
LADDERS = ((1, 0), (2, 0), (3, 0)) * 3 + ((1, 1),) * 3 + ((2, 1), (3, 1), (4, 1)) * 2


def _equivalent_dollars(problem: SureOrRisky) -> int:
    """The certainty equivalent of the first gamble, less its cents."""
    utility = problem.utility
    expected = utility.expected(problem.totals()[0])
    if utility.form == "root":
        return floor((expected / utility.constant) ** 2) - problem.savings
    return isqrt(floor(expected * utility.constant**2)) - problem.savings


def _nearest_ten(dollars: int | Fraction) -> int:
    return (dollars + 5) // 10 * 10


def _rival(rng: Rng, utility: StatedUtility, prizes: Prizes, outcomes: int, sure: int, lead: int) -> Gamble:
    """A gamble `lead` steps better than `sure`. Its mean is on the side where the attitude to risk settles nothing."""
    averse = utility.form == "root"
    # A step is 1.5% or 2% of the sure utility, and the mean must be more than 1% from the sure amount.
    target = Fraction(utility.of(sure) * (200 + (3 if averse else 4) * lead), 200)
    bound = Fraction(sure * (101 if averse else 99), 100)
    for _ in range(4):
        total = gamble_worth(rng, utility, prizes[:4] + prizes[-4:], outcomes, target)
        if mean(total) > bound if averse else mean(total) < bound:
            return total
    raise Redraw("the means settle the choice")


def _draw_choice(rng: Rng, brief: Brief, utility: StatedUtility, prizes: Prizes, savings: int) -> SureOrRisky:
    best, richer = brief.evenly(range(brief.options)), brief.evenly((True, False))
    sure = prizes[len(prizes) // 2 - rng.below(3)]
    behind, *shortfalls = margins(rng, brief.options, best)
    rivals = [_rival(rng, utility, prizes, brief.sizes["outcomes"], sure, behind - short) for short in shortfalls]
    totals = [((sure, 100),), *rivals]
    if best and len(rivals) == 2:
        # The better of two gambles is as often the poorer on average as the richer, and the narrower as the wider.
        better, worse = totals[best], totals[3 - best]
        widening = (better[-1][0] - better[0][0]) - (worse[-1][0] - worse[0][0])
        require((mean(better) > mean(worse)) == richer, "the means rank the gambles")
        require(not richer or widening * (1 if utility.form == "root" else -1) > 0, "the ranges rank the gambles")
    require(clearly_best([utility.expected(total) for total in totals], best, percent=2), "the best two nearly tie")
    return SureOrRisky(utility, tuple(shifted(total, -savings) for total in totals), savings)


def _draw_gamble(rng: Rng, brief: Brief, utility: StatedUtility, prizes: Prizes, savings: int) -> SureOrRisky:
    """A gamble whose certainty equivalent is a whole number of rungs from its mean. Floats only screen the draws."""
    rung, _ = brief.evenly(LADDERS)
    for _ in range(60):
        low, middle, high = sorted(rng.sample(prizes, 3))
        q = rng.between(10, 40, 5) if brief.sizes["outcomes"] == 3 else 0
        p = rng.between(10, 90 - q)
        r = 100 - p - q
        average = (p * low + q * middle + r * high) / 100
        if utility.form == "root":
            premium = average - (p * isqrt(low) + q * isqrt(middle) + r * isqrt(high)) ** 2 / 10_000
        else:
            premium = sqrt((p * low**2 + q * middle**2 + r * high**2) / 100) - average
        if average - savings > 1000 and is_on_rung(premium / (average - savings), rung):
            total = ((low, p), (middle, q), (high, r)) if q else ((low, p), (high, r))
            return SureOrRisky(utility, (shifted(total, -savings),), savings)
    raise Redraw("no gamble has that risk premium")


def _other_amounts(problem: SureOrRisky, rng: Rng) -> Iterator[tuple[str, int]]:
    average = problem.mean()
    excess = _equivalent_dollars(problem) - average
    key_rung, rungs = other_rungs(rng, LADDERS, excess / average)
    for rung in rungs:
        mistake = "risk_overpriced" if (rung > key_rung) == (excess < 0) else "risk_underpriced"
        yield mistake if rung else "risk_neutral", _nearest_ten(average + excess * rung / key_rung)


def _other_choices(problem: SureOrRisky, key: int) -> Iterator[tuple[str, int]]:
    means = [mean(gamble) for gamble in problem.gambles]
    for place in range(len(means)):
        if place != key:
            mistake = "risk_underpriced" if place else "risk_overpriced"
            yield "risk_neutral" if means[place] == max(means) else mistake, place


class RiskAttitude(AnswerElement[SureOrRisky]):
    form: ClassVar[Form]
    module = "2.4"
    published = False
    prerequisites = ("maximize_expected_utility",)
    types: ClassVar[Mapping[str, str]] = {
        "choice": "Choose between a sure amount and gambles, any of which may be best.",
        "certainty_equivalent": "Find the sure amount that is exactly as good as a gamble.",
    }
    levels = (
        Level("One gamble of two outcomes.", outcomes=2, choices=2, savings=False),
        Level("Gambles have three outcomes, and a choice offers two of them.", outcomes=3, choices=3, savings=False),
        Level("Utility is over the payment plus a sum that comes in any case.", outcomes=3, choices=3, savings=True),
    )
    mistakes: ClassVar[Mapping[str, str]] = {
        "risk_neutral": "Goes by the average amount of money.",
        "risk_overpriced": "Values a gamble too low against a sure amount.",
        "risk_underpriced": "Values a gamble too high against a sure amount or a better gamble.",
    }

    def option_count(self, type: str, level: int) -> int:
        return 4 if type == "certainty_equivalent" else int(self.levels[level - 1].sizes["choices"])

    def draw(self, rng: Rng, brief: Brief) -> SureOrRisky:
        scale = rng.whole(brief.ranges["scale"])
        utility, prizes = draw_utility(rng, self.form, scale)
        savings = scale**2 * rng.between(5, 15, 5) if brief.sizes["savings"] else 0
        prizes = prizes[bisect_right(prizes, savings) :]
        build = _draw_choice if brief.type == "choice" else _draw_gamble
        return build(rng, brief, utility, prizes, savings)

    def solve(self, problem: SureOrRisky) -> int:
        """Sums probability times utility, and takes the best option or inverts the utility function."""
        if len(problem.gambles) == 1:
            return _nearest_ten(_equivalent_dollars(problem))
        values = [problem.utility.expected(total) for total in problem.totals()]
        return values.index(max(values))

    def check(self, problem: SureOrRisky) -> int:
        """Sums each rise in utility times the chance of reaching it, and searches for an equivalent by bisection."""
        totals = [[(problem.savings + prize, percent) for prize, percent in gamble] for gamble in problem.gambles]
        values = [expected_by_layers(problem.utility, total) for total in totals]
        if len(values) > 1:
            return only(place for place, value in enumerate(values) if value == max(values))
        constant = problem.utility.constant

        def beats_gamble(payment: int) -> bool:
            total = problem.savings + payment
            return constant**2 * total > values[0] ** 2 if self.form == "root" else total**2 > constant**2 * values[0]

        highest = max(prize for prize, _ in problem.gambles[0])
        return 10 * bisect_left(range(5, highest + 10, 10), True, key=beats_gamble)

    def distractors(self, problem: SureOrRisky, rng: Rng) -> Iterator[tuple[str, int]]:
        if len(problem.gambles) == 1:
            return _other_amounts(problem, rng)
        return _other_choices(problem, self.solve(problem))

    def suits_story(self, problem: SureOrRisky, brief: Brief) -> bool:
        return prizes_suit(brief, problem.gambles)

    def rules_of_thumb(self, type: str, level: int) -> Sequence[RuleOfThumb[SureOrRisky]]:
        return (*ANY_CHOICE, fixed_premium, likeliest_to_win) if type == "choice" else EQUIVALENT

    def workings(self, problem: SureOrRisky) -> Mapping[str, Any]:
        return {"dollars": _equivalent_dollars(problem), "mean": problem.mean()}
