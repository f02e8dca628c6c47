"""Carries a maintainer's edits from one card to the next, by a three-way merge of their blocks.

A card records a short hash of each block that a build wrote. Whatever else it holds is the maintainer's.
"""

import re
from collections.abc import Collection, Sequence
from difflib import SequenceMatcher
from zlib import crc32

from autosteer.engine.expecting import expect

# With the blank lines before it: fenced code, a heading, a table's row, or else a list's item or a paragraph.
_BLOCK = re.compile(r"\s*(?:```(?s:.*?)(?:\n *```|\Z).*|[#|].*|\S.*(?:\n(?!```|[#|]|- |[ \t]*(?:\n|\Z)).*)*)")
_RECORD = re.compile(r"^<!-- autosteer:(\w+) ([0-9a-f ]*)-->\n?", re.MULTILINE)
_MOST_LINES = 5_000
# A longer run of our blocks that is gone was deleted rather than reworded, and comes back.
_LONGEST_REWORDING = 8


def hashes(text: str) -> list[str]:
    return list(map(_hash, _blocks(text)))


def record(kind: str, block_hashes: Sequence[str]) -> str:
    """A comment, which the Hub doesn't show."""
    return f"<!-- autosteer:{kind} {' '.join(block_hashes)} -->\n"


def split_records(text: str) -> tuple[str, dict[str, list[str]]]:
    """The text without its records, and those by kind."""
    expect(text.count("\n") <= _MOST_LINES, f"it is over the limit of {_MOST_LINES:,} lines")
    return _RECORD.sub("", text).strip("\n").rstrip(), {kind: found.split() for kind, found in _RECORD.findall(text)}


def with_edits(fresh: str, edited: str, base: Sequence[str], present: Collection[str] = ()) -> str:
    """`base` has the hashes of what `edited` was made from, and `present` those of edits that `fresh` already has.

    A block that was reworded goes, unless `fresh` changes it too.
    """
    blocks, own = _blocks(fresh), _blocks(edited)
    places: list[int] = []  # for each block of the base, where it stands in `fresh`
    unchanged: set[int] = set()
    for tag, start, end, fresh_start, fresh_end in _changes(base, hashes(fresh)):
        places += [min(fresh_start + offset, fresh_end) for offset in range(end - start)]
        unchanged.update(range(start, end) if tag == "equal" else ())
    places.append(len(blocks))
    inserted = [""] * (len(blocks) + 1)
    for tag, start, end, own_start, own_end in _changes(base, hashes(edited)):
        added = "".join(block for block in own[own_start:own_end] if _hash(block) not in present)
        if tag != "equal" and added:
            inserted[places[start]] += added
            for place in unchanged.intersection(range(start, end) if end - start <= _LONGEST_REWORDING else ()):
                blocks[places[place]] = ""
            if end in unchanged:
                blocks[places[end]] = own[own_end]  # with the blank lines that now stand before it
    return "".join(before + block for before, block in zip(inserted, [*blocks, ""], strict=True)).strip("\n")


def _blocks(text: str) -> list[str]:
    return _BLOCK.findall(f"\n\n{text}".rstrip())


def _hash(block: str) -> str:
    return f"{crc32(block.strip().encode()) >> 12:05x}"


def _changes(before: Sequence[str], after: Sequence[str]) -> Sequence[tuple[str, int, int, int, int]]:
    return SequenceMatcher(None, before, after, autojunk=False).get_opcodes()
