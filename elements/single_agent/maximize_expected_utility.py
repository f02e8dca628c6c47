from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from typing import Any

from autosteer.element import AnswerElement, Brief, Redraw, Rng, apart, only, require
from autosteer.scenarios.gambles import Form, Gamble, StatedUtility, draw_utility, gamble_worth, mean_in_cents, shifted
from autosteer.wording.gambles import outcomes, utility_text, weighted_sum

FUNCTIONS: tuple[Form, ...] = ("root", "square")
MOST_REPLACEMENTS = 8


@dataclass(frozen=True)
class Menu:
    utility: StatedUtility
    gambles: tuple[Gamble, ...]
    fees: tuple[int, ...]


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

        def lottery(place: int) -> Gamble:
            percent = 100 if place == best else rng.between(93, 96)
            return gamble_worth(rng, utility, prizes, min(brief.level + 1, 3), target * percent)

        net = [lottery(place) for place in range(brief.options)]
        means = [mean_in_cents(gamble) for gamble in net]
        for _ in range(MOST_REPLACEMENTS):
            leader = means.index(max(means))
            if (leader == best) == (richest == best):
                break
            place = rng.choice((best, rng.below(brief.options))) if leader == best else leader
            net[place] = lottery(place)
            means[place] = mean_in_cents(net[place])
        else:
            raise Redraw("the highest mean is not where it should be")
        require(
            len({tuple([x for x, _ in gamble]) for gamble in net}) == len(net), "two lotteries have the same prizes"
        )
        values = [utility.hundredths(gamble) for gamble in net]
        require(values[best] == max(values) and apart(sorted(values)[-2:]), "the best two nearly tie")
        fees = tuple([scale**2 * rng.between(2, 20, 2) for _ in net]) if brief.level == 3 else (0,) * len(net)
        return Menu(utility, tuple(map(shifted, net, fees)), fees)

    def solve(self, problem: Menu) -> int:
        """Sums probability times utility for each lottery."""
        values = [problem.utility.hundredths(g, fee) for g, fee in zip(problem.gambles, problem.fees, strict=True)]
        return values.index(max(values))

    def check(self, problem: Menu) -> int:
        """Sums each rise in utility times the chance of reaching it."""
        values = [problem.utility.expected_by_layers(gamble) for gamble in after_fees(problem)]
        return only(place for place, value in enumerate(values) if value == max(values))

    def distractors(self, problem: Menu, rng: Rng) -> Iterator[tuple[str, int]]:
        net, key = after_fees(problem), self.solve(problem)
        lures = {
            "highest_mean": [mean_in_cents(gamble) for gamble in net],
            "best_best_case": [gamble[-1][0] for gamble in net],
            "best_worst_case": [gamble[0][0] for gamble in net],
        }
        names = ["miscalculated"] * len(net)
        for name, by in reversed(lures.items()):  # so that the first rule to pick a lottery names it
            most = max(by)
            names = [name if value == most else other for value, other in zip(by, names, strict=True)]
        return ((name, place) for place, name in enumerate(names) if place != key)

    def view(self, problem: Menu, part: int) -> Mapping[str, Any]:
        return {"outcomes": outcomes, "weighted_sum": weighted_sum, "stated": utility_text(**vars(problem.utility))}
