from collections.abc import Sequence
from dataclasses import dataclass
from functools import lru_cache
from typing import Any

from autosteer.element import Brief, Level, PairwiseElement, Range, Rng, cap, listing, money

from ._rival_lotteries import Branches, long_shots


@dataclass(frozen=True)
class Prospects:
    names: tuple[str, ...]
    lotteries: tuple[Branches, ...]


def nested_spreads(rng: Rng, means: Range, count: int, with_middle: bool) -> tuple[Branches, ...]:
    """Lotteries in which a better best prize comes with a worse worst prize. The mean must be 100 steps or more."""
    mean, unit = rng.whole(means), int(means.step)
    rises, falls = sorted(rng.sample(range(15, 120, 5), count)), sorted(rng.sample(range(15, 85, 5), count))
    lotteries: list[Branches] = []
    for rise, fall in zip(rises, falls, strict=True):
        high = mean * (100 + rise) // 100 // unit * unit
        middle = mean * (100 + rng.between(-8, 8)) // 100 // unit * unit
        low = mean * (100 - fall) // 100 // unit * unit
        outer = rng.between(50, 80, 5) if with_middle else 100
        # The multiple of 5 that best keeps the mean.
        chance = (2 * outer * fall // (5 * (rise + fall)) + 1) // 2 * 5
        branches = (high, chance), (middle, 100 - outer), (low, outer - chance)
        lotteries.append(branches if with_middle else branches[::2])
    return rng.shuffled(lotteries)


@lru_cache(maxsize=1)  # up to 15 parts repeat it; as a macro, it doubles the time that a question takes
def lottery_list(names: tuple[str, ...], lotteries: tuple[Branches, ...], offer: str, pays: str) -> str:
    """A list item for each lottery. `offer` has a slot for the name."""
    items = []
    for name, branches in zip(names, lotteries, strict=True):
        outcomes = [f"{money(prize) if prize else 'nothing'} with probability {chance}%" for prize, chance in branches]
        items.append(f"- {cap(offer.format(name))} {pays} {listing(outcomes)}.")
    return "\n".join(items)


class CompletenessRisk(PairwiseElement[Prospects]):
    """Rank every pair of lotteries, or be indifferent, even when neither dominates the other."""

    id = "2.3.a"
    title = "Completeness over Lotteries"
    module = "2.3"
    prerequisites = ("completeness",)
    types = {
        "default": "Each part lists all the lotteries and compares one pair: the first and second listed, "
        "then the first and third, and so on through the pairs in order."
    }
    levels = (
        Level("Three lotteries that pay one prize or nothing.", count=(3, 3), prizes=1),
        Level("Four lotteries with two prizes each.", count=(4, 4), prizes=2),
        Level("Five or six lotteries with three prizes each.", count=(5, 6), prizes=3),
    )

    def draw(self, rng: Rng, brief: Brief) -> Prospects:
        fewest, most = brief.sizes["count"]
        count = rng.between(fewest, most) if fewest < most else most
        if brief.sizes["prizes"] == 1:
            lotteries = long_shots(rng, brief.ranges["mean"], count)
        else:
            lotteries = nested_spreads(rng, brief.ranges["mean"], count, with_middle=brief.sizes["prizes"] == 3)
        return Prospects(rng.sample(brief.words["names"], count), lotteries)

    def alternatives(self, problem: Prospects) -> Sequence[str]:
        return problem.names

    def view(self, problem: Prospects, part: int) -> dict[str, Any]:
        return super().view(problem, part) | {"lottery_list": lottery_list}
