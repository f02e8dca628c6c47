"""Inspect's logs."""

import io
import zipfile
from collections.abc import Iterator, Mapping
from datetime import datetime
from itertools import product
from pathlib import Path
from typing import Any

from autosteer.engine.errors import AutosteerError
from autosteer.evaluation.records.file_bytes import MOST_LINES, expect_count, expect_unpacked_size
from autosteer.evaluation.records.record import OtherTaskError, Record, Source, status_after

# What our task keeps in a sample's store. The first two are by question_id.
RESPONSES = "autosteer:responses"
STOP_REASONS = "autosteer:stop_reasons"
RETRIED = "autosteer:retried"

NEEDS_OUR_SOLVER = (
    "this question has several parts, which only the task's own solver asks; keep the solver autosteer/each_part, "
    "or choose elements whose questions have one part"
)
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
        records = [record for sample in samples for record in _sample_records(name, spec["model"], sample)]
        records += _never_run(name, spec, {(sample["id"], sample["epoch"]) for sample in samples})
        # `created` is in whole seconds.
        times = [spec["created"], *(sample["completed_at"] for sample in samples if sample.get("completed_at"))]
        written = max(datetime.fromisoformat(time).timestamp() for time in times)
    except (LookupError, TypeError, AttributeError, ValueError) as error:
        raise AutosteerError(f"{name} is not a readable Inspect log ({type(error).__name__}: {error})") from error
    return Source(name, records, is_log=True, written=written)


def _parts(sample: Mapping[str, Any]) -> list[str]:
    parts = (sample.get("metadata") or {}).get("parts")
    if not isinstance(parts, list):
        return []
    return [str(part["question_id"]) for part in parts if isinstance(part, dict) and "question_id" in part]


def _sample_records(name: str, model: object, sample: Mapping[str, Any]) -> Iterator[Record]:
    where, parts, store = f"{name}, sample {sample['id']}", _parts(sample), sample.get("store") or {}
    responses, reasons = store.get(RESPONSES, {}), store.get(STOP_REASONS, {})
    if RESPONSES not in store and not (sample.get("error") or sample.get("limit")) and len(parts) > 1:
        raise AutosteerError(f"{where}: {NEEDS_OUR_SOLVER}")
    if RESPONSES not in store and len(parts) == 1 and (output := sample.get("output") or {}).get("choices"):
        responses, reasons = {parts[0]: output["completion"]}, {parts[0]: output["choices"][0].get("stop_reason")}
    retried = bool(sample.get("error_retries") or store.get(RETRIED))
    for part in parts:
        record = Record(where, part, str(model), str(sample["epoch"]), retried=retried)
        if sample.get("error"):
            yield record._replace(status="failed")
        elif part in responses:
            yield record._replace(status=status_after(reasons.get(part)), response=str(responses[part] or ""))
        else:
            yield record._replace(status="cut_short" if sample.get("limit") else "finished")


def _never_run(name: str, spec: Mapping[str, Any], logged: set[tuple[Any, Any]]) -> Iterator[Record]:
    """What an interrupted run left undone. A sample's id is that of its parts, without their numbers."""
    planned = (spec.get("dataset") or {}).get("sample_ids") or ()
    epochs = (spec.get("config") or {}).get("epochs") or 1
    expect_count(name, len(planned) * epochs, MOST_LINES, "samples")
    for id, epoch in product(planned, range(1, epochs + 1)):
        if (id, epoch) not in logged:
            yield Record(f"{name}, sample {id}", f"{id}/0", str(spec["model"]), str(epoch), "absent")
