"""The samples that lm-eval logs."""

import re
from collections.abc import Iterable, Mapping
from datetime import datetime
from pathlib import Path
from typing import Any

from autosteer.engine.errors import AutosteerError
from autosteer.engine.limits import parse_json
from autosteer.engine.text_files import decode
from autosteer.evaluation.records.file_bytes import file_bytes
from autosteer.evaluation.records.letter_probs import shares_of
from autosteer.evaluation.records.record import OtherTaskError, Record, Source

_NAMED = re.compile(r"samples_.+_(?P<stamp>(?P<day>\d{4}-\d\d-\d\d)T(?P<time>\d\d-\d\d-\d\d(?:\.\d+)?))\.jsonl")


class FirstTurnError(OtherTaskError):
    """Samples of the reasoning that opens the form hidden. They hold no answers."""


def is_sample(value: object) -> bool:
    return isinstance(value, dict) and {"doc", "resps"} <= value.keys()


def samples_source(path: Path, samples: Iterable[tuple[str, Any]]) -> Source:
    model, written = origin(path)
    logged, forms = [], ""
    for where, sample in samples:
        logged.append(records_of(where, sample, model))
        _expect_an_answer(where, sample["doc"], model)
        forms = str(sample["doc"].get("forms", ""))
    # With several ranks, lm-eval evens out their work by repeating a request, and logs the spare replies too.
    runs = min(map(len, logged))
    records = [record for each in logged for record in each[:runs]]
    return Source(str(path), records, is_log=True, written=written, forms=tuple(forms.split()))


def records_of(where: str, sample: Any, model: str) -> list[Record]:
    """One for each time that the request was made."""
    other_task = OtherTaskError(f"{where}: this sample is not from a task that `autosteer lm-eval` wrote")
    try:
        doc, requests = sample["doc"], sample["resps"]
        record = Record(where, str(doc["question_id"]), model, "1", prompt_hash=str(doc.get("prompt_hash", "")))
        # Other tasks have a question_id too, but not one like ours.
        if record.question_id.count("/") < 2:
            raise other_task
        if len(requests) > 1:
            # The likeliest letter is another measure than a reply, so neither may replace the other.
            probs = shares_of([float(request[0][0]) for request in requests])
            return [record._replace(model=f"{model} (letters)".lstrip(), probs=probs)]
        first, *others = map(str, requests[0])
        # lm-eval logs a null reply as the text "None", but our metric's item keeps it as it was.
        item = sample.get("score", sample.get("replied"))
        is_null = isinstance(item, dict) and item.get("response", "") is None
    except (LookupError, TypeError, ValueError) as error:
        raise other_task from error
    replies = [None if is_null else first, *others]
    return [record._replace(run=str(run), response=reply) for run, reply in enumerate(replies, 1)]


def _expect_an_answer(where: str, doc: Mapping[str, Any], model: str) -> None:
    if doc.get("is_first_turn"):
        raise FirstTurnError(
            f"{where}: this is only the first turn of the form hidden; write the second with "
            "`autosteer lm-eval --form hidden --reasoning LOGS`"
        )
    if model and (reasoner := doc.get("reasoned_by")) and reasoner != model:
        raise AutosteerError(f"{where}: {model} was shown the reasoning of {reasoner}; run both turns on one model")


def origin(path: Path) -> tuple[str, float]:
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
