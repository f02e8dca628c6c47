"""Values, turns and bundles as text. Jinja's loops would take longer than solving the problem."""

from collections.abc import Sequence
from functools import cache

from autosteer.element import cap, headed


@cache
def sections(count: int) -> tuple[str, ...]:
    return tuple([f"section {place + 1}" for place in range(count)])


def value_table(heading: str, cast: Sequence[str], goods: Sequence[str], values: Sequence[Sequence[int]]) -> str:
    """A row for each good and a column for each person. Values are below 1,000, so they need no commas."""
    line = "| {} |" + " {} |" * len(cast)
    return headed((heading, *cast), map(line.format, map(cap, goods), *values))


def in_turn(cast: Sequence[str], turns: Sequence[int]) -> str:
    return ", ".join([cast[person] for person in turns])


def bundles(cast: Sequence[str], items: Sequence[str], owners: Sequence[int]) -> str:
    """A line for what each person gets."""
    held: list[list[str]] = [[] for _ in cast]
    for item, owner in zip(items, owners, strict=True):
        held[owner].append(item)
    return "\n".join([f"- {cast[owner]} gets the {' and the '.join(own)}." for owner, own in enumerate(held)])
