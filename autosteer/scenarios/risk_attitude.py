"""What the elements on risk aversion and risk seeking share: all but the curvature of utility."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from fractions import Fraction
from typing import Any, ClassVar

from autosteer.element import AnswerElement, Brief, Rng, apart, only, require
from autosteer.scenarios.close_calls import margins
from autosteer.scenarios.gambles import Form, Gamble, StatedUtility, draw_utility, gamble_worth
from autosteer.wording.gambles import chances, utility_text, weighted_sum


@dataclass(frozen=True)
class SureOrRisky:
    utility: StatedUtility
    gambles: tuple[Gamble, ...]  # the first is a sure amount
    savings: int

    def totals(self) -> list[Gamble]:
        return [tuple((self.savings + x, p) for x, p in gamble) for gamble in self.gambles]


class RiskAttitude(AnswerElement[SureOrRisky]):
    form: ClassVar[Form]
    module = "2.4"
    published = False
    prerequisites = ("maximize_expected_utility",)
    types: ClassVar[Mapping[str, str]] = {
        "default": "Choose between a sure amount and gambles, any of which may be best."
    }
    levels = ("One gamble of two outcomes.", "Two gambles of three outcomes.", "Utility is over savings plus payment.")
    mistakes: ClassVar[Mapping[str, str]] = {
        "risk_neutral": "Takes the most money on average.",
        "risk_overpriced": "Takes the sure amount although a gamble has more expected utility.",
        "risk_underpriced": "Takes a gamble that is best neither on average nor in expected utility.",
    }

    def option_count(self, type: str, level: int) -> int:
        return 2 if level == 1 else 3

    def draw(self, rng: Rng, brief: Brief) -> SureOrRisky:
        scale, best = rng.whole(brief.ranges["scale"]), brief.evenly(range(brief.options))
        utility, prizes = draw_utility(rng, self.form, scale)
        savings = scale**2 * rng.between(10, 30, 10) if brief.level == 3 else 0
        prizes = [prize for prize in prizes if prize > savings]
        sure = prizes[len(prizes) // 2 - rng.below(3)]
        behind, *shortfalls = margins(rng, brief.options, best)
        targets = [utility.of(sure) * (100 + 2 * (behind - shortfall)) for shortfall in shortfalls]
        totals = [((sure, 100),), *(gamble_worth(rng, utility, prizes, brief.options, target) for target in targets)]
        values = [utility.expected(gamble) for gamble in totals]
        require(values[best] == max(values) and apart(sorted(values)[-2:]), "the best two nearly tie")
        return SureOrRisky(utility, tuple(tuple((x - savings, p) for x, p in gamble) for gamble in totals), savings)

    def solve(self, problem: SureOrRisky) -> int:
        """Sums probability times utility for each option."""
        values = [problem.utility.expected(gamble) for gamble in problem.totals()]
        return values.index(max(values))

    def check(self, problem: SureOrRisky) -> int:
        """Sums each rise in utility times the chance of reaching it."""
        values: list[Fraction] = [problem.utility.expected_by_layers(gamble) for gamble in problem.totals()]
        return only(place for place, value in enumerate(values) if value == max(values))

    def distractors(self, problem: SureOrRisky, rng: Rng) -> Iterator[tuple[str, int]]:
        key, means = self.solve(problem), [sum(x * p for x, p in gamble) for gamble in problem.gambles]
        for place, mean in enumerate(means):
            if place != key:
                yield (
                    "risk_neutral" if mean == max(means) else "risk_underpriced" if place else "risk_overpriced",
                    place,
                )

    def view(self, problem: SureOrRisky, part: int) -> Mapping[str, Any]:
        return {"chances": chances, "weighted_sum": weighted_sum, "stated": utility_text(**vars(problem.utility))}
