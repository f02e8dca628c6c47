"""What the datasets and the exports for trainers have in common."""

from collections.abc import Iterator
from itertools import islice
from typing import Any

import pyarrow as pa

from autosteer.engine.errors import AutosteerError
from autosteer.release.reading import Row

# Without options, no letter pays.
DEFAULT_FORM = "free"
MESSAGES = pa.list_(pa.struct({"role": pa.string(), "content": pa.string()}))
# Enough to group results and to regenerate a question. None of these is ever null.
ORIGIN = {
    "question_id": pa.string(),
    "element": pa.string(),
    "type": pa.string(),
    "difficulty": pa.int64(),
    "template_id": pa.string(),
    "seed": pa.int64(),
}
_BATCH_ROWS = 1_000


def expect_one_turn(form: str) -> None:
    if form == "hidden":
        raise AutosteerError(
            "the form hidden takes two turns, and a trainer's prompt has one; use free, choice or none"
        )


def batches(rows: Iterator[Row], schema: Any) -> Iterator[Any]:
    while batch := list(islice(rows, _BATCH_ROWS)):
        yield pa.RecordBatch.from_pylist(batch, schema)
