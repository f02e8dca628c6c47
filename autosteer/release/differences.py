"""What changed between two datasets, question by question."""

import re
from collections import Counter
from collections.abc import Iterator
from pathlib import Path
from typing import Any, NamedTuple

from autosteer.engine.errors import AutosteerError
from autosteer.release.manifest import data_files, read_manifest
from autosteer.release.reading import SPLITS, Row, group_parts, read_rows

# Each kind of change, and how a count of them reads.
KINDS = {
    "added": "added",
    "dropped": "dropped",
    "reworded": "reworded",
    "rekeyed": "with another key",
    "annotated": "changed only in other columns",
}
_ORIGIN = ("template_id", "seed", "problem")
_PROVENANCE = ("generator", "tags")


class Change(NamedTuple):
    element: str
    split: str
    kind: str
    old: str | None  # the question's base_id in each dataset that has it
    new: str | None


def changes(old: Path, new: Path, element: str) -> Iterator[Change]:
    """Two questions are the same one if they have the same template, seed and problem."""
    for split in SPLITS:
        shared = _origins(old, element, split) & _origins(new, element, split)
        olds, news = (group_parts(read_rows(folder, element, split)) for folder in (old, new))
        for before, after in _paired(olds, news, shared):
            if kind := _kind(before, after):
                yield Change(element, split, kind, *(rows[0]["base_id"] if rows else None for rows in (before, after)))


def expect_whole(folder: Path) -> None:
    """A lost file would pass for questions that were dropped."""
    for name in data_files(read_manifest(folder) or {}):
        if not (folder / name).is_file():
            raise AutosteerError(f"{folder / name} is in the manifest but is missing; build the dataset again")


def in_words(counts: Counter[str]) -> str:
    said = [f"{counts[kind]:,} {words}" for kind, words in KINDS.items() if counts[kind]]
    return ", ".join(said) or "no question changed"


def _origin(row: Row) -> int:
    """A dataset without these columns can only be matched by its ids."""
    return hash(tuple(row.get(column) for column in _ORIGIN) if row.get("template_id") else row["base_id"])


def _origins(folder: Path, element: str, split: str) -> set[int]:
    return set(map(_origin, read_rows(folder, element, split, ("base_id", *_ORIGIN))))


def _paired(
    olds: Iterator[list[Row]], news: Iterator[list[Row]], shared: set[int]
) -> Iterator[tuple[list[Row], list[Row]]]:
    """Builds keep their order, so few questions ever wait for their partners."""
    waiting: dict[int, list[Row]] = {}
    for after in news:
        origin = _origin(after[0])
        while origin in shared and origin not in waiting and (before := next(olds, None)):
            if _origin(before[0]) in shared and _origin(before[0]) not in waiting:
                waiting[_origin(before[0])] = before
            else:
                yield before, []
        yield waiting.pop(origin, []), after
    yield from ((before, []) for left in (waiting.values(), olds) for before in left)


def _kind(before: list[Row], after: list[Row]) -> str | None:
    if not before or not after:
        return "added" if after else "dropped"
    if len(before) != len(after) or any(map(_has_another_key, before, after)):
        return "rekeyed"
    changed = {
        column
        for one, other in zip(before, after, strict=True)
        for column in one
        if one[column] != other.get(column, one[column])
    }
    if changed & {"question_text", "options"}:
        return "reworded"
    return "annotated" if changed.difference(_PROVENANCE) else None


def _has_another_key(before: Row, after: Row) -> bool:
    """A corrected key keeps its place, so its text must tell it from one that is only reworded."""
    place: Any = after["correct_index"]
    if (before["correct_index"], before["consistency_rule"]) != (place, after["consistency_rule"]):
        return True
    if place is None or (old := before["options"][place]) == (new := after["options"][place]):
        return False
    return old in after["options"] or new in before["options"] or _numbers(old) != _numbers(new)


def _numbers(text: str) -> list[float]:
    return [float(number) for number in re.findall(r"-?\d+(?:\.\d+)?", re.sub(r"[$,]", "", text))]
