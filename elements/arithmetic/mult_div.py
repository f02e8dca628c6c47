from collections.abc import Iterable
from dataclasses import dataclass
from fractions import Fraction
from math import prod
from typing import NamedTuple

from autosteer.element import BOTH_MISTAKES, AnswerElement, Brief, Level, Rng, crossed, require


class Link(NamedTuple):
    """How one quantity in the chain relates to the next."""

    hundredths: int
    forward: bool  # whether the later quantity is this multiple of the earlier one, or the earlier of the later

    def factor(self) -> Fraction:
        """What takes the earlier quantity to the later one."""
        return Fraction(self.hundredths, 100) if self.forward else Fraction(100, self.hundredths)

    def inverted(self) -> "Link":
        return Link(self.hundredths, not self.forward)


@dataclass(frozen=True)
class Chain:
    starts: tuple[int, int]  # the first quantity, in two periods
    asked: int  # a period
    links: tuple[Link, ...]
    told: tuple[int, ...]  # the order in which the links are stated


def _follow(start: int, links: Iterable[Link]) -> Fraction:
    return prod((link.factor() for link in links), start=Fraction(start))


def _link(rng: Rng, type: str) -> Link:
    hundredths = rng.between(110, 250, 5) if type == "rates" else 100 + rng.choice((-1, 1)) * rng.between(5, 40)
    return Link(hundredths, rng.coin())


def _one_step_mistakes(problem: Chain, rng: Rng) -> list[tuple[str, Fraction]]:
    """Every option has a close neighbor, as often above as below, so the answer's rough size does not settle it."""
    (link,) = problem.links
    miscopied = link.hundredths + rng.choice((-1, 1)) * (5 if link.hundredths <= 140 else 10)
    require(miscopied != 100, "the miscopied factor changes nothing")
    inverts = rng.coin()

    def answer(wrong: bool, slipped: bool) -> Fraction:
        read = Link(miscopied, link.forward) if slipped else link
        if inverts:
            return _follow(problem.starts[problem.asked], [read.inverted() if wrong else read])
        return _follow(problem.starts[1 - problem.asked if wrong else problem.asked], [read])

    return crossed("operation_inverted" if inverts else "wrong_starting_figure", "factor_miscopied", answer)


def _chain_mistakes(problem: Chain, rng: Rng) -> list[tuple[str, Fraction]]:
    """One step is inverted, and another is dropped or inverted too."""
    first, second = rng.sample(range(len(problem.links)), 2)
    drops = rng.below(3) == 0

    def answer(first_wrong: bool, second_wrong: bool) -> Fraction:
        links = list(problem.links)
        if first_wrong:
            links[first] = links[first].inverted()
        if second_wrong and drops:
            del links[second]
        elif second_wrong:
            links[second] = links[second].inverted()
        return _follow(problem.starts[problem.asked], links)

    return crossed("operation_inverted", "factor_dropped" if drops else "operation_inverted", answer)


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
    levels = (
        Level("One step.", steps=1, shuffled=False),
        Level("Two steps.", steps=2, shuffled=False),
        Level("Three steps, stated in any order.", steps=3, shuffled=True),
    )
    mistakes = {
        "operation_inverted": "Multiplies at a step that calls for dividing, or the reverse.",
        "factor_dropped": "Skips one of the steps.",
        "factor_miscopied": "Works with a rate or a percentage that is slightly off.",
        "wrong_starting_figure": "Starts from the other period's figure.",
        **BOTH_MISTAKES,
    }

    def draw(self, rng: Rng, brief: Brief) -> Chain:
        steps = range(brief.sizes["steps"])
        links = tuple(_link(rng, brief.type) for _ in steps)
        told = rng.shuffled(steps) if brief.sizes["shuffled"] else tuple(steps)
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
        return _one_step_mistakes(problem, rng) if len(problem.links) == 1 else _chain_mistakes(problem, rng)
