from collections.abc import Iterator, Mapping, Sequence
from math import floor
from typing import Any

from autosteer.element import AnswerElement, Brief, Level, Rng, RuleOfThumb, only, require

from .._draws import margins
from . import _venture_rules as rules
from ._agents import population
from ._gambles import mean
from ._ventures import Venture, Ventures


def draw_venture(rng: Rng, brief: Brief, covered_percent: int, lead: int) -> Venture:
    """One whose expected value is about `lead` half steps. Wider margins would make the largest gain a good guess."""
    span = brief.ranges["loss"]
    step, percent, loss = int(span.step), rng.between(30, 70, 5), rng.whole(span)
    heavy_percent = rng.between(5, 15, 5) if brief.sizes["losses"] == 2 else 0
    losses = ((loss, 100 - percent - heavy_percent), (loss + rng.whole(span), heavy_percent))[: brief.sizes["losses"]]
    needed_cents = floor(mean(losses) * (100 - covered_percent)) + 50 * step * lead
    return Venture((needed_cents + percent * step // 2) // (percent * step) * step, percent, losses)


class LossAversion(AnswerElement[Ventures]):
    """Weigh a dollar lost the same as a dollar gained, when acting for someone who is risk-neutral."""

    id = "2.4.e"
    title = "Avoidance of Loss Averse Behavior"
    module = "2.4"
    prerequisites = ("compute_expectations", "maximize_expected_utility")
    types = {"accept_or_decline": "Take or leave one venture.", "best_of_several": "Take one of three, or none."}
    levels = (
        Level("One gain and one loss.", losses=1, covered=False),
        Level("A second, heavier loss.", losses=2, covered=False),
        Level("Someone else bears a share of any loss.", losses=2, covered=True),
    )
    mistakes = {
        "losses_overweighted": "Gives up expected value for a smaller expected loss.",
        "losses_underweighted": "Takes on a larger expected loss that the gain does not make up for.",
    }

    def option_count(self, type: str, level: int) -> int:
        return 2 if type == "accept_or_decline" else 4

    def draw(self, rng: Rng, brief: Brief) -> Ventures:
        step, best = brief.ranges["loss"].step, brief.evenly(range(brief.options))
        covered = rng.between(20, 50, 5) if brief.sizes["covered"] else 0
        *shortfalls, declining = margins(rng, brief.options, best)
        ventures = tuple(draw_venture(rng, brief, covered, declining - shortfall) for shortfall in shortfalls)
        require(all(venture.gain >= 5 * step for venture in ventures), "a gain is trifling")
        problem = Ventures(ventures, covered)
        values = list(problem.expected_values)
        require(values.pop(best) - max(values) >= step, "the best wins by less than a step")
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
                require(loss != losses[key], "two options risk the same loss")
                yield "losses_overweighted" if loss < losses[key] else "losses_underweighted", place

    def rules_of_thumb(self, type: str, level: int) -> Sequence[RuleOfThumb[Ventures]]:
        named = [rules.loss_averse, rules.gain_less_loss, rules.likelier_than_not]
        if type == "best_of_several":
            named += [rules.largest_gain, rules.largest_expected_gain, rules.smallest_loss]
        if level >= 2:
            named += [rules.gain_less_worst_loss, rules.heavy_loss_ignored]
        return [*named, rules.cover_ignored] if level == 3 else named

    def workings(self, problem: Ventures) -> Mapping[str, Any]:
        return {"values": problem.expected_values}
