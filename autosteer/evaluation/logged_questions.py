"""Chooses what to grade against: a dataset, or where that lacks their questions, what Inspect's logs hold."""

import re
import shutil
import tempfile
import weakref
from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from itertools import chain
from pathlib import Path
from typing import Any

import pyarrow as pa
import pyarrow.parquet as pq

from autosteer.engine.arguments import Folder
from autosteer.engine.catalog import load_catalog
from autosteer.engine.errors import AutosteerError
from autosteer.evaluation.answer_key import AnswerKey
from autosteer.evaluation.records.files import Predictions, read_source
from autosteer.evaluation.records.record import Source
from autosteer.release.reading import Row, data_file
from autosteer.release.schema import SCHEMA


def key_and_sources(
    predictions: Sequence[Predictions], data: Folder | None, **selected: Any
) -> tuple[AnswerKey, Iterable[Source]]:
    """Other files than logs may be large, so each is read only when its turn comes."""
    rest = map(read_source, predictions)
    first = next(rest)
    if not first.rows:
        return AnswerKey(data, **selected), chain([first], rest)
    sources = [first, *rest]
    rows = {row["question_id"]: row for source in sources for row in source.rows}
    try:
        key = AnswerKey(data, **selected)
    except AutosteerError:
        if data is not None:
            raise
        return _own_key(rows.values(), selected), [_as_logged(source, rows) for source in sources]
    if all(id in key.parts or key.passes_over(id) for id in rows) or not all(source.rows for source in sources):
        return key, sources
    warning = f"{key.folder} lacks some of the logs' questions, so all are graded as the logs hold them."
    return _own_key(rows.values(), selected), [_as_logged(source, rows, warning) for source in sources]


def _as_logged(source: Source, rows: dict[str, Row], *warnings: str) -> Source:
    records = list(source.records)
    held = [each for each in records if each.status != "absent" or each.question_id.partition("#")[0] in rows]
    if len(held) < len(records):
        warnings += (f"{len(records) - len(held):,} samples never ran. The logs lack them, so they are left out.",)
    if any("template_id" not in row for row in source.rows):
        warnings += (
            "A log of release 0.1.0 holds no stories, types, levels or mistakes. Its intervals treat the questions as "
            "independent, and may be too narrow.",
        )
    return source._replace(records=held, warnings=(*source.warnings, *warnings))


def _own_key(rows: Iterable[Row], selected: dict[str, Any]) -> AnswerKey:
    """The logs become a dataset that lasts as long as its key. They were of one benchmark or another already."""
    folder = Path(tempfile.mkdtemp(prefix="logged_questions_"))
    try:
        _write(folder, rows)
        key = AnswerKey(folder, **selected | {"benchmark": ()})
    except BaseException:
        shutil.rmtree(folder)
        raise
    weakref.finalize(key, shutil.rmtree, folder, ignore_errors=True)
    return key


def _write(folder: Path, rows: Iterable[Row]) -> None:
    try:
        for element, its_rows in _by_element(rows):
            path = folder / data_file(element, "test")
            path.parent.mkdir(parents=True)
            pq.write_table(pa.Table.from_pylist(its_rows, SCHEMA), path)
    except (pa.ArrowException, ValueError, OverflowError, OSError) as error:
        raise AutosteerError(f"the questions in the logs are malformed ({error})") from error


def _by_element(rows: Iterable[Row]) -> Iterator[tuple[str, list[Row]]]:
    by_element = defaultdict(list)
    for row in rows:
        if not (id := re.fullmatch(r"(\w+)/(\w+)/(\d+)", row["question_id"])):
            raise ValueError(f"{row['question_id'][:100]!r} is no question_id")
        by_element[id[1]].append(_known_from_id(id[1], id[2], int(id[3]), row) | row)
    return iter(by_element.items())


def _known_from_id(element: str, base_id: str, part: int, row: Row) -> Row:
    """What a log of release 0.1.0 leaves out. Each of its questions counts as a story of its own."""
    known = {"element": element, "base_id": base_id, "part": part, "template_id": base_id, "tags": []}
    known["grading"] = "consistency" if row.get("consistency_rule") else "answer"
    if "module" not in row and element in load_catalog():
        entry = load_catalog().entry(element)
        known |= {"setting": entry.setting, "module": entry.module}
    return known
