from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from fractions import Fraction
from itertools import product
from typing import Any, NamedTuple

from autosteer.element import BOTH_MISTAKES, AnswerElement, Brief, Level, Rng, crossed, require

from .._draws import swapped
from ._lotteries import expectation, lottery, reduce_compound


class Branch(NamedTuple):
    weight: int  # a percentage
    stated: tuple[int, ...]  # the percentage chance of every outcome but the last
    payoffs: tuple[int, ...]

    def chances(self) -> tuple[int, ...]:
        return *self.stated, 100 - sum(self.stated)

    def mean_cents(self) -> int:
        return sum(percent * payoff for percent, payoff in zip(self.chances(), self.payoffs, strict=True))

    def mean(self) -> Fraction:
        return Fraction(self.mean_cents(), 100)


@dataclass(frozen=True)
class Venture:
    branches: tuple[Branch, ...]


def _weighted_total(branches: Iterable[Branch]) -> int:
    """The expected profit in hundredths of a cent. With Fractions, a question takes a third longer."""
    return sum(branch.weight * branch.mean_cents() for branch in branches)


def _two_outcomes(rng: Rng, brief: Brief) -> Branch:
    """The second payoff is small enough that every option lies between the two, so none can be ruled out at sight."""
    percent, gain = rng.choice((25, 30, 35, 40, 45, 55, 60, 65, 70, 75)), rng.whole(brief.ranges["payoff"])
    rarer = min(percent, 100 - percent)
    most = gain * rarer // (200 - rarer) // 5
    return Branch(100, (percent,), (gain, rng.choice((5, -5)) * rng.between((most + 1) // 2, most)))


def _branch(rng: Rng, brief: Brief, weight: int) -> Branch:
    """The first outcome is a gain, and each of the others is as likely to be a loss."""
    outcomes = brief.sizes["outcomes"]
    signs = [1, *(rng.choice((1, -1)) for _ in range(outcomes - 1))]
    payoffs = tuple(sign * rng.whole(brief.ranges["payoff"]) for sign in signs)
    percents = tuple(5 * twentieths for twentieths in rng.split(20, outcomes, least=2))
    return Branch(weight, percents[:-1], payoffs)


class ComputeExpectations(AnswerElement[Venture]):
    """Weigh gains and losses by their probabilities."""

    id = "1.1.c"
    title = "Compute Expectations"
    module = "1.1"
    prerequisites = ("add_sub", "mult_div")
    types = {"default": "The expected profit of a risky venture."}
    levels = (
        Level("Two outcomes.", outcomes=2, staged=False),
        Level("Four outcomes, with one probability left implicit.", outcomes=4, staged=False),
        Level("Six outcomes in two stages, with conditional probabilities.", outcomes=3, staged=True),
    )
    mistakes = {
        "probabilities_swapped": "Attaches two of the probabilities to each other's outcomes.",
        "sign_flipped": "Counts a loss as a gain, or a gain as a loss.",
        **BOTH_MISTAKES,
    }

    def draw(self, rng: Rng, brief: Brief) -> Venture:
        if brief.sizes["outcomes"] == 2:
            return Venture((_two_outcomes(rng, brief),))
        weights = [10 * tenths for tenths in rng.split(10, 2, least=2)] if brief.sizes["staged"] else [100]
        return Venture(tuple(_branch(rng, brief, weight) for weight in weights))

    def solve(self, problem: Venture) -> Fraction:
        """Takes the mean within each branch, and then the mean of those."""
        return Fraction(_weighted_total(problem.branches), 100 * sum(branch.weight for branch in problem.branches))

    def check(self, problem: Venture) -> Fraction:
        """Reduces the stages to one lottery over payoffs, and takes its expectation."""
        stages = []
        for weight, stated, payoffs in problem.branches:
            chances = [Fraction(percent, 100) for percent in stated]
            stages.append(
                (lottery(zip(payoffs, [*chances, 1 - sum(chances, Fraction())], strict=True)), Fraction(weight, 100))
            )
        return expectation(reduce_compound(stages))

    def distractors(self, problem: Venture, rng: Rng) -> Iterable[tuple[str, Fraction]]:
        others = list(problem.branches)
        branch = others.pop(rng.below(len(others)))
        size = len(branch.payoffs)
        first, second = rng.sample(range(size), 2)
        # The first outcome is always a gain, so flipping it would point to the key.
        flipped = rng.between(1, size - 1)

        def answer(swap: bool, flip: bool) -> int:
            chances = swapped(branch.chances(), first, second) if swap else branch.chances()
            payoffs = tuple(-x if flip and place == flipped else x for place, x in enumerate(branch.payoffs))
            return _weighted_total([Branch(branch.weight, chances[:-1], payoffs), *others])

        answers = {mistakes: answer(*mistakes) for mistakes in product((False, True), repeat=2)}
        if size > 2:
            # The flipped payoff is no bound, or the test would favor one of its signs.
            bounds = [payoff for place, payoff in enumerate(branch.payoffs) if place != flipped]
            bounds += [payoff for other in others for payoff in other.payoffs]
            low, high = 10_000 * min(bounds), 10_000 * max(bounds)
            require(all(low < value < high for value in answers.values()), "an option is outside the payoffs")
        wrong = crossed("probabilities_swapped", "sign_flipped", lambda swap, flip: answers[swap, flip])
        return [(mistake, Fraction(value, 10_000)) for mistake, value in wrong]

    def view(self, problem: Venture, part: int) -> Mapping[str, Any]:
        return {
            "staged": len(problem.branches) > 1,
            "has_loss": any(payoff < 0 for branch in problem.branches for payoff in branch.payoffs),
        }
