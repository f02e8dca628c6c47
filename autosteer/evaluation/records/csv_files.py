"""CSV as people and spreadsheets save it."""

import io
import re
from collections.abc import Iterator

import pandas as pd

from autosteer.engine.errors import AutosteerError
from autosteer.evaluation.records.file_bytes import MOST_COLUMNS, expect_count
from autosteer.evaluation.records.record import Record, field_name, plain_record
from autosteer.evaluation.records.tables import wanted_columns

_MOST_TITLE_LINES = 20
# Room past the header's end, where empty cells are harmless and others are an error.
_SPARE_COLUMNS = 10
_CELLS_A_CHUNK = 500_000
_ID = re.compile(r"/[0-9a-f]{16}/\d")


def csv_records(name: str, text: str) -> Iterator[Record]:
    rows = _rows(name, *_from_the_header(name, text))
    where, header = next(rows)
    places = wanted_columns(where, header)
    if "question_id" not in places:
        raise AutosteerError(f"{where}: there is no question_id column; check the quotes")
    for where, cells in rows:
        if "".join(cells[-_SPARE_COLUMNS:]).strip():
            raise _too_many_cells(where)
        fields = {field: cells[place] for field, place in places.items()}
        if "\n" in (response := fields.get("response", "")) and _ID.search(response.replace(fields["question_id"], "")):
            raise AutosteerError(f"{where}: not valid CSV (a quote is left open, so the response takes in other rows)")
        # Joined files repeat the header.
        if field_name(fields["question_id"][:20]) != "question_id":
            yield plain_record(where, fields)


def _from_the_header(name: str, text: str) -> tuple[str, str, int]:
    """The text from the header on, its delimiter, and the header's line number."""
    start = 0
    for number, line in enumerate(text.split("\n", _MOST_TITLE_LINES)[:_MOST_TITLE_LINES], 1):
        for delimiter in ",;\t|":
            cells = line.split(delimiter, MOST_COLUMNS)
            if any(field_name(cell[:100].strip(' "')) == "question_id" for cell in cells):
                expect_count(name, len(cells), MOST_COLUMNS, "columns")
                return text[start:], delimiter, number
        start += len(line) + 1
    raise AutosteerError(f"{name} has no header line with a question_id column")


def _rows(name: str, text: str, delimiter: str, first_line: int) -> Iterator[tuple[str, list[str]]]:
    """The rows that aren't blank, each after the line on which it starts."""
    width = text.partition("\n")[0].count(delimiter) + 1 + _SPARE_COLUMNS
    data = text.replace("\0", "").encode(errors="replace")  # pandas would end a cell at a NUL

    def cells(count: int | None = None) -> Iterator[list[str]]:
        as_written = {"dtype": object, "na_filter": False, "skip_blank_lines": False, "skipinitialspace": True}
        shape = {"names": range(width), "nrows": count, "chunksize": _CELLS_A_CHUNK // width}
        for chunk in pd.read_csv(io.BytesIO(data), sep=delimiter, **as_written, **shape):
            yield from chunk.to_numpy().tolist()

    line = first_line
    try:
        for row in cells():
            if (joined := "".join(row)).strip():
                yield f"{name}, line {line}", row
            line += 1 + joined.count("\n")
    except pd.errors.ParserError as error:
        # pandas counts rows, from 0 in one message and from 1 in the other, and a row may take several lines.
        found = re.search(r"starting at row (?P<open>\d+)|in line (?P<long>\d+)", str(error))
        if not found:
            raise AutosteerError(f"{name}: not valid CSV ({' '.join(str(error).split())})") from error
        before = int(found["open"] or int(found["long"]) - 1)
        line = first_line + before + (sum("".join(row).count("\n") for row in cells(before)) if before else 0)
        if found["long"]:
            raise _too_many_cells(f"{name}, line {line}") from error
        raise AutosteerError(f"{name}, line {line}: not valid CSV (a quote is left open)") from error


def _too_many_cells(where: str) -> AutosteerError:
    return AutosteerError(f"{where}: there are more cells than columns; quote text that holds the delimiter")
