from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from fractions import Fraction

from autosteer.element import AnswerElement, Brief, Level, Redraw, Rng, RuleOfThumb, lowest, only, require

from ._check import expected_by_layers
from ._choice_rules import ANY_CHOICE
from ._gambles import (
    FUNCTIONS,
    Form,
    Gamble,
    Prizes,
    StatedUtility,
    clearly_best,
    draw_utility,
    gamble_worth,
    mean,
    prizes_suit,
    rises_without_a_leap,
    shifted,
)

MOST_REPLACEMENTS = 8


@dataclass(frozen=True)
class Menu:
    utility: StatedUtility
    gambles: tuple[Gamble, ...]
    fees: tuple[int, ...]

    def totals(self) -> list[Gamble]:
        return [shifted(gamble, -fee) for gamble, fee in zip(self.gambles, self.fees, strict=True)]


def draw_gambles(rng: Rng, brief: Brief, utility: StatedUtility, prizes: Prizes) -> list[Gamble]:
    """Net of fees. The highest mean belongs to the best of them just as often as to any other."""
    best, richest = brief.evenly(range(brief.options)), brief.evenly(range(brief.options))
    target = utility.of(prizes[len(prizes) // 2])

    def gamble(place: int) -> Gamble:
        percent = 100 if place == best else rng.between(93, 96)
        return gamble_worth(rng, utility, prizes, brief.sizes["outcomes"], Fraction(target * percent, 100))

    gambles = [gamble(place) for place in range(brief.options)]
    for _ in range(MOST_REPLACEMENTS):
        leader = gambles.index(max(gambles, key=mean))
        if (leader == best) == (richest == best):
            break
        place = rng.choice((best, rng.below(brief.options))) if leader == best else leader
        gambles[place] = gamble(place)
    else:
        raise Redraw("the highest mean is not where it should be")
    prize_lists = {tuple(prize for prize, _ in each) for each in gambles}
    require(len(prize_lists) == len(gambles), "two lotteries have the same prizes")
    require(clearly_best([utility.expected(each) for each in gambles], best, percent=3), "the best two nearly tie")
    return gambles


def cheapest(problem: Menu, options: Sequence[int]) -> list[int]:
    """Takes the lottery with the lowest cost."""
    return lowest(options, problem.fees.__getitem__)


class MaximizeExpectedUtility(AnswerElement[Menu]):
    """Choose the lottery with the highest expected utility, under a stated utility."""

    id = "2.4.b"
    title = "Maximize Expected Utility"
    module = "2.4"
    prerequisites = ("compute_expected_utility", "micro_utility")
    types = {"table": "Utility is given by a table.", "function": "It is a concave or a convex function."}
    levels = (
        Level("Three lotteries of two outcomes.", lotteries=3, outcomes=2, fees=False),
        Level("Four of three outcomes.", lotteries=4, outcomes=3, fees=False),
        Level("Each also has a cost to deduct first.", lotteries=4, outcomes=3, fees=True),
    )
    mistakes = {
        "highest_mean": "Takes the most money on average.",
        "best_best_case": "Takes the largest prize.",
        "best_worst_case": "Takes the largest guaranteed amount.",
        "miscalculated": "Takes a lottery that falls short in expected utility, and that none of those rules picks.",
    }

    def option_count(self, type: str, level: int) -> int:
        return int(self.levels[level - 1].sizes["lotteries"])

    def draw(self, rng: Rng, brief: Brief) -> Menu:
        form: Form = "table" if brief.type == "table" else brief.evenly(FUNCTIONS)
        scale = rng.whole(brief.ranges["scale"])
        utility, prizes = draw_utility(rng, form, scale)
        net = draw_gambles(rng, brief, utility, prizes)
        fees = tuple(scale**2 * rng.between(2, 20, 2) if brief.sizes["fees"] else 0 for _ in net)
        return Menu(utility, tuple(map(shifted, net, fees)), fees)

    def solve(self, problem: Menu) -> int:
        """Sums probability times utility for each lottery."""
        values = list(map(problem.utility.expected, problem.gambles, problem.fees))
        return values.index(max(values))

    def check(self, problem: Menu) -> int:
        """Sums each rise in utility times the chance of reaching it."""
        values = [
            expected_by_layers(problem.utility, shifted(gamble, -fee))
            for gamble, fee in zip(problem.gambles, problem.fees, strict=True)
        ]
        return only(place for place, value in enumerate(values) if value == max(values))

    def distractors(self, problem: Menu, rng: Rng) -> Iterator[tuple[str, int]]:
        net = problem.totals()
        rules: dict[str, list[int | Fraction]] = {
            "highest_mean": [mean(gamble) for gamble in net],
            "best_best_case": [gamble[-1][0] for gamble in net],
            "best_worst_case": [gamble[0][0] for gamble in net],
        }
        key = self.solve(problem)
        for place in range(len(net)):
            if place != key:
                # The first rule to pick a lottery names it.
                picking = (rule for rule, merits in rules.items() if merits[place] == max(merits))
                yield next(picking, "miscalculated"), place

    def suits_story(self, problem: Menu, brief: Brief) -> bool:
        return prizes_suit(brief, problem.gambles) and rises_without_a_leap(problem.utility)

    def rules_of_thumb(self, type: str, level: int) -> Sequence[RuleOfThumb[Menu]]:
        return (*ANY_CHOICE, cheapest) if level == 3 else ANY_CHOICE
