"""What the elements on risk aversion and risk seeking share: all but the curvature of utility."""

from bisect import bisect_left, bisect_right
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from fractions import Fraction
from math import isqrt, sqrt
from typing import Any, ClassVar

from autosteer.element import AnswerElement, Brief, Redraw, Rng, apart, only, require

from .._draws import margins
from ._gambles import Form, Gamble, Prizes, StatedUtility, draw_utility, gamble_worth, mean_in_cents, shifted
from ._text import chances, utility_text, weighted_sum

# The amounts on offer are four rungs of an even ladder that leads away from the gamble's mean. Each pair is the key's
# rung and the first rung offered. The mean, rung 0, is offered half of the time, and no rung or rank is much favored.
# Worked slips, such as swapped probabilities, would be more natural, but their uneven gaps give the key away.
LADDERS = ((1, 0), (2, 0), (3, 0)) * 3 + ((1, 1),) * 3 + ((2, 1), (3, 1), (4, 1)) * 2
_LADDERS_BY_KEY = {key: [ladder for ladder in LADDERS if ladder[0] == key] for key, _ in LADDERS}
RUNG = 0.04  # as a share of the mean, give or take an eighth


@dataclass(frozen=True)
class SureOrRisky:
    utility: StatedUtility
    gambles: tuple[Gamble, ...]  # a sure amount and its rivals, or one gamble whose certainty equivalent is asked
    savings: int

    def totals(self) -> list[Gamble]:
        return [shifted(gamble, self.savings) for gamble in self.gambles]

    def mean(self) -> Fraction:
        """The expected payment of the first gamble."""
        return Fraction(mean_in_cents(self.gambles[0]), 100)


def _equivalent_dollars(problem: SureOrRisky) -> int:
    """The certainty equivalent of the first gamble, less its cents."""
    utility = problem.utility
    hundredths = utility.hundredths(problem.gambles[0], -problem.savings)
    if utility.form == "root":
        return hundredths**2 // (100 * utility.constant) ** 2 - problem.savings
    return isqrt(hundredths * utility.constant**2 // 100) - problem.savings


def _nearest_ten(dollars: int) -> int:
    return (dollars + 5) // 10 * 10


def _rival(rng: Rng, utility: StatedUtility, prizes: Prizes, outcomes: int, sure: int, lead: int) -> Gamble:
    """A gamble `lead` steps better than `sure`. Its mean is on the side where the attitude to risk settles nothing."""
    averse = utility.form == "root"
    target = utility.of(sure) * (200 + (3 if averse else 4) * lead) // 2
    extremes = prizes[:4] + prizes[-4:]
    for _ in range(4):
        total = gamble_worth(rng, utility, extremes, outcomes, target)
        if (mean_in_cents(total) - 100 * sure) * (1 if averse else -1) > sure:
            return total
    raise Redraw("the means settle the choice")


def _draw_choice(rng: Rng, brief: Brief, utility: StatedUtility, prizes: Prizes, savings: int) -> SureOrRisky:
    best, richer = brief.evenly(range(brief.options)), brief.evenly((True, False))
    sure = prizes[len(prizes) // 2 - rng.below(3)]
    behind, *shortfalls = margins(rng, brief.options, best)
    totals = [((sure, 100),), *[_rival(rng, utility, prizes, brief.options, sure, behind - s) for s in shortfalls]]
    if best and brief.options == 3:
        # The better of two gambles is as often the poorer on average as the richer, and the narrower as the wider.
        better, worse = totals[best], totals[3 - best]
        widening = (better[-1][0] - better[0][0]) - (worse[-1][0] - worse[0][0])
        require((mean_in_cents(better) > mean_in_cents(worse)) == richer, "the means rank the gambles")
        require(not richer or widening * (1 if utility.form == "root" else -1) > 0, "the ranges rank the gambles")
    values = [utility.hundredths(total) for total in totals]
    require(values[best] == max(values) and apart(sorted(values)[-2:], 2), "the best two nearly tie")
    return SureOrRisky(utility, tuple([shifted(total, -savings) for total in totals]), savings)


def _draw_gamble(rng: Rng, brief: Brief, utility: StatedUtility, prizes: Prizes, savings: int) -> SureOrRisky:
    """A gamble whose certainty equivalent is a whole number of rungs from its mean. Floats only screen the draws."""
    rung, _ = brief.evenly(LADDERS)
    for _ in range(60):
        low, middle, high = sorted(rng.sample(prizes, 3))
        q = 0 if brief.level == 1 else rng.between(10, 40, 5)
        p = rng.between(10, 90 - q)
        r = 100 - p - q
        mean = (p * low + q * middle + r * high) / 100
        if utility.form == "root":
            premium = mean - (p * isqrt(low) + q * isqrt(middle) + r * isqrt(high)) ** 2 / 10_000
        else:
            premium = sqrt((p * low**2 + q * middle**2 + r * high**2) / 100) - mean
        if mean - savings > 1000 and abs(premium / (mean - savings) / RUNG / rung - 1) < 0.12:
            total = ((low, p), (middle, q), (high, r)) if q else ((low, p), (high, r))
            return SureOrRisky(utility, (shifted(total, -savings),), savings)
    raise Redraw("no gamble has that risk premium")


def _other_amounts(problem: SureOrRisky, rng: Rng) -> Iterator[tuple[str, int]]:
    mean = mean_in_cents(problem.gambles[0])
    excess = 100 * _equivalent_dollars(problem) - mean
    rungs = round(abs(excess / mean) / RUNG)
    _, first = rng.choice(_LADDERS_BY_KEY[rungs])
    for rung in range(first, first + 4):
        if rung != rungs:
            mistake = "risk_overpriced" if (rung > rungs) == (excess < 0) else "risk_underpriced"
            yield mistake if rung else "risk_neutral", _nearest_ten((mean + excess * rung // rungs) // 100)


def _other_choices(problem: SureOrRisky, key: int) -> Iterator[tuple[str, int]]:
    means = [mean_in_cents(gamble) for gamble in problem.gambles]
    for place, mean in enumerate(means):
        if place != key:
            yield "risk_neutral" if mean == max(means) else "risk_underpriced" if place else "risk_overpriced", place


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
        "One gamble of two outcomes.",
        "Gambles have three outcomes, and a choice offers two of them.",
        "Utility is over savings plus payment.",
    )
    mistakes: ClassVar[Mapping[str, str]] = {
        "risk_neutral": "Goes by the average amount of money.",
        "risk_overpriced": "Values a gamble too low against a sure amount.",
        "risk_underpriced": "Values a gamble too high against a sure amount or a better gamble.",
    }

    def option_count(self, type: str, level: int) -> int:
        return 4 if type == "certainty_equivalent" else 2 if level == 1 else 3

    def draw(self, rng: Rng, brief: Brief) -> SureOrRisky:
        scale = rng.whole(brief.ranges["scale"])
        utility, prizes = draw_utility(rng, self.form, scale)
        savings = scale**2 * rng.between(5, 15, 5) if brief.level == 3 else 0
        prizes = prizes[bisect_right(prizes, savings) :]
        build = _draw_choice if brief.type == "choice" else _draw_gamble
        return build(rng, brief, utility, prizes, savings)

    def solve(self, problem: SureOrRisky) -> int:
        """Sums probability times utility, and takes the best option or inverts the utility function."""
        if len(problem.gambles) == 1:
            return _nearest_ten(_equivalent_dollars(problem))
        values = [problem.utility.hundredths(gamble, -problem.savings) for gamble in problem.gambles]
        return values.index(max(values))

    def check(self, problem: SureOrRisky) -> int:
        """Sums each rise in utility times the chance of reaching it, and searches for an equivalent by bisection."""
        values: list[Fraction] = [problem.utility.expected_by_layers(gamble) for gamble in problem.totals()]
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

    def view(self, problem: SureOrRisky, part: int) -> Mapping[str, Any]:
        return {"chances": chances, "weighted_sum": weighted_sum, "stated": utility_text(**vars(problem.utility))}

    def workings(self, problem: SureOrRisky) -> Mapping[str, Any]:
        return {"dollars": _equivalent_dollars(problem), "mean": problem.mean()}
