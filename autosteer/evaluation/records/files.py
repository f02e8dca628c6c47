"""Tells what form the predictions have, by their content."""

import os
from collections.abc import Iterable, Mapping
from pathlib import Path
from typing import Any

from autosteer.engine.errors import AutosteerError
from autosteer.engine.text_files import decode
from autosteer.evaluation.records import inspect_logs, json_files
from autosteer.evaluation.records.file_bytes import MOST_LINES, expect_count, file_bytes
from autosteer.evaluation.records.log_folders import joined_logs, logs_in
from autosteer.evaluation.records.record import Source

# A path, records, or a pandas DataFrame, whose type is not named so that pandas is imported only when needed.
Predictions = str | os.PathLike[str] | Iterable[Any]


def read_source(predictions: Predictions) -> Source:
    if isinstance(predictions, str | os.PathLike):
        path = Path(predictions)
        return joined_logs(path, logs_in(path), _read_file) if path.is_dir() else _read_file(path)
    import pandas as pd

    from autosteer.evaluation.records.tables import frame_records

    if isinstance(predictions, pd.DataFrame):
        return Source("the DataFrame", frame_records("the DataFrame", predictions))
    if not isinstance(predictions, Iterable):
        raise AutosteerError(f"predictions must be a path, records or a DataFrame, not {type(predictions).__name__}")
    value = dict(predictions) if isinstance(predictions, Mapping) else list(predictions)
    return Source("the list", json_files.value_records("the list", value))


def _read_file(path: Path) -> Source:
    name, data = str(path), file_bytes(path)
    if data.startswith(b"PK\x03\x04"):
        return inspect_logs.archive_source(path, data)
    if data.startswith(b"PAR1"):
        from autosteer.evaluation.records.tables import parquet_records

        return Source(name, parquet_records(name, data))
    if data.startswith(b"\xd0\xcf\x11\xe0") or "\0" in (text := decode(data))[:100]:
        raise AutosteerError(f"{name} is not a text file; save it as CSV or JSON Lines in UTF-8")
    text = text.replace("\r\n", "\n").replace("\r", "\n")
    expect_count(name, text.count("\n"), MOST_LINES, "lines")
    if not text or text.isspace():
        raise AutosteerError(f"{name} is empty")
    suffix = Path(path.name.lower().removesuffix(".gz")).suffix
    opens_as_json = text[:4096].lstrip().startswith(("[", "{"))
    if suffix in (".json", ".jsonl", ".ndjson") or (opens_as_json and suffix not in (".csv", ".tsv")):
        return json_files.json_source(path, text)
    from autosteer.evaluation.records.csv_files import csv_records

    return Source(name, csv_records(name, text))
