from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from functools import cached_property
from typing import Any

from autosteer.element import AnswerElement, Brief, Redraw, Rng, apart, only, require

from ._gambles import Form, Gamble, StatedUtility, draw_utility, gamble_worth, mean_in_cents, shifted
from ._text import menu_list, utility_text, weighted_sum

FUNCTIONS: tuple[Form, ...] = ("root", "square")
MOST_REPLACEMENTS = 8


@dataclass(frozen=True)
class Menu:
    utility: StatedUtility
    gambles: tuple[Gamble, ...]
    fees: tuple[int, ...]

    @cached_property
    def best(self) -> int:
        values = list(map(self.utility.hundredths, self.gambles, self.fees))
        return values.index(max(values))


def after_fees(problem: Menu) -> list[Gamble]:
    return [shifted(gamble, -fee) for gamble, fee in zip(problem.gambles, problem.fees, strict=True)]


class MaximizeExpectedUtility(AnswerElement[Menu]):
    """Choose the lottery with the highest expected utility, under a stated utility."""

    id = "2.4.b"
    title = "Maximize Expected Utility"
    module = "2.4"
    prerequisites = ("compute_expected_utility", "micro_utility")
    types = {"table": "Utility is given by a table.", "function": "It is a concave or a convex function."}
    levels = ("Three lotteries of two outcomes.", "Four of three outcomes.", "Each also has a cost to deduct first.")
    mistakes = {
        "highest_mean": "Takes the most money on average.",
        "best_best_case": "Takes the largest prize.",
        "best_worst_case": "Takes the largest guaranteed amount.",
        "miscalculated": "Takes a lottery that falls short in expected utility, and that none of those rules picks.",
    }

    def option_count(self, type: str, level: int) -> int:
        return 3 if level == 1 else 4

    def draw(self, rng: Rng, brief: Brief) -> Menu:
        form: Form = "table" if brief.type == "table" else brief.evenly(FUNCTIONS)
        scale = rng.whole(brief.ranges["scale"])
        utility, prizes = draw_utility(rng, form, scale)
        target, best = utility.of(prizes[len(prizes) // 2]), brief.evenly(range(brief.options))
        # The highest mean belongs to the best lottery just as often as to any other.
        richest = brief.evenly(range(brief.options))
        outcomes = min(brief.level + 1, 3)

        def lottery(place: int) -> Gamble:
            percent = 100 if place == best else rng.between(93, 96)
            return gamble_worth(rng, utility, prizes, outcomes, target * percent)

        net = list(map(lottery, range(brief.options)))
        means = list(map(mean_in_cents, net))
        for _ in range(MOST_REPLACEMENTS):
            leader = means.index(max(means))
            if (leader == best) == (richest == best):
                break
            place = rng.choice((best, rng.below(brief.options))) if leader == best else leader
            net[place] = lottery(place)
            means[place] = mean_in_cents(net[place])
        else:
            raise Redraw("the highest mean is not where it should be")
        # A gamble has two or three prizes.
        prize_lists = {(gamble[0][0], gamble[1][0], gamble[-1][0]) for gamble in net}
        require(len(prize_lists) == len(net), "two lotteries have the same prizes")
        values = list(map(utility.hundredths, net))
        require(values[best] == max(values) and apart(sorted(values)[-2:]), "the best two nearly tie")
        if brief.level < 3:
            return Menu(utility, tuple(net), (0,) * len(net))
        fees = tuple([scale**2 * rng.between(2, 20, 2) for _ in net])
        return Menu(utility, tuple(map(shifted, net, fees)), fees)

    def solve(self, problem: Menu) -> int:
        """Sums probability times utility for each lottery."""
        return problem.best

    def check(self, problem: Menu) -> int:
        """Sums each rise in utility times the chance of reaching it."""
        values = [problem.utility.expected_by_layers(gamble) for gamble in after_fees(problem)]
        return only(place for place, value in enumerate(values) if value == max(values))

    def distractors(self, problem: Menu, rng: Rng) -> Iterator[tuple[str, int]]:
        means, highs, lows = [], [], []
        for gamble, fee in zip(problem.gambles, problem.fees, strict=True):
            means.append(mean_in_cents(gamble) - 100 * fee)
            highs.append(gamble[-1][0] - fee)
            lows.append(gamble[0][0] - fee)
        for place, mean in enumerate(means):
            if place == problem.best:
                continue
            # The first rule to pick a lottery names it.
            if mean == max(means):
                yield "highest_mean", place
            elif highs[place] == max(highs):
                yield "best_best_case", place
            else:
                yield "best_worst_case" if lows[place] == max(lows) else "miscalculated", place

    def view(self, problem: Menu, part: int) -> Mapping[str, Any]:
        utility = problem.utility
        return {"menu_list": menu_list, "stated": utility_text(utility.form, utility.constant, utility.points)}

    def workings(self, problem: Menu) -> Mapping[str, Any]:
        return {"weighted_sum": weighted_sum}
