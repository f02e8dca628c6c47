"""Checks a dataset: its files, the format of every row, every key by the second route, and regeneration."""

import hashlib
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from functools import partial
from pathlib import Path
from typing import NamedTuple

from autosteer.engine.arguments import Folder, Folders, as_paths, whole_number
from autosteer.engine.catalog import load_catalog
from autosteer.engine.errors import AutosteerError
from autosteer.engine.halves import half_tagged
from autosteer.quality.question_check import QuestionCheck
from autosteer.release.batches import question_digest
from autosteer.release.descriptions import read_descriptions
from autosteer.release.manifest import DOCUMENTS, ElementRecord, mismatched_files, read_manifest
from autosteer.release.reading import SPLITS, data_file, group_parts, read_rows, read_schema, stored_elements
from autosteer.release.schema import PUBLISHED_COLUMNS, SCHEMA
from autosteer.release.workers import worker_map


class Fault(NamedTuple):
    where: str  # a question's id or a file
    what: str


@dataclass(frozen=True)
class VerifyReport:
    questions: int
    faults: tuple[Fault, ...]
    skipped: tuple[str, ...]  # each check that could not be run, and why
    warnings: tuple[str, ...] = ()  # flaws that the release which built the dataset allowed
    unverified: int = 0  # questions whose keys could be neither proved nor faulted; `skipped` says why

    @property
    def passed(self) -> bool:
        return not (self.faults or self.unverified)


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
    try:
        if manifest:
            read_descriptions(folder)
    except AutosteerError as error:
        faults.append(Fault("elements.jsonl", str(error)))
    present = {path.parent.name for path in folder.glob(data_file("*", "*"))}
    names = sorted({*manifest, *present}) if manifest else stored_elements(folder)
    faults += [
        Fault(f"data/{name}", "it is not in the manifest") for name in names if manifest and name not in manifest
    ]
    faults += [Fault(name, "it is missing") for name in DOCUMENTS if manifest and not (folder / name).is_file()]
    jobs = [(name, (manifest or {}).get(name)) for name in names]
    with worker_map(min(whole_number("workers", workers, least=1), len(names) // 2)) as run:
        checks = list(run(partial(_check_element, folder, roots), jobs))
    reasons = sum((check.skipped + check.unverified for check in checks), Counter[str]())
    return VerifyReport(
        questions=sum(check.questions for check in checks),
        faults=(*faults, *(fault for check in checks for fault in check.faults)),
        skipped=(*skipped, *(f"{reason} ({count:,} questions)" for reason, count in reasons.items())),
        warnings=tuple(warning for check in checks for warning in check.warnings),
        unverified=sum(check.unverified.total() for check in checks),
    )


class _Findings(NamedTuple):
    questions: int
    faults: list[Fault]
    skipped: Counter[str]
    unverified: Counter[str]
    warnings: list[str]


def _check_element(folder: Path, packs: Sequence[Path], job: tuple[str, ElementRecord | None]) -> _Findings:
    element, record = job
    mismatched = mismatched_files(folder, element, record) if record else []
    faults = [Fault(name, "it is missing or does not match its hash in the manifest") for name in mismatched]
    check = QuestionCheck(element, load_catalog(packs), in_manifest=record is not None)
    half = record.stories if record else None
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
                if half and split == "test" and half_tagged(rows[0]["tags"]) != half:
                    faults.append(
                        Fault(str(rows[0]["question_id"]), f"its story is not in the manifest's half, {half}")
                    )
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
    return _Findings(check.questions, faults, check.skipped, check.unverified, check.warnings)


def _expect_schema(path: Path) -> None:
    schema = read_schema(path)
    if schema.names[: len(PUBLISHED_COLUMNS)] != PUBLISHED_COLUMNS:
        raise AutosteerError("its first twenty columns are not those of the format, in order")
    for field in schema:
        if field.name in SCHEMA.names and field.type != SCHEMA.field(field.name).type:
            raise AutosteerError(f"its column {field.name} is {field.type}, not {SCHEMA.field(field.name).type}")
