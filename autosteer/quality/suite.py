"""Runs every property on one element, without a test framework, so that it works on a user's pack."""

import re
from collections.abc import Iterator
from itertools import islice
from typing import NamedTuple

from autosteer.engine.entries import Entry
from autosteer.engine.errors import AutosteerError
from autosteer.engine.plan import Plan
from autosteer.engine.version import is_earlier
from autosteer.quality.design import design_faults
from autosteer.quality.properties import (
    completeness_faults,
    fixed_key_faults,
    question_faults,
    rendering_faults,
    sample_faults,
)
from autosteer.quality.shared_routes import shared_route_faults
from autosteer.quality.shortcuts import heuristic_faults, missing_rules, undocumented_rules, unsuited_stories


class Depth(NamedTuple):
    """How many questions are drawn, solved by both routes, and searched for hidden values."""

    drawn: int
    solved: int
    searched: int


QUICK = Depth(drawn=2_000, solved=150, searched=24)
DEEP = Depth(drawn=20_000, solved=1_000, searched=100)


class Findings(NamedTuple):
    """The first of each kind."""

    faults: list[str]
    warnings: list[str]  # advice, and what checks find that are newer than one of the element's packs


# Each check that came after the first release, with the version that brought it.
_LATER_CHECKS = dict.fromkeys(
    (shared_route_faults, fixed_key_faults, undocumented_rules, unsuited_stories, heuristic_faults), "0.2.0"
)


def check_element(entry: Entry, depth: Depth, seed: int = 0) -> Findings:
    findings = Findings(_first_of_each_kind(_first_release_faults(entry, depth, seed)), list(missing_rules(entry)))
    for check, since in _LATER_CHECKS.items():
        found = [fault for fault in _first_of_each_kind(check(entry, seed)) if fault not in findings.faults]
        is_newer = any(is_earlier(pack.written_for, since) for pack in entry.packs)
        (findings.warnings if is_newer else findings.faults).extend(found)
    return findings


def _first_of_each_kind(faults: Iterator[str]) -> list[str]:
    first_of_kind: dict[str, str] = {}
    try:
        for fault in faults:
            first_of_kind.setdefault(re.split(r": |\(`|\d", fault)[0], fault)
    except AutosteerError as error:
        first_of_kind["error"] = str(error)
    return list(first_of_kind.values())


def _first_release_faults(entry: Entry, depth: Depth, seed: int) -> Iterator[str]:
    yield from design_faults(entry)
    yield from rendering_faults(entry)
    plan = Plan(entry, seed, "check", entry.templates.values())
    for check, size in ((question_faults, depth.solved), (completeness_faults, depth.searched)):
        for template, seeds in map(plan.place, islice(plan.sparse_positions(), size)):
            yield from check(entry, template, next(seeds))
    yield from sample_faults(entry, depth.drawn, seed)
