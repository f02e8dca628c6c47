from collections.abc import Iterator, Mapping, Sequence
from fractions import Fraction
from itertools import accumulate, pairwise
from math import gcd
from typing import Any

from autosteer.element import AnswerElement, Brief, Level, Redraw, Rng, RuleOfThumb, apart, require

from . import _prospect_rules as rules
from ._check import expected_by_layers
from ._gambles import FUNCTIONS, Form, Gamble, Prizes, StatedUtility, draw_utility, prizes_suit, rises_without_a_leap
from ._ladders import is_on_rung, other_rungs
from ._prospects import (
    LadderedProspects,
    Problem,
    Prospects,
    Row,
    expected_utility,
    probabilities_swapped,
    staged,
    utility_of_mean,
)

# In these the options lie so far apart that the likeliest prize, or the curvature, points to the key.
RETIRED = ("table", "function")
# Eight ladders in 20 offer the utility of the mean. The key has each rank in five, and is just past rung 0 in six.
LADDERS = ((1, 0), (2, 0), (2, 0), (2, 0)) + ((3, 0), (2, 1)) * 4 + ((1, 1),) * 5 + ((3, 1), (3, 1), (4, 1))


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


def smoothed(rng: Rng, prizes: Prizes, concave: bool) -> StatedUtility:
    """A table whose slope falls from each row to the next, or rises, as a person's might."""
    slopes = sorted(rng.sample(range(1, 16), len(prizes) - 1), reverse=concave)
    unit = gcd(*prizes)
    rises = (slope * (right - left) // unit for slope, (left, right) in zip(slopes, pairwise(prizes), strict=True))
    return StatedUtility("table", 1, tuple(zip(prizes, accumulate(rises, initial=rng.between(4, 20)), strict=True)))


def draw_row(rng: Rng, brief: Brief, prizes: Prizes) -> Row:
    """Probabilities are any whole percentage, so that the key is no rounder than the other options."""
    outcomes = brief.sizes["outcomes"]
    return tuple(
        tuple(zip(sorted(rng.sample(prizes, outcomes)), rng.split(100, outcomes, least=10), strict=True))
        for _ in range(brief.sizes["events"])
    )


def draw_laddered(rng: Rng, brief: Brief, utility: StatedUtility, prizes: Prizes, first: int) -> LadderedProspects:
    """The prospect asked about is worth a whole number of rungs more or less than its mean."""
    rung, _ = brief.evenly(LADDERS)
    for _ in range(30):
        row = draw_row(rng, brief, prizes)
        stages = staged(row, first)
        if is_on_rung(
            abs(float(expected_utility(utility, stages)) / float(utility_of_mean(utility, stages)) - 1), rung
        ):
            other, asked = draw_row(rng, brief, prizes), rng.below(2)
            return LadderedProspects(utility, (other, row) if asked else (row, other), first, asked)
    raise Redraw("no prospect is that far from the utility of its mean")


def slips(problem: Problem) -> dict[str, Fraction]:
    """Either lottery, crossed with the right method or a wrong one."""
    utility, asked, other = problem.utility, problem.prospects[problem.asked], problem.prospects[1 - problem.asked]
    if utility.form == "table":
        mistake, method = "probabilities_swapped", probabilities_swapped
    else:
        mistake, method = "utility_of_mean", utility_of_mean
    return {
        "wrong_lottery": expected_utility(utility, other),
        mistake: method(utility, asked),
        f"{mistake}_and_wrong_lottery": method(utility, other),
    }


def ladder(problem: LadderedProspects, key: Fraction, rng: Rng) -> Iterator[tuple[str, Fraction]]:
    """A worked slip takes the place of a rung if it lies so close that the gaps still look even."""
    start = utility_of_mean(problem.utility, problem.prospects[problem.asked])
    key_rung, rungs = other_rungs(rng, LADDERS, key / start - 1)
    step = (key - start) / key_rung
    worked = {"utility_of_mean": start} | slips(problem)
    places = {mistake: float((value - start) / step) for mistake, value in worked.items()}
    for rung in rungs:
        if slip := next((mistake for mistake, place in places.items() if abs(place - rung) < 0.1), None):
            yield slip, worked[slip]
        else:
            value = start + rung * step
            yield "high_prize_overweighted" if value > key else "low_prize_overweighted", value


class ComputeExpectedUtility(AnswerElement[Problem]):
    """Weight the utility of each outcome by its probability."""

    id = "2.4.a"
    title = "Compute Expected Utility"
    module = "2.4"
    prerequisites = ("compute_expectations",)
    types = {
        "table": "Utility is given by a table, and the options cross two lotteries with two methods.",
        "function": "It is a concave or a convex function, with the same kind of options.",
        "lookup": "Utility is given by a concave or a convex table, and the options are close together.",
        "formula": "It is a concave or a convex function, and the options are close together.",
    }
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
        "high_prize_overweighted": "Gives the higher prizes more weight than their probabilities.",
        "low_prize_overweighted": "Gives the lower prizes more weight than their probabilities.",
    }

    def draw(self, rng: Rng, brief: Brief) -> Problem:
        form: Form = "table" if brief.type in ("table", "lookup") else brief.evenly(FUNCTIONS)
        utility, prizes = draw_utility(rng, form, rng.whole(brief.ranges["scale"]))
        if brief.type == "lookup":
            utility = smoothed(rng, prizes, concave=brief.evenly((True, False)))
        first = rng.between(20, 80, 10)
        outcomes, events = brief.sizes["outcomes"], brief.sizes["events"]
        if brief.type not in RETIRED:
            return draw_laddered(rng, brief, utility, prizes, first if events == 2 else 100)
        gambles = tuple(tuple(draw_gamble(rng, prizes, outcomes) for _ in range(events)) for _ in range(2))
        return Prospects(utility, gambles, first if events == 2 else 100, rng.below(2))

    def solve(self, problem: Problem) -> Fraction:
        """Sums probability times utility, from the last stage back."""
        return expected_utility(problem.utility, problem.prospects[problem.asked])

    def check(self, problem: Problem) -> Fraction:
        """Reduces the stages to one lottery, and sums each rise in utility times the chance of reaching it."""
        rows = problem.gambles if isinstance(problem, Prospects) else problem.rows
        outcomes = [
            (prize, percent * (100 - problem.first_percent if event else problem.first_percent))
            for event, gamble in enumerate(rows[problem.asked])
            for prize, percent in gamble
        ]
        return expected_by_layers(problem.utility, outcomes)

    def distractors(self, problem: Problem, rng: Rng) -> Iterator[tuple[str, Fraction]]:
        key = self.solve(problem)
        if isinstance(problem, LadderedProspects):
            return ladder(problem, key, rng)
        wrong = slips(problem)
        require(apart([key, *wrong.values()]), "two options are nearly equal")
        return iter(wrong.items())

    def is_retired(self, type: str, level: int) -> bool:
        return type in RETIRED

    def suits_story(self, problem: Problem, brief: Brief) -> bool:
        gambles = (gamble for stages in problem.prospects for gamble, _ in stages)
        return prizes_suit(brief, gambles) and rises_without_a_leap(problem.utility)

    def rules_of_thumb(self, type: str, level: int) -> Sequence[RuleOfThumb[Problem]]:
        if type in RETIRED:
            return ()
        estimates = rules.likeliest_prize, rules.plain_average, rules.average_nudged, rules.largest_term
        curvature = rules.side_of_mean, rules.just_past_mean
        branches = (rules.likelier_branch, rules.branches_alike) if level == 3 else ()
        return *estimates, rules.side_of_average, rules.mean_prize, rules.roundest, *curvature, *branches

    def view(self, problem: Problem, part: int) -> Mapping[str, Any]:
        return {"gambles": problem.gambles if isinstance(problem, Prospects) else problem.rows}
