"""Carries a maintainer's edits from one card to the next, by a three-way merge of their lines.

A card records a short hash of each line that a build wrote. Whatever else it holds is the maintainer's.
"""

import re
from collections.abc import Sequence
from difflib import SequenceMatcher
from zlib import crc32

from autosteer.engine.expecting import expect

# A line, with the blank lines before it.
_LINE = re.compile(r"\s*\S.*")
_RECORD = re.compile(r"^<!-- autosteer:(\w+) ([0-9a-f ]*)-->\n?", re.MULTILINE)
_MOST_LINES = 5_000
# A longer run of our lines that is gone was deleted rather than reworded, and comes back.
_LONGEST_REWORDING = 8


def hashes(text: str) -> list[str]:
    return [f"{crc32(line.strip().encode()) >> 12:05x}" for line in _LINE.findall(text)]


def record(kind: str, line_hashes: Sequence[str]) -> str:
    """A comment, which the Hub doesn't show."""
    return f"<!-- autosteer:{kind} {' '.join(line_hashes)} -->\n"


def split_records(text: str) -> tuple[str, dict[str, list[str]]]:
    """The text without its records, and those by kind."""
    expect(len(_LINE.findall(text.rstrip())) <= _MOST_LINES, f"it is over the limit of {_MOST_LINES:,} lines")
    return _RECORD.sub("", text).strip("\n").rstrip(), {kind: found.split() for kind, found in _RECORD.findall(text)}


def with_edits(fresh: str, edited: str, base: Sequence[str]) -> str:
    """`base` has the hashes of what `edited` was made from. A reworded line goes unless `fresh` changes it too."""
    lines, own = _LINE.findall(f"\n\n{fresh}"), _LINE.findall(f"\n\n{edited}")
    places: list[int] = []  # for each line of the base, where it stands in `fresh`
    unchanged: set[int] = set()
    for tag, start, end, fresh_start, fresh_end in _changes(base, hashes(fresh)):
        places += [min(fresh_start + offset, fresh_end) for offset in range(end - start)]
        unchanged.update(range(start, end) if tag == "equal" else ())
    places.append(len(lines))
    inserted = [""] * (len(lines) + 1)
    for tag, start, end, own_start, own_end in _changes(base, hashes(edited)):
        added = "".join(own[own_start:own_end])
        if tag != "equal" and f"\n{added.strip()}\n" not in f"\n{fresh}\n" and added:
            inserted[places[start]] += added
            for place in unchanged.intersection(range(start, end) if end - start <= _LONGEST_REWORDING else ()):
                lines[places[place]] = ""
            if end in unchanged:
                lines[places[end]] = own[own_end]  # with the blank lines that now stand before it
    return "".join(before + line for before, line in zip(inserted, [*lines, ""], strict=True)).strip("\n")


def _changes(before: Sequence[str], after: Sequence[str]) -> Sequence[tuple[str, int, int, int, int]]:
    return SequenceMatcher(None, before, after, autojunk=False).get_opcodes()
