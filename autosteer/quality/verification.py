"""Checks a dataset: its files, the format of every row, every key by the second route, and regeneration."""

import hashlib
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import partial
from pathlib import Path
from typing import NamedTuple

import pyarrow as pa
import pyarrow.parquet as pq

from autosteer.engine.arguments import Folder, Folders, as_paths, whole_number
from autosteer.engine.catalog import Catalog, load_catalog
from autosteer.engine.errors import AutosteerError
from autosteer.engine.filling import fill
from autosteer.engine.problems import from_json
from autosteer.engine.question import hash_parts
from autosteer.engine.second_route import disagreement
from autosteer.engine.telling import Telling
from autosteer.quality.stored import difference, is_other_version, is_ours
from autosteer.release.batches import question_digest
from autosteer.release.manifest import DOCUMENTS, ElementRecord, mismatched_files, read_manifest
from autosteer.release.reading import SPLITS, Row, data_file, group_parts, read_rows, stored_elements
from autosteer.release.repeats import fingerprints
from autosteer.release.schema import PUBLISHED_COLUMNS, SCHEMA
from autosteer.release.validate import format_faults
from autosteer.release.workers import worker_map


class Fault(NamedTuple):
    where: str  # a question's id or a file
    what: str


@dataclass(frozen=True)
class VerifyReport:
    questions: int
    faults: tuple[Fault, ...]
    skipped: tuple[str, ...]  # each check that could not be run, and why

    @property
    def passed(self) -> bool:
        return not self.faults


def verify(folder: Folder = "steer", *, packs: Folders = (), workers: int = 1) -> VerifyReport:
    """More than one worker spawns processes, so a script must then call this under `if __name__ == "__main__":`."""
    folder, roots = Path(folder), as_paths(packs)
    load_catalog(roots)
    faults, skipped = [], []
    try:
        manifest = read_manifest(folder)
        if manifest is None:
            skipped.append("file hashes and sizes: there is no manifest")
    except AutosteerError as error:
        manifest = None
        faults.append(Fault("manifest.json", str(error)))
    present = {path.parent.name for path in folder.glob(data_file("*", "*"))}
    names = sorted({*manifest, *present}) if manifest else stored_elements(folder)
    faults += [
        Fault(f"data/{name}", "it is not in the manifest") for name in names if manifest and name not in manifest
    ]
    faults += [Fault(name, "it is missing") for name in DOCUMENTS if manifest and not (folder / name).is_file()]
    jobs = [(name, (manifest or {}).get(name)) for name in names]
    with worker_map(min(whole_number("workers", workers, least=1), len(names) // 2)) as run:
        checks = list(run(partial(_check_element, folder, roots), jobs))
    reasons = sum((check.skipped for check in checks), Counter[str]())
    return VerifyReport(
        questions=sum(check.questions for check in checks),
        faults=(*faults, *(fault for check in checks for fault in check.faults)),
        skipped=(*skipped, *(f"{reason} ({count:,} questions)" for reason, count in reasons.items())),
    )


class _Findings(NamedTuple):
    questions: int
    faults: list[Fault]
    skipped: Counter[str]


def _check_element(folder: Path, packs: Sequence[Path], job: tuple[str, ElementRecord | None]) -> _Findings:
    element, record = job
    mismatched = mismatched_files(folder, element, record) if record else []
    faults = [Fault(name, "it is missing or does not match its hash in the manifest") for name in mismatched]
    check = _QuestionCheck(element, load_catalog(packs))
    for split in SPLITS:
        name = data_file(element, split)
        if not (folder / name).exists():
            continue
        questions, digest = 0, hashlib.sha256()
        try:
            _expect_schema(folder / name)
            for rows in group_parts(read_rows(folder, element, split)):
                questions += 1
                digest.update(question_digest(rows))
                faults += [Fault(str(rows[0]["question_id"]), what) for what in check.faults(split, rows)]
        except AutosteerError as error:
            faults.append(Fault(name, str(error)))
            continue
        stated = record.splits.get(split) if record else None
        if not questions:
            faults.append(Fault(name, "it has no rows"))
        elif record and not (stated and (stated.questions, stated.digest) == (questions, digest.hexdigest())):
            faults.append(Fault(name, f"its {questions:,} questions are not those that the manifest describes"))
    for names, count in check.without_pack.items():
        faults.append(Fault(f"data/{element}", f"{count:,} questions need the pack {names}; give it with --pack"))
    return _Findings(check.questions, faults, check.skipped)


def _expect_schema(path: Path) -> None:
    try:
        schema = pq.read_schema(path)
    except (pa.ArrowException, OSError) as error:
        raise AutosteerError(f"it is not a whole Parquet file: {' '.join(str(error).split())}") from error
    if schema.names[: len(PUBLISHED_COLUMNS)] != PUBLISHED_COLUMNS:
        raise AutosteerError("its first twenty columns are not those of the format, in order")
    for field in schema:
        if field.name in SCHEMA.names and field.type != SCHEMA.field(field.name).type:
            raise AutosteerError(f"its column {field.name} is {field.type}, not {SCHEMA.field(field.name).type}")


def _pack_names(tags: Sequence[str]) -> list[str]:
    return [tag.removeprefix("pack:") for tag in tags if tag.startswith("pack:")]


class _QuestionCheck:
    """Sees one element's questions, the test split's first."""

    def __init__(self, element: str, catalog: Catalog) -> None:
        self.questions = 0
        self.skipped: Counter[str] = Counter()
        self.without_pack: Counter[str] = Counter()
        self._element = element
        self._catalog = catalog
        self._seen: dict[str, set[int]] = {split: set() for split in SPLITS}
        self._test_sources: set[str] = set()

    def faults(self, split: str, rows: Sequence[Row]) -> Iterator[str]:
        self.questions += 1
        if malformed := format_faults(self._element, rows):
            yield from malformed
            return
        yield from self._repeat_faults(split, rows)
        if not is_ours(rows[0]):
            self.skipped["keys and regeneration: autosteer did not make these rows"] += 1
            return
        if hash_parts((row["question_text"], row["options"]) for row in rows) != rows[0]["base_id"]:
            yield "its text or options are not those that its id was hashed from"
        if _pack_names(rows[0]["tags"]) and (packs := self._packs_lacking(rows[0])):
            self.without_pack[packs] += 1
            return
        try:
            yield from self._engine_faults(rows)
        except AutosteerError as error:
            if is_other_version(rows[0]):
                self.skipped[f"keys and regeneration: this version cannot read rows of {rows[0]['generator']}"] += 1
            else:
                yield str(error)

    def _packs_lacking(self, row: Row) -> str:
        """The packs that a row names, if no pack given has its story. A built-in one of the same id won't do."""
        if self._element in self._catalog:
            template = self._catalog.entry(self._element).templates.get(row["template_id"])
            if template and _pack_names(template.story.tags):
                return ""
        return " and ".join(_pack_names(row["tags"]))

    def _repeat_faults(self, split: str, rows: Sequence[Row]) -> Iterator[str]:
        marks = fingerprints(rows)
        for earlier, seen in self._seen.items():
            if not seen.isdisjoint(marks):
                yield "it repeats an earlier question" if earlier == split else "it is in both few_shot and test"
        self._seen[split].update(marks)
        sources = {rows[0]["template_id"], *(tag for tag in rows[0]["tags"] if tag.startswith("story:"))}
        if split == "test":
            self._test_sources |= sources
        elif sources & self._test_sources:
            yield "this few_shot question has a template or story that test uses"

    def _engine_faults(self, rows: Sequence[Row]) -> Iterator[str]:
        first = rows[0]
        entry = self._catalog.entry(self._element)
        template = entry.template(first["template_id"])
        differs = difference(rows, fill(entry, template, first["seed"]).question)
        excused = bool(differs) and is_other_version(first)
        if excused:
            self.skipped[f"regeneration, and keys whose wording has changed: made by {first['generator']}"] += 1
        elif differs:
            yield differs
        if "problem" not in first or (first["grading"] == "consistency" and "option_roles" not in first):
            self.skipped["the second route: there is no `problem` or `option_roles` column"] += 1
            return
        if first["grading"] != entry.element.grading(template.type):
            raise AutosteerError("its grading is not that of its type")
        try:
            problem = from_json(entry.element, first["problem"])
        except ValueError as error:
            raise AutosteerError(f"its problem cannot be read: {error}") from error
        if fault := disagreement(Telling(entry, template, first["seed"], problem), rows, reworded=excused):
            yield fault
