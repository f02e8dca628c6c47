from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from fractions import Fraction
from math import isqrt
from typing import Any

from autosteer.element import AnswerElement, Brief, Rng, apart, require
from autosteer.scenarios.gambles import Form, Gamble, StatedUtility, draw_utility, mean_in_cents
from autosteer.wording.gambles import outcomes, utility_text, weighted_sum

Stages = tuple[tuple[Gamble, int], ...]  # gambles, each with the percent chance of facing it
FUNCTIONS: tuple[Form, ...] = ("root", "square")


@dataclass(frozen=True)
class Prospects:
    utility: StatedUtility
    gambles: tuple[tuple[Gamble, ...], ...]  # by prospect, then result of the first stage
    first_percent: int  # of the first result; 100 if there is only one
    asked: int

    @property
    def prospects(self) -> list[Stages]:
        weights = (self.first_percent, 100 - self.first_percent) if len(self.gambles[0]) == 2 else (100,)
        return [tuple(zip(row, weights, strict=True)) for row in self.gambles]


def expected(utility: StatedUtility, stages: Stages) -> Fraction:
    return Fraction(sum([weight * utility.hundredths(gamble) for gamble, weight in stages]), 10_000)


def utility_of_mean(utility: StatedUtility, stages: Stages) -> Fraction:
    mean = sum([weight * mean_in_cents(gamble) for gamble, weight in stages])  # times 10,000
    if utility.form == "root":
        return Fraction(utility.constant * isqrt(mean * 10**8), 10**6)
    return Fraction(mean**2, (10**4 * utility.constant) ** 2)


def with_chances_reversed(utility: StatedUtility, stages: Stages) -> Fraction:
    misread = [(tuple([(x, p) for (x, _), (_, p) in zip(g, g[::-1], strict=True)]), weight) for g, weight in stages]
    return expected(utility, tuple(misread))


class ComputeExpectedUtility(AnswerElement[Prospects]):
    """Weight the utility of each outcome by its probability."""

    id = "2.4.a"
    title = "Compute Expected Utility"
    module = "2.4"
    prerequisites = ("compute_expectations",)
    types = {"table": "Utility is given by a table.", "function": "It is a concave or a convex function."}
    levels = ("Two outcomes.", "Three outcomes.", "A compound lottery with four outcomes.")
    mistakes = {
        "utility_of_mean": "Applies the utility function to the expected amount of money.",
        "probabilities_swapped": "Swaps the probabilities of the lowest and the highest prize.",
        "wrong_lottery": "Answers for the other lottery.",
        "utility_of_mean_and_wrong_lottery": "Takes the utility of the other lottery's mean.",
        "probabilities_swapped_and_wrong_lottery": "Swaps the probabilities of the other lottery.",
    }

    def draw(self, rng: Rng, brief: Brief) -> Prospects:
        form: Form = "table" if brief.type == "table" else brief.evenly(FUNCTIONS)
        utility, prizes = draw_utility(rng, form, rng.whole(brief.ranges["scale"]))
        first = rng.between(20, 80, 10)
        third = len(prizes) // 3

        def gamble() -> Gamble:
            # Wide spreads and uneven odds keep the wrong methods clear of the right one.
            low, high = rng.choice(prizes[: third + 1]), rng.choice(prizes[-third - 1 :])
            middle = rng.between(10, 40, 5) if brief.level == 2 else 0
            rare = rng.between(10, 45 - middle // 2, 5)
            ends = (rare, 100 - middle - rare) if rng.coin() else (100 - middle - rare, rare)
            between = [(rng.choice(prizes[third + 1 : -third - 1]), middle)] if middle else []
            return ((low, ends[0]), *between, (high, ends[1]))

        gambles = tuple((gamble(), gamble()) if brief.level == 3 else (gamble(),) for _ in range(2))
        return Prospects(utility, gambles, first if brief.level == 3 else 100, rng.below(2))

    def solve(self, problem: Prospects) -> Fraction:
        """Sums probability times utility, from the last stage back."""
        return expected(problem.utility, problem.prospects[problem.asked])

    def check(self, problem: Prospects) -> Fraction:
        """Reduces the stages to one lottery, and sums each rise in utility times the chance of reaching it."""
        flat = tuple((x, weight * p) for gamble, weight in problem.prospects[problem.asked] for x, p in gamble)
        return problem.utility.expected_by_layers(flat) / 100

    def distractors(self, problem: Prospects, rng: Rng) -> Iterator[tuple[str, Fraction]]:
        # A grid: either lottery, crossed with the right method or a wrong one.
        classic = problem.utility.form != "table"
        name, method = (
            ("utility_of_mean", utility_of_mean) if classic else ("probabilities_swapped", with_chances_reversed)
        )
        both = problem.prospects[:: -1 if problem.asked else 1]
        values = [way(problem.utility, stages) for way in (expected, method) for stages in both]
        require(apart(values), "two options are nearly equal")
        return zip(("wrong_lottery", name, f"{name}_and_wrong_lottery"), values[1:], strict=True)

    def view(self, problem: Prospects, part: int) -> Mapping[str, Any]:
        return {"outcomes": outcomes, "weighted_sum": weighted_sum, "stated": utility_text(**vars(problem.utility))}
