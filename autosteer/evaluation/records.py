"""Reads a predictions file as people and programs save it, into records with lower-case keys."""

import codecs
import csv
import json
import re
from collections.abc import Iterator
from itertools import chain
from pathlib import Path
from typing import Any, TextIO

from autosteer.engine.errors import AutosteerError
from autosteer.evaluation import logs

# Each record comes after the place where it stands, for errors.
Records = Iterator[tuple[str, dict[str, Any]]]
_MOST_TITLE_LINES = 20


def read_records(path: Path) -> Records:
    if path.is_dir():
        files = sorted(path.rglob("samples_*.jsonl")) or sorted(path.glob("*.eval"))
        if not files:
            raise AutosteerError(f"{path} is a folder without lm-eval's samples_*.jsonl or Inspect's *.eval")
        return chain.from_iterable(map(read_records, files))
    if path.suffix == ".eval":
        return logs.inspect_archive(path)
    return _text_records(path)


def _encoding(path: Path) -> str:
    with path.open("rb") as file:
        start = file.read(4)
        if start[:2] in (codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE):
            return "utf-16"
        if start in (b"PK\x03\x04", b"PAR1", b"\xd0\xcf\x11\xe0") or b"\0" in start:
            raise AutosteerError(f"{path} is not a text file; save it as CSV or JSON Lines in UTF-8")
        file.seek(0)
        try:
            for _ in codecs.iterdecode(iter(lambda: file.read(1 << 20), b""), "utf-8"):
                pass
        except UnicodeDecodeError:
            return "cp1252"
    return "utf-8-sig"


def _text_records(path: Path) -> Records:
    with path.open(encoding=_encoding(path), errors="replace", newline="") as file:
        opening = file.read(4096).lstrip()
        file.seek(0)
        if not opening:
            raise AutosteerError(f"{path} is empty")
        suffix = path.suffix.lower()
        is_json = suffix in (".json", ".jsonl", ".ndjson") or (opening[0] in "[{" and suffix not in (".csv", ".tsv"))
        yield from _json_records(path, file) if is_json else _csv_records(path, file)


def _field_name(name: str) -> str:
    return re.sub(r"[\s-]+", "_", name.strip().lower())


def _json_values(path: Path, file: TextIO) -> Iterator[tuple[str, Any]]:
    """Each line's value, or if the first line isn't one, the whole file's."""
    is_first = True
    for number, line in enumerate(file, 1):
        if not (line := line.strip().lstrip("\ufeff")):
            continue
        try:
            value = json.loads(line)
        except ValueError as error:
            if not is_first:
                raise AutosteerError(
                    f"{path}, line {number}: not valid JSON ({getattr(error, 'msg', error)})"
                ) from error
            break
        is_first = False
        yield f"{path}, line {number}", value
    else:
        return
    file.seek(0)
    try:
        yield str(path), json.load(file)
    except json.JSONDecodeError as error:
        raise AutosteerError(f"{path}, line {error.lineno}: not valid JSON ({error.msg})") from error


def _json_records(path: Path, file: TextIO) -> Records:
    for where, value in _json_values(path, file):
        if isinstance(value, dict) and "eval" in value and "status" in value:
            yield from logs.inspect_samples(path, value.get("samples") or ())
            continue
        if isinstance(value, dict) and isinstance(value.get("predictions"), list):
            value = value["predictions"]
        listed = isinstance(value, list)
        for place, item in enumerate(value if listed else [value], 1):
            at = f"{where}, record {place}" if listed else where
            if not isinstance(item, dict):
                raise AutosteerError(f"{at}: expected an object with a question_id, but found {str(item)[:40]!r}")
            if "doc" in item and "resps" in item:
                yield from logs.lm_eval_sample(at, item)
            else:
                yield (
                    at,
                    {key if key.islower() and key.isidentifier() else _field_name(key): v for key, v in item.items()},
                )


def _csv_records(path: Path, file: TextIO) -> Records:
    csv.field_size_limit(1 << 30)
    for skipped, line in zip(range(1, _MOST_TITLE_LINES), file, strict=False):
        for delimiter in ",;\t|":
            header = [
                _field_name(name) for name in next(csv.reader([line], delimiter=delimiter, skipinitialspace=True), [])
            ]
            if "question_id" in header:
                yield from _csv_rows(path, file, header, delimiter, skipped)
                return
    raise AutosteerError(f"{path} has no header line with a question_id column")


def _csv_rows(path: Path, file: TextIO, header: list[str], delimiter: str, skipped: int) -> Records:
    if repeated := [name for name in header if name and header.count(name) > 1]:
        raise AutosteerError(f"{path}, line {skipped}: the column {repeated[0]} appears twice")
    reader = csv.reader(file, delimiter=delimiter, skipinitialspace=True, strict=True)
    line = skipped + 1
    try:
        for cells in reader:
            where, line = f"{path}, line {line}", skipped + reader.line_num + 1
            if any(cell.strip() for cell in cells[len(header) :]):
                raise AutosteerError(f"{where}: there are more cells than columns; quote text that holds {delimiter!r}")
            if any(cell.strip() for cell in cells) and [_field_name(cell) for cell in cells[:2]] != header[:2]:
                yield where, dict(zip(header, cells, strict=False))
    except csv.Error as error:
        raise AutosteerError(f"{path}, line {line}: not valid CSV ({error})") from error
