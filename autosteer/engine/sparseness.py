"""Checks and pilots take fewer questions from levels that cost far more."""

from collections import defaultdict
from collections.abc import Iterable
from typing import Any

from autosteer.engine.bases import Element
from autosteer.engine.entries import Entry, Template

_LAST_FULL_LEVEL = 5


def thinning(element: Element[Any], level: int) -> int:
    """One question in so many is taken, which gives each higher level about the time of the fifth."""
    return int(element.level_growth ** max(0, level - _LAST_FULL_LEVEL))


def thinned(entry: Entry, templates: Iterable[Template]) -> list[Template]:
    """At least one of each level."""
    by_level: dict[int, list[Template]] = defaultdict(list)
    for template in templates:
        by_level[template.level].append(template)
    return [each for level, alike in by_level.items() for each in alike[:: thinning(entry.element, level)]]
