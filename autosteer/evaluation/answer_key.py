"""What scoring needs from a dataset, held compactly enough for a million questions."""

import hashlib
import sys
from dataclasses import dataclass
from functools import cache
from pathlib import Path
from typing import NamedTuple

from autosteer.engine.arguments import Folder, Names
from autosteer.engine.errors import AutosteerError
from autosteer.evaluation.reward import chance
from autosteer.release.manifest import dataset_digest, file_hash, mismatched_files, read_manifest
from autosteer.release.reading import Row, chosen_elements, data_file, group_parts, read_rows
from autosteer.release.sources import open_dataset

_COLUMNS = [
    *("question_id", "base_id", "template_id", "options", "option_roles", "correct_index", "consistency_rule"),
    *("setting", "module", "grading", "type", "domain", "difficulty", "perspective", "tags"),
]
_BETWEEN = "\x1f"


class Traits(NamedTuple):
    element: str
    setting: str
    module: str
    grading: str
    type: str
    domain: str
    level: str
    perspective: str
    story: str


@dataclass(slots=True, eq=False)
class KeyedPart:
    id: str
    joined_options: str  # one string takes a third of the memory of a tuple of them
    key: int | None
    roles: tuple[str, ...] | None

    @property
    def options(self) -> list[str]:
        return self.joined_options.split(_BETWEEN)


@dataclass(slots=True, eq=False)
class KeyedQuestion:
    traits: Traits
    parts: tuple[KeyedPart, ...]
    rule: str | None
    chance: float


class AnswerKey:
    def __init__(self, data: Folder | None, elements: Names = (), benchmark: Names = ()) -> None:
        self.folder, self.elements = open_dataset(data, elements, benchmark)
        self.is_filtered = bool(elements) or self.elements != chosen_elements(self.folder, ())
        self.by_element = {
            name: [
                _question(self.folder, name, rows)
                for rows in group_parts(read_rows(self.folder, name, columns=_COLUMNS))
            ]
            for name in self.elements
        }
        self.questions = [question for questions in self.by_element.values() for question in questions]
        self.parts = {part.id: part for question in self.questions for part in question.parts}

    def digest(self) -> str:
        """The manifest's digest of the rows, or without a manifest that fits, a hash of the test files."""
        manifest, names = read_manifest(self.folder), chosen_elements(self.folder, ())
        if manifest and all(n in manifest and not mismatched_files(self.folder, n, manifest[n]) for n in names):
            return dataset_digest(manifest)
        hashes = "".join(file_hash(self.folder / data_file(name, "test")) for name in names)
        return hashlib.sha256(hashes.encode()).hexdigest()[:16]


@cache
def _shared(value: tuple[str, ...]) -> tuple[str, ...]:
    return value


_traits = cache(Traits)


def story_of(row: Row) -> str:
    """The published dataset has no story tags. Its templates are the nearest thing."""
    return str(next((tag for tag in row["tags"] or () if tag.startswith("story:")), row["template_id"]))


def _question(folder: Path, element: str, rows: list[Row]) -> KeyedQuestion:
    try:
        first = rows[0]
        described = (first[name] for name in ("setting", "module", "grading", "type", "domain", "difficulty"))
        traits = _traits(element, *map(str, described), first["perspective"] or "none", story_of(first))
        parts = tuple(
            KeyedPart(
                row["question_id"],
                _BETWEEN.join(row["options"]),
                row["correct_index"],
                _shared(tuple(row["option_roles"])) if row.get("option_roles") else None,
            )
            for row in rows
        )
        rule = sys.intern(first["consistency_rule"]) if first["grading"] == "consistency" else None
        return KeyedQuestion(traits, parts, rule, chance([len(row["options"]) for row in rows], rule))
    except (KeyError, TypeError) as error:
        raise AutosteerError(f"{folder} has malformed {element} rows; run `autosteer verify` on it") from error
