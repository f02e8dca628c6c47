"""DataFrames and Parquet."""

from collections.abc import Iterable, Iterator
from typing import Any

import pandas as pd
import pyarrow as pa
import pyarrow.parquet as pq

from autosteer.engine.errors import AutosteerError
from autosteer.evaluation.records.file_bytes import MOST_LINES, expect_count, expect_unpacked_size
from autosteer.evaluation.records.objects import BATCH_FIELDS, object_records
from autosteer.evaluation.records.record import FIELDS, Record, field_name


def wanted_columns(where: str, header: Iterable[object]) -> dict[str, int]:
    """The place of each column that is read."""
    places: dict[str, int] = {}
    for place, name in enumerate(map(field_name, header)):
        if name in places:
            raise AutosteerError(f"{where}: the column {name} appears twice")
        if name in (*FIELDS, *BATCH_FIELDS):
            places[name] = place
    return places


def frame_rows(name: str, frame: pd.DataFrame) -> list[dict[str, Any]]:
    """With None for every kind of null. Without a column of ids, the index holds them."""
    if not {"question_id", "custom_id"} & set(map(field_name, frame.columns)):
        if frame.index.nlevels == 1 and "/" in str(next(iter(frame.index), "")):
            frame = frame.rename_axis("question_id")
        frame = frame.reset_index(allow_duplicates=True)
    columns = wanted_columns(name, frame.columns)
    cells = frame.iloc[:, list(columns.values())].to_numpy(dtype=object, na_value=None, copy=True)
    return [dict(zip(columns, row, strict=True)) for row in cells.tolist()]


def frame_records(name: str, frame: pd.DataFrame) -> Iterator[Record]:
    return _row_records(name, frame_rows(name, frame))


def parquet_records(name: str, data: bytes) -> Iterator[Record]:
    try:
        file = pq.ParquetFile(pa.BufferReader(data))
        groups = map(file.metadata.row_group, range(file.num_row_groups))
        expect_unpacked_size(name, len(data), sum(group.total_byte_size for group in groups))
        expect_count(name, file.metadata.num_rows, MOST_LINES, "rows")
        header = file.schema_arrow.names
        batches = file.iter_batches(2_048, columns=[header[place] for place in wanted_columns(name, header).values()])
        yield from _row_records(name, (row for batch in batches for row in batch.to_pylist()))
    except (pa.ArrowException, OSError, UnicodeDecodeError) as error:
        raise AutosteerError(f"{name} is not a whole Parquet file: {' '.join(str(error).split())}") from error


def _row_records(name: str, rows: Iterable[dict[str, Any]]) -> Iterator[Record]:
    for number, row in enumerate(rows, 1):
        yield from object_records(f"{name}, row {number}", row)
