"""Runs every property on one element, without a test framework, so that it works on a user's pack."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from autosteer.catalog import Entry
from autosteer.errors import AutosteerError
from autosteer.quality.design import design_faults
from autosteer.quality.properties import completeness_faults, question_faults, rendering_faults, sample_faults
from autosteer.release.plan import Plan


class Depth(NamedTuple):
    """How many questions are drawn, solved by both routes, and searched for hidden values."""

    drawn: int
    solved: int
    searched: int


QUICK = Depth(drawn=2_000, solved=150, searched=24)
DEEP = Depth(drawn=20_000, solved=1_000, searched=100)


def element_faults(entry: Entry, depth: Depth, seed: int = 0) -> list[str]:
    """The first fault of each kind."""
    first_of_kind: dict[str, str] = {}
    try:
        for fault in _all_faults(entry, depth, seed):
            first_of_kind.setdefault(re.split(r": |\(`|\d", fault)[0], fault)
    except AutosteerError as error:
        first_of_kind["error"] = str(error)
    return list(first_of_kind.values())


def _all_faults(entry: Entry, depth: Depth, seed: int) -> Iterator[str]:
    yield from design_faults(entry)
    yield from rendering_faults(entry)
    plan = Plan(entry, seed, "check", entry.templates.values())
    for position in range(depth.solved):
        yield from question_faults(entry, *plan.place(position))
    for position in range(depth.searched):
        yield from completeness_faults(entry, *plan.place(position))
    yield from sample_faults(entry, depth.drawn, seed)
