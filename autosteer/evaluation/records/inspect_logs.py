"""Inspect's logs."""

import io
import zipfile
from collections.abc import Collection, Iterator, Mapping, Sequence
from datetime import datetime
from itertools import product
from pathlib import Path
from typing import Any

from autosteer.engine.errors import AutosteerError
from autosteer.evaluation.records.file_bytes import MOST_LINES, expect_count, expect_unpacked_size
from autosteer.evaluation.records.letter_probs import letter_probs
from autosteer.evaluation.records.record import OtherTaskError, Record, Source, status_after

# What our task keeps in a sample's store. All but the last are by question_id.
RESPONSES = "autosteer:responses"
STOP_REASONS = "autosteer:stop_reasons"
PROBS = "autosteer:probs"
TOKENS = "autosteer:tokens"
RETRIED = "autosteer:retried"
# And in the log's metadata. Each sample has the hash too, as a user's task may take our samples.
PROMPT_HASH = "prompt_hash"
FORMS = "autosteer:forms"
MODEL = "autosteer:model"  # as the user named it to `autosteer eval`
# In each sample's metadata: its question as a dataset stores it, so that the log can be scored without one.
ROWS = "autosteer:rows"

NEEDS_OUR_SOLVER = (
    "this question has several parts or turns, which only the task's own solver asks; keep the solver "
    "autosteer/each_part, or choose elements whose questions have one part, in a form other than hidden"
)
# Inspect's count of input leaves out what the provider had cached.
_TOKEN_COUNTS = ("input_tokens", "input_tokens_cache_read", "input_tokens_cache_write"), ("output_tokens",)
_SAMPLE_FIELDS = {"id", "epoch", "metadata", "store", "output", "error", "error_retries", "limit", "completed_at"}


def archive_source(path: Path, data: bytes) -> Source:
    """From a `.eval` file, which is a zip archive."""
    name = str(path)
    try:
        members = zipfile.ZipFile(io.BytesIO(data)).infolist()
    except (zipfile.BadZipFile, NotImplementedError, ValueError) as error:
        raise AutosteerError(f"{name} is not a readable Inspect log ({error})") from error
    if not any(member.filename in ("header.json", "_journal/start.json") for member in members):
        raise AutosteerError(f"{name} is not a text file; save it as CSV or JSON Lines in UTF-8")
    expect_unpacked_size(name, len(data), sum(member.file_size for member in members))
    try:
        from inspect_ai.log import read_eval_log
    except ImportError as error:
        raise AutosteerError(
            f'reading {name} needs the `inspect` extra: pip install ".[inspect]" in a clone'
        ) from error
    try:
        # Given a path, which a pipe lacks, Inspect can skip the transcripts that make up most of a log.
        file = str(path.resolve()) if path.is_file() else io.BytesIO(data)
        log = read_eval_log(file, format="eval", exclude_fields={"events", "events_data", "messages", "attachments"})
    except Exception as error:
        raise AutosteerError(f"{name} is not a readable Inspect log ({type(error).__name__})") from error
    return log_source(name, log.model_dump(include={"eval": True, "samples": {"__all__": _SAMPLE_FIELDS}}))


def log_source(name: str, log: Mapping[str, Any]) -> Source:
    try:
        spec, samples = log["eval"], log.get("samples") or []
        # A user's own task may take its samples from ours, so those decide if there are any.
        if not (all(map(_parts, samples)) if samples else spec["task"].startswith("autosteer/")):
            raise OtherTaskError(f"{name} is a log of the Inspect task {spec['task']!r}, not of autosteer/steer")
        noted = spec.get("metadata") or {}
        model, forms = str(noted.get(MODEL, spec["model"])), tuple(map(str, noted.get(FORMS, ())))
        records = [record for sample in samples for record in _sample_records(name, model, sample)]
        records += _never_run(name, model, spec, samples)
        rows = [row for sample in samples for row in _rows(sample)]
        # `created` is in whole seconds.
        times = [spec["created"], *(sample["completed_at"] for sample in samples if sample.get("completed_at"))]
        written = max(datetime.fromisoformat(time).timestamp() for time in times)
    except (LookupError, TypeError, AttributeError, ValueError) as error:
        raise AutosteerError(f"{name} is not a readable Inspect log ({type(error).__name__}: {error})") from error
    return Source(name, records, is_log=True, written=written, forms=forms, rows=rows)


def _parts(sample: Mapping[str, Any]) -> dict[str, Mapping[str, Any]]:
    parts = (sample.get("metadata") or {}).get("parts")
    if not isinstance(parts, list):
        return {}
    return {str(part["question_id"]): part for part in parts if isinstance(part, dict) and "question_id" in part}


def _rows(sample: Mapping[str, Any]) -> list[dict[str, Any]]:
    """Release 0.1.0 kept only the prompt and what grading needs."""
    if stored := sample["metadata"].get(ROWS):
        return [{**row, "question_id": str(row["question_id"])} for row in stored]
    graded = ("options", "correct_index", "consistency_rule")
    return [
        {"question_id": id, "question_text": part.get("prompt"), **{name: part[name] for name in graded}}
        for id, part in _parts(sample).items()
        if "#" not in id and all(name in part for name in graded)
    ]


def reply_of(part: Mapping[str, Any], output: Mapping[str, Any], earlier: Sequence[Any] = ()) -> dict[str, Any]:
    """What the store keeps of a model's output, by the names above. `earlier` has the usage of earlier turns."""
    choice, text = (output.get("choices") or [{}])[0], output.get("completion") or ""
    logprobs = () if part.get("free") else (choice.get("logprobs") or {}).get("content") or ()
    usages, tokens = [*earlier, output.get("usage") or {}], None
    if all(usages):
        tokens = [sum(usage.get(name) or 0 for usage in usages for name in names) for names in _TOKEN_COUNTS]
    probs = letter_probs(logprobs, text, part.get("options") or ())
    return {RESPONSES: text, STOP_REASONS: choice.get("stop_reason"), PROBS: probs, TOKENS: tokens}


def _sample_records(name: str, model: str, sample: Mapping[str, Any]) -> Iterator[Record]:
    where, parts, store = f"{name}, sample {sample['id']}", _parts(sample), sample.get("store") or {}
    if RESPONSES not in store and not (sample.get("error") or sample.get("limit")) and not is_one_call(parts.values()):
        raise AutosteerError(f"{where}: {NEEDS_OUR_SOLVER}")
    if TOKENS not in store and is_one_call(parts.values()) and (output := sample.get("output") or {}).get("choices"):
        # Another solver ran, or that of release 0.1.0, which kept only the text.
        ((id, part),) = parts.items()
        store = {field: {id: value} for field, value in reply_of(part, output).items()} | store
    responses, reasons, probs, tokens = (store.get(field, {}) for field in (RESPONSES, STOP_REASONS, PROBS, TOKENS))
    retried, prompt_hash = bool(sample.get("error_retries") or store.get(RETRIED)), _prompt_hash(sample)
    for id in parts:
        record = Record(where, id, model, str(sample["epoch"]), retried=retried, prompt_hash=prompt_hash)
        if sample.get("error"):
            yield record._replace(status="failed")
        elif id in responses:
            read, written = tokens.get(id) or (None, None)
            record = record._replace(probs=probs.get(id), input_tokens=read, output_tokens=written)
            yield record._replace(status=status_after(reasons.get(id)), response=str(responses[id] or ""))
        else:
            yield record._replace(status="cut_short" if sample.get("limit") else "finished")


def is_one_call(parts: Collection[Mapping[str, Any]]) -> bool:
    return len(parts) == 1 and not any(part.get("follow_up") for part in parts)


def _prompt_hash(spec_or_sample: Mapping[str, Any]) -> str:
    return str((spec_or_sample.get("metadata") or {}).get(PROMPT_HASH, ""))


def _never_run(name: str, model: str, spec: Mapping[str, Any], samples: Sequence[Any]) -> Iterator[Record]:
    """What an interrupted run left undone. A sample's id is that of its parts, without their numbers."""
    planned = (spec.get("dataset") or {}).get("sample_ids") or ()
    epochs = (spec.get("config") or {}).get("epochs") or 1
    expect_count(name, len(planned) * epochs, MOST_LINES, "samples")
    logged = {(sample["id"], sample["epoch"]) for sample in samples}
    prompt_hash = _prompt_hash(samples[0] if samples else spec)
    for id, epoch in product(planned, range(1, epochs + 1)):
        if (id, epoch) not in logged:
            question, mark, asking = str(id).partition("#")
            first_part = f"{question}/0{mark}{asking}"
            yield Record(f"{name}, sample {id}", first_part, model, str(epoch), "absent", prompt_hash=prompt_hash)
