"""Reads a dataset folder, ours or the published one. It needs neither the manifest nor our extra columns."""

from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager
from itertools import groupby
from pathlib import Path
from typing import Any

import pyarrow as pa
import pyarrow.parquet as pq

from autosteer.engine.arguments import Folders, Names, as_names, as_paths
from autosteer.engine.errors import AutosteerError, unknown
from autosteer.engine.limits import DEEPEST, MEGABYTE
from autosteer.release.schema import SCHEMA

Row = dict[str, Any]
SPLITS = ("test", "few_shot")
_FIELDS = {field.name: field for field in SCHEMA}
_MOST_ROWS = 50_000_000
_MOST_COLUMNS = 1_000
_MOST_BYTES_A_ROW = MEGABYTE


def data_file(element: str, split: str) -> str:
    """Where a split lies, relative to the dataset's folder."""
    return f"data/{element}/{split}.parquet"


def stored_elements(folder: Path) -> list[str]:
    """The names of the elements that have a test split in the folder."""
    if not folder.is_dir():
        raise AutosteerError(f"{folder} is not a folder; make a dataset with `autosteer build`")
    names = sorted(path.parent.name for path in folder.glob(data_file("*", "test")))
    if not names:
        raise AutosteerError(f"{folder} is not a dataset: it has no {data_file('<element>', 'test')}")
    return names


def chosen_elements(folder: Path, names: Names) -> list[str]:
    """Those named, which the dataset must have, or else all that it has."""
    stored, chosen = stored_elements(folder), as_names(names)
    for name in chosen:
        if name not in stored:
            raise unknown(f"element in {folder}", name, stored)
    return [name for name in stored if name in chosen or not chosen]


def dataset_folders(folders: Folders) -> list[Path]:
    """The folders as paths, each of which must hold a dataset."""
    paths = as_paths(folders)
    for path in paths:
        stored_elements(path)
    return paths


def read_rows(folder: Path, element: str, split: str = "test", columns: Sequence[str] | None = None) -> Iterator[Row]:
    """The rows of a split, lazily, with those of the columns that it has. An absent split has no rows."""
    path = folder / data_file(element, split)
    if not path.exists():
        return
    with _opened(path) as file:
        present = [name for name in file.schema_arrow.names if columns is None or name in columns]
        for batch in file.iter_batches(batch_size=2048, columns=present):
            _expect_within(path, batch.nbytes // max(len(batch), 1), _MOST_BYTES_A_ROW, "bytes a row")
            yield from _as_the_format_has_it(path, batch).to_pylist()


def read_schema(path: Path) -> pa.Schema:
    with _opened(path) as file:
        return file.schema_arrow


@contextmanager
def _opened(path: Path) -> Iterator[pq.ParquetFile]:
    try:
        # pyarrow would take a relative path with a colon for a URI.
        with pq.ParquetFile(path.absolute()) as file:
            _expect_limits(path, file.metadata)
            yield file
    except (pa.ArrowException, OSError, UnicodeDecodeError) as error:
        raise AutosteerError(f"{path} is not a whole Parquet file: {' '.join(str(error).split())}") from error


def _expect_limits(path: Path, footer: pq.FileMetaData) -> None:
    """From the footer alone, before anything is unpacked."""
    _expect_within(path, footer.num_rows, _MOST_ROWS, "rows")
    _expect_within(path, footer.num_columns, _MOST_COLUMNS, "columns")
    for column in footer.schema:
        _expect_within(path, column.path.count("."), DEEPEST, "levels of nesting")
    for group in map(footer.row_group, range(footer.num_row_groups)):
        _expect_within(path, group.total_byte_size // max(group.num_rows, 1), _MOST_BYTES_A_ROW, "bytes a row")


def _expect_within(path: Path, found: int, most: int, things: str) -> None:
    if found > most:
        raise AutosteerError(f"{path} is over the limit of {most:,} {things}")


def _as_the_format_has_it(path: Path, batch: pa.RecordBatch) -> pa.Table:
    """pandas, for one, saves whole numbers as floats where some are null."""
    table = pa.Table.from_batches([batch])
    for place, found in enumerate(batch.schema):
        if found.name in _FIELDS and found.type != (wanted := _FIELDS[found.name]).type:
            try:
                table = table.set_column(place, wanted, table.column(place).cast(wanted.type))
            except pa.ArrowException as error:
                raise AutosteerError(f"{path}: its column {found.name} is {found.type}, not {wanted.type}") from error
    return table


def group_parts(rows: Iterable[Row]) -> Iterator[list[Row]]:
    """Gathers the adjacent rows of each question."""
    return (list(parts) for _, parts in groupby(rows, lambda row: row["base_id"]))
