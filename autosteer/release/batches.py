"""The unit of work of a build: some places of one plan, filled, validated and solved a second time."""

import hashlib
import json
from collections.abc import Iterable, Iterator
from itertools import chain, groupby, islice
from typing import NamedTuple

import pyarrow as pa

from autosteer.catalog import Entry
from autosteer.errors import AutosteerError
from autosteer.question import Question
from autosteer.release.plan import plan_split
from autosteer.release.reading import Row
from autosteer.release.repeats import fingerprints
from autosteer.release.schema import SCHEMA
from autosteer.release.validate import format_faults
from autosteer.release.workers import Map
from autosteer.scene import regenerate_command
from autosteer.second_route import disagreement
from autosteer.version import __version__

BATCH_SIZE = 500
# An element of the default size then goes to one worker, and the others needn't prepare its templates and solvers.
_BATCHES_PER_TASK = 3

# One record for each question: its rows, and what the builder needs to know without reading them.
_FILLED = pa.schema(
    [
        ("rows", pa.list_(pa.struct(SCHEMA))),
        ("fingerprints", pa.list_(pa.uint64())),
        ("digest", pa.binary()),
        ("redraws", pa.int32()),
    ]
)


class Batch(NamedTuple):
    entry: Entry
    seed: int
    split: str
    positions: range
    generator: str
    sources: str  # as the builder sees them, so that a worker with other files refuses the job


def sources_of(entry: Entry) -> str:
    return f"{__version__}/{entry.digest}"


def fill_batches(run: Map, batches: Iterable[Batch]) -> Iterator[pa.Table]:
    """A table for each batch, in order."""
    return chain.from_iterable(run(_fill_task, _tasks(batches)))


def _tasks(batches: Iterable[Batch]) -> Iterator[list[Batch]]:
    for _, same_element in groupby(batches, lambda batch: batch.entry):
        while task := list(islice(same_element, _BATCHES_PER_TASK)):
            yield task


def _fill_task(task: Iterable[Batch]) -> list[pa.Table]:
    return list(map(fill_batch, task))


def fill_batch(batch: Batch) -> pa.Table:
    if sources_of(batch.entry) != batch.sources:
        raise AutosteerError(f"a worker has another version of autosteer or of {batch.entry.name}'s files")
    plan = plan_split(batch.entry, batch.seed, batch.split)
    return finish(plan.questions(batch.positions), batch.generator)


def finish(questions: Iterable[Question], generator: str) -> pa.Table:
    records = []
    for question in questions:
        rows = checked_rows(question)
        records.append(
            {
                "rows": [row | {"generator": generator} for row in rows],
                "fingerprints": fingerprints(rows),
                "digest": question_digest(rows),
                "redraws": question._redraws,
            }
        )
    return pa.Table.from_pylist(records, _FILLED)


def checked_rows(question: Question) -> list[Row]:
    """A malformed question, or two routes that disagree, is a bug in the element and stops the job."""
    rows, scene = question.rows(), question._scene
    if fault := "; ".join(format_faults(question.element, rows)) or disagreement(scene, rows):
        command = regenerate_command(scene.entry, scene.template, scene.seed)
        raise AutosteerError(f"bug in {question.element}: {fault}. See it with `{command}`")
    return rows


def question_digest(rows: Iterable[Row]) -> bytes:
    values = [[value for name, value in row.items() if name != "generator"] for row in rows]
    return hashlib.blake2b(json.dumps(values).encode(), digest_size=16).digest()
