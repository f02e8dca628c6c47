from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from fractions import Fraction
from typing import Any, NamedTuple

from autosteer.element import AnswerElement, Brief, Rng
from autosteer.scenarios.crossed_mistakes import BOTH_MISTAKES, crossed


class Link(NamedTuple):
    """How one quantity in the chain relates to the next."""

    hundredths: int
    forward: bool  # whether the later quantity is this multiple of the earlier one, or the earlier of the later


@dataclass(frozen=True)
class Chain:
    starts: tuple[int, int]  # the first quantity, in two periods
    asked: int  # a period
    links: tuple[Link, ...]
    told: tuple[int, ...]  # the order in which the links are stated


def _follow(start: int, links: tuple[Link, ...], inverted: tuple[int, ...] = ()) -> Fraction:
    top, bottom = start, 1
    for place, (hundredths, forward) in enumerate(links):
        if forward != (place in inverted):
            top, bottom = top * hundredths, bottom * 100
        else:
            top, bottom = top * 100, bottom * hundredths
    return Fraction(top, bottom)


class MultDiv(AnswerElement[Chain]):
    """Carry a quantity through ratios, each of which calls for multiplying or for dividing."""

    id = "1.1.b"
    title = "Multiplication and Division"
    module = "1.1"
    prerequisites = ("add_sub",)
    types = {
        "rates": "Each step is a rate between two different things.",
        "percentages": "Each step says that one amount is some percent above or below another.",
    }
    levels = ("One step.", "Two steps.", "Three steps, stated in any order.")
    mistakes = {
        "operation_inverted": "Multiplies at a step that calls for dividing, or the reverse.",
        "factor_dropped": "Skips one of the steps.",
        "wrong_starting_figure": "Starts from the other period's figure.",
        **BOTH_MISTAKES,
    }

    def draw(self, rng: Rng, brief: Brief) -> Chain:
        def factor() -> int:
            if brief.type == "rates":
                return rng.between(110, 250, 5)
            return 100 + rng.choice((-1, 1)) * rng.between(5, 40)

        links = tuple([Link(factor(), rng.coin()) for _ in range(brief.level)])
        told = rng.shuffled(range(3)) if brief.level == 3 else tuple(range(brief.level))
        if brief.type == "rates":
            starts = rng.whole(brief.ranges["quantity"]), rng.whole(brief.ranges["quantity"])
        else:
            # A price or a bill stays much the same from one period to the next.
            usual = rng.whole(brief.ranges["amount"])
            lower, higher = [usual * (100 + sign * rng.between(2, 8)) // 1000 * 10 for sign in (-1, 1)]
            starts = (lower, higher) if rng.coin() else (higher, lower)
        return Chain(starts, rng.below(2), links, told)

    def solve(self, problem: Chain) -> Fraction:
        """Multiplies by each ratio that is stated forwards, and divides by each that is stated backwards."""
        return _follow(problem.starts[problem.asked], problem.links)

    def check(self, problem: Chain) -> Fraction:
        """Works back from one unit of the last quantity, and scales that solution to the given figure."""
        needed = Fraction(1)
        for link in reversed(problem.links):
            needed *= Fraction(link.hundredths, 100) ** (-1 if link.forward else 1)
        return problem.starts[problem.asked] / needed

    def distractors(self, problem: Chain, rng: Rng) -> Iterable[tuple[str, Fraction]]:
        starts, asked, links = problem.starts, problem.asked, problem.links
        if len(links) == 1:
            return crossed(
                "operation_inverted",
                "wrong_starting_figure",
                lambda inverted, misread: _follow(starts[asked ^ misread], links, (0,) * inverted),
            )
        first, second = rng.sample(range(len(links)), 2)
        if rng.below(3) == 0:
            chains = links, (*links[:second], Link(100, True), *links[second + 1 :])
            return crossed(
                "operation_inverted",
                "factor_dropped",
                lambda inverted, dropped: _follow(starts[asked], chains[dropped], (first,) * inverted),
            )
        return crossed(
            "operation_inverted",
            "operation_inverted",
            lambda one, other: _follow(starts[asked], links, (first,) * one + (second,) * other),
        )

    def workings(self, problem: Chain) -> Mapping[str, Any]:
        return {"factors": [Fraction(link.hundredths, 100) for link in problem.links]}
