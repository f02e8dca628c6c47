from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass
from fractions import Fraction
from math import isqrt
from typing import Any

from autosteer.element import AnswerElement, Brief, Rng, apart, require

from ._gambles import Form, Gamble, StatedUtility, draw_utility, mean_in_cents
from ._text import prospect_list, utility_text, weighted_sum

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

    def over_stages(self, measure: Callable[[Gamble], int], prospect: int) -> int:
        """100 times the mean of a measure of the prospect's gambles."""
        row, first = self.gambles[prospect], self.first_percent
        return 100 * measure(row[0]) if len(row) == 1 else first * measure(row[0]) + (100 - first) * measure(row[1])


def expected(problem: Prospects, prospect: int) -> Fraction:
    return Fraction(problem.over_stages(problem.utility.hundredths, prospect), 10_000)


def utility_of_mean(problem: Prospects, prospect: int) -> Fraction:
    utility, mean = problem.utility, problem.over_stages(mean_in_cents, prospect)  # times 10,000
    if utility.form == "root":
        return Fraction(utility.constant * isqrt(mean * 10**8), 10**6)
    return Fraction(mean**2, (10**4 * utility.constant) ** 2)


def with_chances_reversed(problem: Prospects, prospect: int) -> Fraction:
    def misread(gamble: Gamble) -> int:
        (low, low_chance), (high, high_chance) = gamble[0], gamble[-1]
        return problem.utility.hundredths(((low, high_chance), *gamble[1:-1], (high, low_chance)))

    return Fraction(problem.over_stages(misread, prospect), 10_000)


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
        cut, level = len(prizes) // 3 + 1, brief.level
        lows, highs = prizes[:cut], prizes[-cut:]

        def gamble() -> Gamble:
            # Wide spreads and uneven odds keep the wrong methods clear of the right one.
            low, high = rng.choice(lows), rng.choice(highs)
            middle = rng.between(10, 40, 5) if level == 2 else 0
            rare = rng.between(10, 45 - middle // 2, 5)
            chance = rare if rng.coin() else 100 - middle - rare
            if middle:
                return (low, chance), (rng.choice(prizes[cut:-cut]), middle), (high, 100 - middle - chance)
            return (low, chance), (high, 100 - chance)

        if level == 3:
            return Prospects(utility, ((gamble(), gamble()), (gamble(), gamble())), first, rng.below(2))
        return Prospects(utility, ((gamble(),), (gamble(),)), 100, rng.below(2))

    def solve(self, problem: Prospects) -> Fraction:
        """Sums probability times utility, from the last stage back."""
        return expected(problem, problem.asked)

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
        asked, other = problem.asked, 1 - problem.asked
        confused, misworked, both = expected(problem, other), method(problem, asked), method(problem, other)
        require(apart((expected(problem, asked), confused, misworked, both)), "two options are nearly equal")
        return iter([("wrong_lottery", confused), (name, misworked), (f"{name}_and_wrong_lottery", both)])

    def view(self, problem: Prospects, part: int) -> Mapping[str, Any]:
        utility = problem.utility
        return {"prospect_list": prospect_list, "stated": utility_text(utility.form, utility.constant, utility.points)}

    def workings(self, problem: Prospects) -> Mapping[str, Any]:
        return {"weighted_sum": weighted_sum}
