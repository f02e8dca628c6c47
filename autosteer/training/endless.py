"""Makes an endless `datasets.IterableDataset` that DataLoader workers and nodes can share out."""

import os
import sys
from collections.abc import Callable, Iterator
from typing import Any

from autosteer.release.reading import Row

# Nodes get whole shards only if their number divides this, as 1 to 8 and the powers of two up to 128 do.
_SHARDS = 2**7 * 3 * 5 * 7
# A shard has no end, so a reader never leaves its first. They start too far apart to meet.
_POSITIONS_APART = 10**13

RowsFrom = Callable[[int], Iterator[Row]]


def endless_dataset(rows_from: RowsFrom, start: int, schema: Any) -> Any:
    """`rows_from` takes a stream's position. A lone reader gets the rows from `start` on."""
    from datasets import Features, IterableDataset

    shards = 1 if _trl_deals_the_rows() else _SHARDS
    starts = [start + shard * _POSITIONS_APART for shard in range(shards)]
    arguments = {"rows_from": rows_from, "starts": starts}
    return IterableDataset.from_generator(_rows, Features.from_arrow_schema(schema), gen_kwargs=arguments)


def _trl_deals_the_rows() -> bool:
    """GRPO spreads the copies of a prompt over its processes, so all must read the same rows. Given several shards,
    accelerate would hand each process its own, and answers to different prompts would be compared with each other."""
    return "trl" in sys.modules and os.environ.get("WORLD_SIZE", "1") != "1"


def _rows(rows_from: RowsFrom, starts: list[int]) -> Iterator[Row]:
    return rows_from(starts[0])
