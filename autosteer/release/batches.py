"""The unit of work of a build: some places of one plan, filled, validated and solved a second time."""

import hashlib
import json
from collections.abc import Iterable, Iterator
from itertools import chain, groupby, islice
from typing import NamedTuple

import pyarrow as pa

from autosteer.engine.entries import Entry
from autosteer.engine.errors import AutosteerError
from autosteer.engine.filling import Filled
from autosteer.engine.kinds import Kinds
from autosteer.engine.plan import plan_split
from autosteer.engine.second_route import disagreement
from autosteer.engine.version import __version__
from autosteer.release.reading import Row
from autosteer.release.repeats import fingerprints, problem_mark
from autosteer.release.schema import SCHEMA
from autosteer.release.validate import format_faults
from autosteer.release.workers import Map

BATCH_SIZE = 500
# An element of the default size then goes to one worker, and the others needn't prepare its templates and solvers.
_BATCHES_PER_TASK = 3

# One record for each question: its rows, and what the builder needs to know without reading them.
_FILLED = pa.schema(
    [
        ("rows", pa.list_(pa.struct(SCHEMA))),
        ("fingerprints", pa.list_(pa.uint64())),
        ("problem", pa.uint64()),
        ("digest", pa.binary()),
        ("redraws", pa.int32()),
    ]
)


class Batch(NamedTuple):
    entry: Entry
    seed: int
    split: str
    kinds: Kinds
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
    plan = plan_split(batch.entry, batch.seed, batch.split, batch.kinds)
    return finish(map(plan.fill, batch.positions), batch.generator)


def finish(questions: Iterable[Filled], generator: str) -> pa.Table:
    records = []
    for filled in questions:
        rows = checked_rows(filled)
        records.append(
            {
                "rows": [row | {"generator": generator} for row in rows],
                "fingerprints": fingerprints(rows),
                "problem": problem_mark(filled.question.problem),
                "digest": question_digest(rows),
                "redraws": filled.redraws,
            }
        )
    return pa.Table.from_pylist(records, _FILLED)


def checked_rows(filled: Filled) -> list[Row]:
    """A malformed question, or two routes that disagree, is a bug in the element and stops the job."""
    element, rows = filled.question.element, filled.question.rows()
    if fault := "; ".join(format_faults(element, rows)) or disagreement(filled, rows):
        raise AutosteerError(f"bug in {element}: {fault}. See it with `{filled.telling.command}`")
    return rows


def question_digest(rows: Iterable[Row]) -> bytes:
    values = [[value for name, value in row.items() if name != "generator"] for row in rows]
    return hashlib.blake2b(json.dumps(values, default=str).encode(), digest_size=16).digest()
