from collections.abc import Sequence
from dataclasses import dataclass
from functools import lru_cache
from typing import Any

from autosteer.element import Brief, Level, PairwiseElement, Range, Rng, table


@dataclass(frozen=True)
class Shortlist:
    names: tuple[str, ...]
    attributes: tuple[tuple[int, ...], ...]  # by alternative: a cost, a benefit and perhaps a third attribute


def distinct(rng: Rng, span: Range, count: int) -> tuple[int, ...]:
    low, high, step = map(int, span)
    return rng.sample(range(low, high + 1, step), count)


@lru_cache(maxsize=1)  # each of up to 15 parts repeats it
def attribute_table(names: tuple[str, ...], attributes: tuple[tuple[int, ...], ...], *header: str) -> str:
    """Headings beyond the last attribute are left out."""
    rows: list[tuple[str | int, ...]] = [(name, *row) for name, row in zip(names, attributes, strict=True)]
    return table(header[: len(rows[0])], rows).strip()


class Completeness(PairwiseElement[Shortlist]):
    """Rank every pair of alternatives, or be indifferent, even when each is better in some respect."""

    id = "2.1.a"
    title = "Completeness"
    module = "2.1"
    types = {
        "default": "Each part lists all the alternatives and compares one pair: the first and second listed, "
        "then the first and third, and so on through the pairs in order."
    }
    levels = (
        Level("Three alternatives with two attributes.", count=(3, 3), extra=False),
        Level("Four alternatives with three attributes.", count=(4, 4), extra=True),
        Level("Five or six alternatives with three attributes.", count=(5, 6), extra=True),
    )

    def draw(self, rng: Rng, brief: Brief) -> Shortlist:
        fewest, most = brief.sizes["count"]
        count = rng.between(fewest, most) if fewest < most else most
        # The benefit rises with the cost, so that no alternative dominates another.
        columns: list[Sequence[int]] = [
            sorted(distinct(rng, brief.ranges[name], count)) for name in ("cost", "benefit")
        ]
        if brief.sizes["extra"]:
            columns.append([rng.whole(brief.ranges["extra"]) for _ in range(count)])
        return Shortlist(rng.sample(brief.words["names"], count), rng.shuffled(list(zip(*columns, strict=True))))

    def alternatives(self, problem: Shortlist) -> Sequence[str]:
        return problem.names

    def view(self, problem: Shortlist, part: int) -> dict[str, Any]:
        return super().view(problem, part) | {"attribute_table": attribute_table}
