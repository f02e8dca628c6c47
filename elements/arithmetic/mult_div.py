from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from fractions import Fraction
from functools import cache
from typing import Any, NamedTuple

from autosteer.element import BOTH_MISTAKES, AnswerElement, Brief, Rng, crossed, number, require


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


@cache
def _rate(hundredths: int) -> str:
    return number(Fraction(hundredths, 100))


def _follow(start: int, links: tuple[Link, ...], inverted: tuple[int, ...] = ()) -> Fraction:
    top, bottom = start, 1
    for place, (hundredths, forward) in enumerate(links):
        if forward != (place in inverted):
            top, bottom = top * hundredths, bottom * 100
        else:
            top, bottom = top * 100, bottom * hundredths
    return Fraction(top, bottom)


def _one_step_mistakes(problem: Chain, rng: Rng) -> list[tuple[str, Fraction]]:
    """Every option has a close neighbor, as often above as below, so the answer's rough size does not settle it."""
    hundredths, forward = problem.links[0]
    miscopied = hundredths + rng.choice((-1, 1)) * (5 if hundredths <= 140 else 10)
    require(miscopied != 100, "the miscopied factor changes nothing")
    chains, inverts = (problem.links, (Link(miscopied, forward),)), rng.coin()

    def answer(wrong: bool, slipped: bool) -> Fraction:
        start = problem.starts[problem.asked ^ (wrong and not inverts)]
        return _follow(start, chains[slipped], (0,) * (wrong and inverts))

    return crossed("operation_inverted" if inverts else "wrong_starting_figure", "factor_miscopied", answer)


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
        "factor_miscopied": "Works with a rate or a percentage that is slightly off.",
        "wrong_starting_figure": "Starts from the other period's figure.",
        **BOTH_MISTAKES,
    }

    def draw(self, rng: Rng, brief: Brief) -> Chain:
        links: tuple[Link, ...] = ()
        for _ in range(brief.level):
            factor = (
                rng.between(110, 250, 5) if brief.type == "rates" else 100 + rng.choice((-1, 1)) * rng.between(5, 40)
            )
            links += (Link(factor, rng.coin()),)
        told = rng.shuffled(range(3)) if brief.level == 3 else tuple(range(brief.level))
        # An order or a price stays much the same from one period to the next.
        span, unit = (brief.ranges["quantity"], 1) if brief.type == "rates" else (brief.ranges["amount"], 10)
        usual = rng.whole(span)
        lower, higher = [usual * (100 + sign * rng.between(2, 8)) // (100 * unit) * unit for sign in (-1, 1)]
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
            return _one_step_mistakes(problem, rng)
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

    def view(self, problem: Chain, part: int) -> Mapping[str, Any]:
        return {"rate": _rate}

    def workings(self, problem: Chain) -> Mapping[str, Any]:
        return {"factors": [Fraction(link.hundredths, 100) for link in problem.links]}
