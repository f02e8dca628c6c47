"""Tells when two questions are the same: one story and problem, or one text with the options in any order."""

import hashlib
import re
from collections.abc import Iterable, Sequence
from pathlib import Path

from autosteer.engine.errors import AutosteerError
from autosteer.release.reading import SPLITS, Row, group_parts, read_rows

# After this many repeats running, a template has all but run out of questions.
MOST_REPEATS = 200
_COLUMNS = ("base_id", "question_text", "options", "problem_id")
_FRACTION_OR_WORDS = re.compile(r"""("-?\d+/\d+")|"(?:[^"\\]|\\.)*"?""")
_QUANTITY = re.compile(r"\d[\d/]")


def fingerprints(rows: Sequence[Row]) -> tuple[int, ...]:
    """Two questions that share one of these are the same."""
    content = "\x1f".join(text for row in rows for text in (row["question_text"], *sorted(row["options"])))
    texts = (content, rows[0]["problem_id"]) if rows[0].get("problem_id") else (content,)
    return tuple(map(_hashed, texts))


def problem_mark(problem: str) -> int:
    """The same for a problem's JSON in any story, whatever its names and labels.

    A problem whose numbers all have one digit, as indices do, keeps its words. A syllogism's words are its content, and
    its forms are so few that a test split may use them all.
    """
    numbers = _FRACTION_OR_WORDS.sub(r"\1", problem)
    return _hashed(numbers if _QUANTITY.search(numbers) else problem)


def _hashed(text: str) -> int:
    return int.from_bytes(hashlib.blake2b(text.encode(), digest_size=8).digest())


def stored_fingerprints(folders: Iterable[Path], element: str) -> set[int]:
    found: set[int] = set()
    for folder in folders:
        for split in SPLITS:
            try:
                for rows in group_parts(read_rows(folder, element, split, _COLUMNS)):
                    found.update(fingerprints(rows))
            except (KeyError, TypeError, AttributeError) as error:
                raise AutosteerError(f"{folder} has malformed {element} rows; run `autosteer verify` on it") from error
    return found


def exhausted(element: str, cell: Sequence[object]) -> AutosteerError:
    return AutosteerError(
        f"{element}, cell ({', '.join(map(str, cell))}): {MOST_REPEATS} draws running repeated a question already "
        "taken or excluded; ask for fewer questions"
    )
