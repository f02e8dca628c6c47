"""Reads a dataset folder, ours or the published one. It needs neither the manifest nor our extra columns."""

from collections.abc import Iterable, Iterator, Sequence
from itertools import groupby
from pathlib import Path
from typing import Any

import pyarrow as pa
import pyarrow.parquet as pq

from autosteer.engine.arguments import Folders, Names, as_names, as_paths
from autosteer.engine.errors import AutosteerError, unknown

Row = dict[str, Any]
SPLITS = ("test", "few_shot")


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
    try:
        with pq.ParquetFile(path) as file:
            present = [name for name in file.schema_arrow.names if columns is None or name in columns]
            for batch in file.iter_batches(batch_size=2048, columns=present):
                yield from batch.to_pylist()
    except (pa.ArrowException, OSError, UnicodeDecodeError) as error:
        raise AutosteerError(f"{path} is not a whole Parquet file: {' '.join(str(error).split())}") from error


def group_parts(rows: Iterable[Row]) -> Iterator[list[Row]]:
    """Gathers the adjacent rows of each question."""
    return (list(parts) for _, parts in groupby(rows, lambda row: row["base_id"]))
