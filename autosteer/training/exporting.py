"""Writes a stored dataset's questions as verl and supervised trainers read them."""

import json
from collections import Counter
from collections.abc import Iterator
from pathlib import Path

import pyarrow as pa
import pyarrow.parquet as pq

from autosteer.engine.errors import AutosteerError
from autosteer.engine.halves import half_tagged
from autosteer.evaluation.exam import Exam, Part
from autosteer.evaluation.exporting import replacing
from autosteer.evaluation.prompts import as_chat, right_answer
from autosteer.release.reading import Row
from autosteer.training.rewards import ground_truth_of
from autosteer.training.tables import MESSAGES, ORIGIN, batches, expect_one_turn

_SCHEMAS = {
    "sft": pa.schema({"messages": MESSAGES, **ORIGIN}),
    "verl": pa.schema(
        {
            "data_source": pa.string(),
            "prompt": MESSAGES,
            "ability": pa.string(),
            "reward_model": pa.struct({"style": pa.string(), "ground_truth": pa.string()}),
            "extra_info": pa.struct({"index": pa.int64(), **ORIGIN}),
        }
    ),
}


class TrainingExport:
    """`trainer` is "verl" or "sft"."""

    def __init__(self, exam: Exam, trainer: str) -> None:
        for form in exam.forms if trainer == "verl" else ():
            expect_one_turn(form)
        self._exam = exam
        self._trainer = trainer
        self._halves: Counter[str | None] = Counter()
        self._without_key: set[str] = set()

    @property
    def written(self) -> int:
        return self._halves.total()

    def lines(self) -> Iterator[str]:
        return (json.dumps(record) + "\n" for record in self._records())

    def write(self, out: Path) -> None:
        with replacing(out) as unfinished:
            if out.suffix == ".parquet":
                schema = _SCHEMAS[self._trainer]
                with unfinished.open("wb") as sink, pq.ParquetWriter(sink, schema) as writer:
                    for batch in batches(self._records(), schema):
                        writer.write_batch(batch)
            else:
                with unfinished.open("w", encoding="utf-8", newline="") as file:
                    file.writelines(self.lines())

    def notes(self) -> Iterator[str]:
        if self._without_key:
            yield f"Left out {len(self._without_key):,} consistency questions, which a constant answer can pass."
        if self._halves["test"] and self._halves["train"]:
            yield f"{self._halves['test']:,} rows are from the test stories. --stories train keeps those unseen."

    def _records(self) -> Iterator[Row]:
        for part, *_ in self._exam:
            if part.row["grading"] != "answer":
                self._without_key.add(part.stored["question_id"])
                continue
            yield verl_record(part, self.written) if self._trainer == "verl" else sft_record(part)
            self._halves[half_tagged(part.row.get("tags"))] += 1
        if not self.written:
            raise AutosteerError("there is nothing to train on: consistency questions have no key, and are left out")


def verl_record(part: Part, index: int) -> Row:
    return {
        # verl reports its validation scores by data source.
        "data_source": f"autosteer/{part.row['element']}",
        "prompt": as_chat(*part.turns),
        "ability": "economics",
        "reward_model": {"style": "rule", "ground_truth": ground_truth_of(part.row)},
        "extra_info": {"index": index} | _origin(part.row),
    }


def sft_record(part: Part) -> Row:
    row = part.row
    if not row.get("explanation"):
        raise AutosteerError(f"the dataset has no worked solution for {row['question_id']}; use one that `build` made")
    working, closing = row["explanation"], f"Answer: {right_answer(row)}"
    # Where the options are hidden at first, the working comes before them.
    replies = (working, closing) if len(part.turns) > 1 else (f"{working}\n\n{closing}",)
    texts = (text for exchange in zip(part.turns, replies, strict=True) for text in exchange)
    return {"messages": as_chat(*texts)} | _origin(row)


def _origin(row: Row) -> Row:
    return {name: row.get(name) for name in ORIGIN}
