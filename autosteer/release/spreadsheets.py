"""Writes CSV that is safe to open in a spreadsheet."""

import csv
from collections.abc import Iterable, Mapping, Sequence
from typing import TextIO

_FORMULA_STARTS = ("=", "+", "-", "@", "\t", "\r")


def _as_text(value: object) -> object:
    is_formula = isinstance(value, str) and (value.startswith(_FORMULA_STARTS) or value.lstrip().startswith("="))
    return f"'{value}" if is_formula else value


def write_csv(file: TextIO, columns: Sequence[str], records: Iterable[Mapping[str, object]]) -> None:
    """Text that starts like a formula gets a leading apostrophe. Open the file with `newline=""`."""
    writer = csv.writer(file, lineterminator="\n")
    writer.writerow(columns)
    writer.writerows([_as_text(record[column]) for column in columns] for record in records)
