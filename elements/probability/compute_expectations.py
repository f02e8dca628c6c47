from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from fractions import Fraction
from operator import mul
from typing import Any, NamedTuple

from autosteer.element import BOTH_MISTAKES, AnswerElement, Brief, Rng, crossed, require

from .._draws import swapped
from ._chances import outcomes
from ._lotteries import expectation, lottery, reduce_compound


class Branch(NamedTuple):
    weight: int  # a percentage
    stated: tuple[int, ...]  # the percentage chance of every outcome but the last
    payoffs: tuple[int, ...]

    def chances(self) -> tuple[int, ...]:
        return *self.stated, 100 - sum(self.stated)

    def mean_cents(self) -> int:
        total: int = sum(map(mul, self.chances(), self.payoffs))
        return total

    def mean(self) -> Fraction:
        return Fraction(self.mean_cents(), 100)


@dataclass(frozen=True)
class Venture:
    branches: tuple[Branch, ...]


def _two_outcomes(rng: Rng, brief: Brief) -> Branch:
    """The second payoff is small enough that every option lies between the two, so none can be ruled out at sight."""
    percent, gain = rng.choice((25, 30, 35, 40, 45, 55, 60, 65, 70, 75)), rng.whole(brief.ranges["payoff"])
    rarer = min(percent, 100 - percent)
    most = gain * rarer // (200 - rarer) // 5
    return Branch(100, (percent,), (gain, rng.choice((5, -5)) * rng.between((most + 1) // 2, most)))


class ComputeExpectations(AnswerElement[Venture]):
    """Weigh gains and losses by their probabilities."""

    id = "1.1.c"
    title = "Compute Expectations"
    module = "1.1"
    prerequisites = ("add_sub", "mult_div")
    types = {"default": "The expected profit of a risky venture."}
    levels = (
        "Two outcomes.",
        "Four outcomes, with one probability left implicit.",
        "Six outcomes in two stages, with conditional probabilities.",
    )
    mistakes = {
        "probabilities_swapped": "Attaches two of the probabilities to each other's outcomes.",
        "sign_flipped": "Counts a loss as a gain, or a gain as a loss.",
        **BOTH_MISTAKES,
    }

    def draw(self, rng: Rng, brief: Brief) -> Venture:
        if brief.level == 1:
            return Venture((_two_outcomes(rng, brief),))
        size = 4 if brief.level == 2 else 3
        branches = []
        for tenths in rng.split(10, 2, 2) if brief.level == 3 else (10,):
            signs = [1, *[rng.choice((1, -1)) for _ in range(size - 1)]]
            payoffs = tuple([sign * rng.whole(brief.ranges["payoff"]) for sign in signs])
            branches.append(Branch(10 * tenths, tuple([5 * n for n in rng.split(20, size, 2)[:-1]]), payoffs))
        return Venture(tuple(branches))

    def solve(self, problem: Venture) -> Fraction:
        """Takes the mean within each branch, and then the mean of those."""
        weighted = total = 0
        for branch in problem.branches:
            weighted += branch.weight * branch.mean_cents()
            total += branch.weight
        return Fraction(weighted, 100 * total)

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
        branch = rng.choice(problem.branches)
        size = len(branch.payoffs)
        first, second = rng.sample(range(size), 2)
        # The first outcome is always a gain, so flipping it would point to the key.
        flipped = rng.between(1, size - 1)
        weight, chances, payoffs = branch.weight, branch.chances(), branch.payoffs
        # The flipped payoff is no bound, or the test would favor one of its signs.
        rest, bounds = 0, payoffs[:flipped] + payoffs[flipped + 1 :]
        for other in problem.branches:
            if other is not branch:
                rest += other.weight * other.mean_cents()
                bounds += other.payoffs
        answers: list[int] = []  # in hundredths of a cent, by swap and then by flip
        for read in chances, swapped(chances, first, second):
            total = rest + weight * sum(map(mul, read, payoffs))
            answers += total, total - 2 * weight * read[flipped] * payoffs[flipped]
        if size > 2:
            low, high = 10_000 * min(bounds), 10_000 * max(bounds)
            require(low < min(answers) and max(answers) < high, "an option is outside the payoffs")
        wrong = crossed("probabilities_swapped", "sign_flipped", lambda swap, flip: answers[2 * swap + flip])
        return [(mistake, Fraction(value, 10_000)) for mistake, value in wrong]

    def view(self, problem: Venture, part: int) -> Mapping[str, Any]:
        return {
            "outcomes": outcomes,
            "staged": len(problem.branches) > 1,
            "has_loss": min([min(branch.payoffs) for branch in problem.branches]) < 0,
        }
