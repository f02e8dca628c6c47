"""Writes one split from its filled batches, redrawing every repeat."""

import hashlib
from pathlib import Path
from types import TracebackType

import pyarrow as pa
import pyarrow.parquet as pq

from autosteer.engine.plan import cell_of, plan_split
from autosteer.release.batches import Batch, finish
from autosteer.release.manifest import SplitRecord, file_hash
from autosteer.release.repeats import MOST_REPEATS, exhausted, fingerprints, problem_mark
from autosteer.release.schema import SCHEMA

_ROWS_PER_GROUP = 10_000


class SplitWriter:
    """`taken` holds the fingerprints of the questions to avoid, and gains those written.

    `tested` holds the marks of the test split's problems. That split is written first, and few_shot gives way to it.
    """

    def __init__(self, path: Path, taken: set[int], tested: set[int]) -> None:
        path.parent.mkdir(parents=True, exist_ok=True)
        self.repeats = 0
        self.redraws = 0
        self._path = path
        self._taken = taken
        self._tested = tested
        # pyarrow would take a relative path with a colon for a URI.
        self._file = pq.ParquetWriter(path.absolute(), SCHEMA, compression="zstd")
        self._waiting: list[pa.Table] = []
        self._digest = hashlib.sha256()
        self._questions = 0
        self._rows = 0

    def __enter__(self) -> "SplitWriter":
        return self

    def __exit__(self, kind: object, error: BaseException | None, traceback: TracebackType | None) -> None:
        try:
            if error is None:
                self._flush()
        finally:
            self._file.close()

    def add(self, batch: Batch, filled: pa.Table) -> None:
        """Batches must come in the plan's order: of two equal questions, the earlier one stays."""
        pieces, start = [], 0
        problems = filled["problem"].to_pylist()
        for place, marks in enumerate(filled["fingerprints"].to_pylist()):
            if not self._take(batch.split, marks, problems[place]):
                pieces += [filled[start:place], self._replacement(batch, batch.positions[place])]
                start = place + 1
        filled = pa.concat_tables([*pieces, filled[start:]])
        rows = pa.Table.from_struct_array(filled["rows"].combine_chunks().flatten())
        self._digest.update(b"".join(filled["digest"].to_pylist()))
        self.redraws += sum(filled["redraws"].to_pylist())
        self._questions += len(filled)
        self._rows += len(rows)
        self._waiting.append(rows)
        if sum(map(len, self._waiting)) >= _ROWS_PER_GROUP:
            self._flush()

    def record(self) -> SplitRecord:
        """Of the closed file."""
        return SplitRecord(self._questions, self._rows, file_hash(self._path), self._digest.hexdigest())

    def _take(self, split: str, marks: tuple[int, ...], problem: int) -> bool:
        if not self._taken.isdisjoint(marks) or (split != "test" and problem in self._tested):
            self.repeats += 1
            return False
        self._taken.update(marks)
        if split == "test":
            self._tested.add(problem)
        return True

    def _replacement(self, batch: Batch, position: int) -> pa.Table:
        """Empty for an example whose problems the test split has used up."""
        plan = plan_split(batch.entry, batch.seed, batch.split, batch.kinds)
        is_crowded_out = False
        for attempt in range(1, MOST_REPEATS):
            filled = plan.fill(position, attempt)
            problem = problem_mark(filled.question.problem)
            if self._take(batch.split, fingerprints(filled.question.rows()), problem):
                return finish([filled], batch.generator)
            is_crowded_out |= batch.split != "test" and problem in self._tested
        if is_crowded_out:
            return finish([], batch.generator)
        raise exhausted(batch.entry.name, cell_of(plan.place(position)[0]))

    def _flush(self) -> None:
        if self._waiting:
            self._file.write_table(pa.concat_tables(self._waiting))
            self._waiting = []
