"""The samples that lm-eval logs."""

import re
from collections.abc import Iterable
from datetime import datetime
from pathlib import Path
from typing import Any

from autosteer.engine.errors import AutosteerError
from autosteer.engine.limits import parse_json
from autosteer.engine.text_files import decode
from autosteer.evaluation.records.file_bytes import file_bytes
from autosteer.evaluation.records.record import OtherTaskError, Record, Source

_NAMED = re.compile(r"samples_.+_(?P<stamp>(?P<day>\d{4}-\d\d-\d\d)T(?P<time>\d\d-\d\d-\d\d(?:\.\d+)?))\.jsonl")


def is_sample(value: object) -> bool:
    return isinstance(value, dict) and {"doc", "resps"} <= value.keys()


def samples_source(path: Path, samples: Iterable[tuple[str, Any]]) -> Source:
    logged = [(where, *_replies(where, sample)) for where, sample in samples]
    # With several ranks, lm-eval evens out their work by repeating a request, and logs the spare replies too.
    runs = min(len(replies) for _, _, replies in logged)
    model, written = _origin(path)
    records = [
        Record(where, question_id, model, str(run), response=reply)
        for where, question_id, replies in logged
        for run, reply in enumerate(replies[:runs], 1)
    ]
    return Source(str(path), records, is_log=True, written=written)


def _replies(where: str, sample: Any) -> tuple[str, list[str | None]]:
    other_task = OtherTaskError(f"{where}: this sample is not from a task that `autosteer lm-eval` wrote")
    try:
        question_id, (replies,) = str(sample["doc"]["question_id"]), sample["resps"]
        first, *others = map(str, replies)
        # lm-eval logs a null reply as the text "None", but our metric's item keeps it as it was.
        is_null = isinstance(item := sample.get("score"), dict) and item.get("response", "") is None
    except (KeyError, TypeError, ValueError) as error:
        raise other_task from error
    # Other tasks have a question_id too, but not one like ours.
    if question_id.count("/") < 2:
        raise other_task
    return question_id, [None if is_null else first, *others]


def _origin(path: Path) -> tuple[str, float]:
    """The model and the time. The samples name neither, but share a time stamp with the file of results."""
    named = _NAMED.match(path.name)
    if not named:
        return "", path.stat().st_mtime if path.is_file() else 0
    results = next(path.parent.glob(f"*_{named['stamp']}.json"), None)
    try:
        written = datetime.fromisoformat(f"{named['day']}T{named['time'].replace('-', ':')}").timestamp()
        model = parse_json(decode(file_bytes(results))).get("model_name") if results else None
    except (ValueError, AttributeError) as error:
        raise AutosteerError(f"{results or path} is not as lm-eval wrote it ({error})") from error
    return str(model or path.resolve().parent.name.replace("__", "/")), written
