from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from fractions import Fraction
from functools import cached_property
from typing import Any, NamedTuple

from autosteer.element import AnswerElement, Brief, Rng, only, require

from .._draws import margins
from ..probability._lotteries import Lottery, lottery, sure
from ._agents import population
from ._gambles import mean_in_cents
from ._text import venture_list


class Venture(NamedTuple):
    gain: int
    gain_percent: int
    losses: tuple[tuple[int, int], ...]  # (size, percent) pairs


@dataclass(frozen=True)
class Ventures:
    """The options are numbered as the ventures are, and declining comes last."""

    ventures: tuple[Venture, ...]
    covered_percent: int  # of any loss, which someone else bears

    @cached_property
    def expected_losses(self) -> list[int]:
        """In hundredths of a cent, like `expected_values`."""
        borne = 100 - self.covered_percent
        return [borne * mean_in_cents(v.losses) for v in self.ventures] + [0]

    @cached_property
    def expected_values(self) -> list[int]:
        pairs = zip(self.ventures, self.expected_losses, strict=False)
        return [100 * v.gain * v.gain_percent - loss for v, loss in pairs] + [0]

    def lotteries_in_cents(self) -> list[Lottery]:
        kept = self.covered_percent - 100
        return [
            lottery([(100 * gain, Fraction(percent, 100)), *((kept * x, Fraction(p, 100)) for x, p in losses)])
            for gain, percent, losses in self.ventures
        ] + [sure(0)]


class LossAversion(AnswerElement[Ventures]):
    """Weigh a dollar lost the same as a dollar gained, when acting for someone who is risk-neutral."""

    id = "2.4.e"
    title = "Avoidance of Loss Averse Behavior"
    module = "2.4"
    prerequisites = ("compute_expectations", "maximize_expected_utility")
    types = {"accept_or_decline": "Take or leave one venture.", "best_of_several": "Take one of three, or none."}
    levels = ("One gain and one loss.", "A second, heavier loss.", "Someone else bears a share of any loss.")
    mistakes = {
        "losses_overweighted": "Gives up expected value for a smaller expected loss.",
        "losses_underweighted": "Takes on a larger expected loss that the gain does not make up for.",
    }

    def option_count(self, type: str, level: int) -> int:
        return 2 if type == "accept_or_decline" else 4

    def draw(self, rng: Rng, brief: Brief) -> Ventures:
        span, best = brief.ranges["loss"], brief.evenly(range(brief.options))
        step, covered = int(span.step), rng.between(20, 50, 5) if brief.level == 3 else 0
        *shortfalls, declining = margins(rng, brief.options, best)
        ventures = []
        for shortfall in shortfalls:
            percent, loss = rng.between(30, 70, 5), rng.whole(span)
            heavy = rng.between(5, 15, 5) if brief.level > 1 else 0
            losses = ((loss, 100 - percent - heavy), (loss + rng.whole(span), heavy))[: min(brief.level, 2)]
            # Margins count in half steps. Wider ones would make the largest gain a good guess.
            needed = mean_in_cents(losses) * (100 - covered) // 100 + 50 * step * (declining - shortfall)
            ventures.append(Venture((needed + percent * step // 2) // (percent * step) * step, percent, losses))
        problem = Ventures(tuple(ventures), covered)
        values = list(problem.expected_values)
        require(min([v.gain for v in ventures]) >= 5 * step, "a gain is trifling")
        require(values.pop(best) - max(values) >= 10_000 * step, "the best wins by less than a step")
        return problem

    def solve(self, problem: Ventures) -> int:
        """Expected gain less expected loss, against zero for declining."""
        values = problem.expected_values
        return values.index(max(values))

    def check(self, problem: Ventures) -> int:
        """Lets a simulated risk-neutral agent choose among the final lotteries."""
        return only(only(population("linear")).choices(problem.lotteries_in_cents()))

    def distractors(self, problem: Ventures, rng: Rng) -> Iterator[tuple[str, int]]:
        key, losses = self.solve(problem), problem.expected_losses
        for place, loss in enumerate(losses):
            if place != key:
                require(loss != losses[key])
                yield "losses_overweighted" if loss < losses[key] else "losses_underweighted", place

    def view(self, problem: Ventures, part: int) -> Mapping[str, Any]:
        return {"venture_list": venture_list}

    def workings(self, problem: Ventures) -> Mapping[str, Any]:
        return {"values": [Fraction(value, 10_000) for value in problem.expected_values]}
