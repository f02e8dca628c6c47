"""A folder of logs, which may hold retries, later runs, several models and other tasks."""

import re
from collections.abc import Callable, Iterable
from pathlib import Path

from autosteer.engine.errors import AutosteerError
from autosteer.evaluation.records.record import OtherTaskError, Record, Source

_UNANSWERED = {"absent": 2, "failed": 1}


def logs_in(folder: Path) -> list[Path]:
    paths = sorted(path for path in folder.rglob("*") if not path.name.startswith(".") and _is_log(path))
    if not paths:
        raise AutosteerError(f"{folder} is a folder without lm-eval's samples_*.jsonl or Inspect's logs")
    return paths


def _is_log(path: Path) -> bool:
    if path.suffix != ".json":
        return any(map(path.match, ("*.eval", "samples_*.jsonl", "samples_*.jsonl.gz"))) and path.is_file()
    if not path.is_file():
        return False
    # Both harnesses keep other JSON files beside their logs. Inspect's logs open with their version and status.
    with path.open("rb") as file:
        return bool(re.match(rb'[^{]*\{\s*"(?:version|status|eval)"(?s:.*)"eval"\s*:\s*\{', file.read(1_000)))


def joined_logs(folder: Path, paths: Iterable[Path], read: Callable[[Path], Source]) -> Source:
    """The latest answer for each model, question_id and run. A failed call replaces no answer."""
    logs, others = [], []
    for path in paths:
        try:
            logs.append(read(path))
        except OtherTaskError as error:
            others.append(str(error))
    if not logs:
        raise AutosteerError(others[0])
    latest: dict[tuple[str, str, str], Record] = {}
    repeated = set()
    for log in sorted(logs, key=lambda log: log.written):
        for record in log.records:
            call = record.model, record.question_id, record.run
            if earlier := latest.get(call):
                if _UNANSWERED.get(record.status, 0) > _UNANSWERED.get(earlier.status, 0):
                    continue
                if earlier.status == "failed":
                    record = record._replace(retried=True)
                elif earlier.status != "absent":
                    repeated.add(call)
            latest[call] = record
    warnings = [f"{len(repeated):,} calls are in more than one log; the latest answer counts."] if repeated else []
    warnings += [f"Left out {len(others)} log(s) of other tasks: {others[0]}."] if others else []
    return Source(str(folder), latest.values(), all(log.is_log for log in logs), warnings=tuple(warnings))
