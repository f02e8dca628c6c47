from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

from autosteer.element import Brief, PairwiseElement, Range, Rng

from ._shortlists import attribute_table


@dataclass(frozen=True)
class Shortlist:
    names: tuple[str, ...]
    attributes: tuple[tuple[int, ...], ...]  # by alternative: a cost, a benefit and perhaps a third attribute


def distinct(rng: Rng, span: Range, count: int) -> tuple[int, ...]:
    low, high, step = map(int, span)
    return rng.sample(range(low, high + 1, step), count)


class Completeness(PairwiseElement[Shortlist]):
    """Rank every pair of alternatives, or be indifferent, even when each is better in some respect."""

    id = "2.1.a"
    title = "Completeness"
    module = "2.1"
    types = {
        "default": "Each part lists all the alternatives and compares one pair: part 0 the first and second listed, "
        "part 1 the first and third, and so on through the pairs in order."
    }
    levels = (
        "Three alternatives with two attributes.",
        "Four alternatives with three attributes.",
        "Five or six alternatives with three attributes.",
    )

    def draw(self, rng: Rng, brief: Brief) -> Shortlist:
        count = rng.between(5, 6) if brief.level == 3 else brief.level + 2
        # The benefit rises with the cost, so that no alternative dominates another.
        columns: list[Sequence[int]] = [
            sorted(distinct(rng, brief.ranges[name], count)) for name in ("cost", "benefit")
        ]
        if brief.level > 1:
            columns.append([rng.whole(brief.ranges["extra"]) for _ in range(count)])
        return Shortlist(rng.sample(brief.words["names"], count), rng.shuffled(list(zip(*columns, strict=True))))

    def alternatives(self, problem: Shortlist) -> Sequence[str]:
        return problem.names

    def view(self, problem: Shortlist, part: int) -> dict[str, Any]:
        names = super().view(problem, part)
        names["attribute_table"] = attribute_table
        return names
