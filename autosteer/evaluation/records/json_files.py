"""JSON Lines, and JSON in the shapes that programs give it."""

import json
import re
from collections.abc import Iterable, Iterator, Mapping
from itertools import chain
from pathlib import Path
from typing import Any

from autosteer.engine.errors import AutosteerError
from autosteer.engine.limits import DEEPEST, parse_json
from autosteer.evaluation.records import inspect_logs, lm_eval_logs
from autosteer.evaluation.records.objects import object_records
from autosteer.evaluation.records.record import Record, Source, field_name


def json_source(path: Path, text: str) -> Source:
    name = str(path)
    rest = _values(name, text)
    nothing: list[Any] = []
    where, first = next(rest, (name, nothing))
    values = chain([(where, first)], rest)
    if isinstance(first, dict) and isinstance(first.get("eval"), dict) and "question_id" not in first:
        return inspect_logs.log_source(name, first)
    if lm_eval_logs.is_sample(first):
        return lm_eval_logs.samples_source(path, values)
    if isinstance(first, list) and first and lm_eval_logs.is_sample(first[0]):
        return lm_eval_logs.samples_source(path, ((f"{where}, record {n}", each) for n, each in enumerate(first, 1)))
    return Source(name, (record for where, value in values for record in value_records(where, value)))


def _values(name: str, text: str) -> Iterator[tuple[str, Any]]:
    """Each line's value, or if the first line isn't one, the whole text's."""
    is_first = True
    for number, found in enumerate(re.finditer(r".*\n?", text), 1):
        if not (line := found[0].strip().lstrip("\ufeff")):
            continue
        where = f"{name}, line {number}"
        try:
            # A line with so few brackets can't be too deep, and measuring its depth would double the time.
            value = json.loads(line) if line.count("{") + line.count("[") <= DEEPEST else parse_json(line)
        except ValueError as error:
            if is_first and isinstance(error, json.JSONDecodeError):
                yield name, _whole(name, text)
                return
            raise _invalid(where, error) from error
        is_first = False
        yield where, value


def _whole(name: str, text: str) -> Any:
    try:
        return parse_json(text)
    except ValueError as error:
        raise _invalid(f"{name}, line {error.lineno}" if hasattr(error, "lineno") else name, error) from error


def _invalid(where: str, error: ValueError) -> AutosteerError:
    # What follows a semicolon is Python's advice on long integers.
    return AutosteerError(f"{where}: not valid JSON ({getattr(error, 'msg', str(error).partition(';')[0])})")


def value_records(where: str, value: Any) -> Iterable[Record]:
    """One record, a list of them, or a table as pandas' `to_json` writes it in any orientation."""
    if isinstance(value, dict) and not isinstance(value.get("question_id"), str):
        if isinstance(value.get("predictions"), list):
            value = value["predictions"]
        elif value and all(isinstance(item, dict | list) for item in value.values()):
            value = _table_rows(where, value)
    if not isinstance(value, list):
        return object_records(where, value)
    return (record for n, item in enumerate(value, 1) for record in object_records(f"{where}, record {n}", item))


def _table_rows(where: str, table: Mapping[Any, Any]) -> Any:
    import pandas as pd

    from autosteer.evaluation.records.tables import frame_rows

    if {"schema", "data"} <= table.keys():
        return table["data"]
    try:
        if {"columns", "data"} <= table.keys():
            frame = pd.DataFrame(table["data"], table.get("index"), table["columns"], dtype=object)
        else:
            by_column = {"question_id", "choice", "response", "probs"} & set(map(field_name, table))
            frame = pd.DataFrame.from_dict(table, orient="columns" if by_column else "index", dtype=object)
    except (ValueError, TypeError, AttributeError) as error:
        raise AutosteerError(f"{where}: neither a record with a question_id nor a table ({error})") from error
    return frame_rows(where, frame)
