"""What scoring needs from a dataset, held compactly enough for a million questions."""

import hashlib
import sys
from dataclasses import dataclass
from functools import cache, cached_property, lru_cache
from pathlib import Path
from typing import Any, NamedTuple

from autosteer.engine.arguments import Folder, Folders, Names, as_paths
from autosteer.engine.catalog import Catalog, load_catalog
from autosteer.engine.errors import AutosteerError
from autosteer.evaluation.forms.asking import Asking, LeftOut
from autosteer.evaluation.forms.variants import other_variants
from autosteer.evaluation.forms.views import view
from autosteer.evaluation.reward import chance
from autosteer.release.manifest import dataset_digest, file_hash, mismatched_files, read_manifest
from autosteer.release.reading import Row, chosen_elements, data_file, group_parts, read_rows
from autosteer.release.selection import select

AS_STORED = Asking()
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
    element: str
    joined_options: str  # one string takes a third of the memory of a tuple of them
    key: int | None
    roles: tuple[str, ...] | None
    tags: tuple[str, ...]
    asking: Asking = AS_STORED
    free: str | None = None  # how to read an answer that is given without the options
    stored_places: tuple[int, ...] | None = None  # of the options, if they were moved

    @property
    def options(self) -> list[str]:
        return self.joined_options.split(_BETWEEN)


@dataclass(slots=True, eq=False)
class KeyedQuestion:
    traits: Traits
    parts: tuple[KeyedPart, ...]
    rule: str | None
    chance: float
    stored: "KeyedQuestion | None" = None  # if this is a view of it


class AnswerKey:
    """The chosen questions as they are stored. A view is made when it is first needed, and is then the same object."""

    def __init__(
        self, data: Folder | None, elements: Names = (), benchmark: Names = (), *, packs: Folders = (), **selected: Any
    ) -> None:
        selection = select(data, elements=elements, benchmark=benchmark, packs=packs, **selected)
        self.folder, self.elements = selection.folder, selection.elements
        self._is_filtered = bool(elements) or self.elements != chosen_elements(self.folder, ())
        self._packs = as_paths(packs)
        if self._packs:
            load_catalog(self._packs)  # a mistyped pack is an error even if no view needs it
        self._views: dict[tuple[KeyedQuestion, Asking], KeyedQuestion | str] = {}
        self._variants: dict[tuple[KeyedQuestion, str, str], list[KeyedQuestion]] = {}
        # Whole rows are large, so only one element's are held. Ask for views element by element.
        self._rows_of = lru_cache(maxsize=1)(self._read_whole_rows)
        self._passed_over: set[str] = set()
        self.by_element: dict[str, list[KeyedQuestion]] = {name: [] for name in self.elements}
        for name, questions in self.by_element.items():
            for rows in group_parts(read_rows(self.folder, name, columns=_COLUMNS)):
                if selection.has(rows[0]):
                    questions.append(_question(self.folder, name, rows))
                else:
                    self._passed_over.update(row["question_id"] for row in rows)
        self.questions = [question for questions in self.by_element.values() for question in questions]
        self.parts = {part.id: part for question in self.questions for part in question.parts}

    @cached_property
    def question_of(self) -> dict[str, KeyedQuestion]:
        """By the id of any part."""
        return {part.id: question for question in self.questions for part in question.parts}

    def passes_over(self, stored_id: str) -> bool:
        """Whether the selection leaves the row out on purpose."""
        is_of_another_element = self._is_filtered and stored_id.partition("/")[0] not in self.by_element
        return is_of_another_element or stored_id in self._passed_over

    def viewed(self, question: KeyedQuestion, asking: Asking) -> KeyedQuestion | str:
        """The view, or why there is none."""
        if asking == AS_STORED:
            return question
        if (question, asking) not in self._views:
            try:
                rows = self.rows(question, asking)
                self._views[question, asking] = _view(self.folder, question, rows, asking)
            except LeftOut as reason:
                self._views[question, asking] = str(reason)
        return self._views[question, asking]

    def other_variants(self, question: KeyedQuestion, form: str, variation: str) -> list[KeyedQuestion]:
        """Empty if the variation leaves the question out."""
        if (question, form, variation) not in self._variants:
            try:
                names = other_variants(self._stored_rows(question), variation, self._catalog)
            except LeftOut:
                names = []
            views = [self.viewed(question, Asking(form, variation, name)) for name in names]
            whole = [each for each in views if isinstance(each, KeyedQuestion)]
            self._variants[question, form, variation] = whole if whole == views else []
        return self._variants[question, form, variation]

    def rows(self, question: KeyedQuestion, asking: Asking) -> list[Row]:
        """With every column. Raises `LeftOut`."""
        return view(self._stored_rows(question), asking, self._catalog)

    @cached_property
    def _catalog(self) -> Catalog:
        return load_catalog(self._packs)

    def _stored_rows(self, question: KeyedQuestion) -> list[Row]:
        return self._rows_of(question.traits.element)[question.parts[0].id]

    def _read_whole_rows(self, element: str) -> dict[str, list[Row]]:
        return {rows[0]["question_id"]: rows for rows in group_parts(read_rows(self.folder, element))}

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


def _view(folder: Path, stored: KeyedQuestion, rows: list[Row], asking: Asking) -> KeyedQuestion:
    question = _question(folder, stored.traits.element, rows)
    question.stored = stored
    for part, row in zip(question.parts, rows, strict=True):
        part.asking, part.free = asking, row["free"]
        part.stored_places = tuple(row["stored_places"]) if "stored_places" in row else None
        if part.free:
            question.chance = 0.0
    return question


def _question(folder: Path, element: str, rows: list[Row]) -> KeyedQuestion:
    try:
        first = rows[0]
        described = (first[name] for name in ("setting", "module", "grading", "type", "domain", "difficulty"))
        names = ("unknown" if value is None else str(value) for value in described)
        traits = _traits(element, *names, first["perspective"] or "none", story_of(first))
        parts = tuple(
            KeyedPart(
                row["question_id"],
                element,
                _BETWEEN.join(row["options"]),
                row["correct_index"],
                _shared(tuple(row["option_roles"])) if row.get("option_roles") else None,
                _shared(tuple(filter(None, row["tags"] or ()))),
            )
            for row in rows
        )
        rule = sys.intern(first["consistency_rule"]) if first["grading"] == "consistency" else None
        return KeyedQuestion(traits, parts, rule, chance([len(row["options"]) for row in rows], rule))
    except (KeyError, TypeError) as error:
        raise AutosteerError(f"{folder} has malformed {element} rows; run `autosteer verify` on it") from error
