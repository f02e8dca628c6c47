from collections.abc import Callable, Iterator
from dataclasses import dataclass
from fractions import Fraction
from math import floor, isqrt

from autosteer.element import AnswerElement, Brief, Level, Rng, apart, require

from ._check import expected_by_layers
from ._gambles import FUNCTIONS, Form, Gamble, Prizes, StatedUtility, draw_utility, mean

Stages = tuple[tuple[Gamble, int], ...]  # gambles, each with the percent chance of facing it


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


def over_stages(stages: Stages, measure: Callable[[Gamble], Fraction]) -> Fraction:
    if len(stages) == 1:
        return measure(stages[0][0])
    return Fraction(sum(percent * measure(gamble) for gamble, percent in stages), 100)


def expected_utility(utility: StatedUtility, stages: Stages) -> Fraction:
    return over_stages(stages, utility.expected)


def utility_of_mean(utility: StatedUtility, stages: Stages) -> Fraction:
    """A root is cut off at six decimal places."""
    amount = over_stages(stages, mean)
    if utility.form == "root":
        return utility.constant * Fraction(isqrt(floor(amount * 10**12)), 10**6)
    return (amount / utility.constant) ** 2


def probabilities_swapped(utility: StatedUtility, stages: Stages) -> Fraction:
    def misread(gamble: Gamble) -> Fraction:
        (low, low_chance), *middle, (high, high_chance) = gamble
        return utility.expected(((low, high_chance), *middle, (high, low_chance)))

    return over_stages(stages, misread)


def draw_gamble(rng: Rng, prizes: Prizes, outcomes: int) -> Gamble:
    """Wide spreads and uneven odds keep the wrong methods clear of the right one."""
    cut = len(prizes) // 3 + 1
    low, high = rng.choice(prizes[:cut]), rng.choice(prizes[-cut:])
    middle = rng.between(10, 40, 5) if outcomes == 3 else 0
    rare = rng.between(10, 45 - middle // 2, 5)
    chance = rare if rng.coin() else 100 - middle - rare
    if middle:
        return (low, chance), (rng.choice(prizes[cut:-cut]), middle), (high, 100 - middle - chance)
    return (low, chance), (high, 100 - chance)


class ComputeExpectedUtility(AnswerElement[Prospects]):
    """Weight the utility of each outcome by its probability."""

    id = "2.4.a"
    title = "Compute Expected Utility"
    module = "2.4"
    prerequisites = ("compute_expectations",)
    types = {"table": "Utility is given by a table.", "function": "It is a concave or a convex function."}
    levels = (
        Level("Two outcomes.", outcomes=2, events=1),
        Level("Three outcomes.", outcomes=3, events=1),
        Level("A compound lottery with four outcomes.", outcomes=2, events=2),
    )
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
        outcomes, events = brief.sizes["outcomes"], brief.sizes["events"]
        gambles = tuple(tuple(draw_gamble(rng, prizes, outcomes) for _ in range(events)) for _ in range(2))
        return Prospects(utility, gambles, first if events == 2 else 100, rng.below(2))

    def solve(self, problem: Prospects) -> Fraction:
        """Sums probability times utility, from the last stage back."""
        return expected_utility(problem.utility, problem.prospects[problem.asked])

    def check(self, problem: Prospects) -> Fraction:
        """Reduces the stages to one lottery, and sums each rise in utility times the chance of reaching it."""
        outcomes = [
            (prize, percent * (100 - problem.first_percent if event else problem.first_percent))
            for event, gamble in enumerate(problem.gambles[problem.asked])
            for prize, percent in gamble
        ]
        return expected_by_layers(problem.utility, outcomes)

    def distractors(self, problem: Prospects, rng: Rng) -> Iterator[tuple[str, Fraction]]:
        # A grid: either lottery, crossed with the right method or a wrong one.
        utility = problem.utility
        if utility.form == "table":
            mistake, method = "probabilities_swapped", probabilities_swapped
        else:
            mistake, method = "utility_of_mean", utility_of_mean
        asked, other = problem.prospects[problem.asked], problem.prospects[1 - problem.asked]
        wrong = {
            "wrong_lottery": expected_utility(utility, other),
            mistake: method(utility, asked),
            f"{mistake}_and_wrong_lottery": method(utility, other),
        }
        require(apart([self.solve(problem), *wrong.values()]), "two options are nearly equal")
        yield from wrong.items()
