"""A folder of logs, which may hold retries, later runs, several models and other tasks."""

import re
from collections.abc import Callable, Iterable
from pathlib import Path

from autosteer.engine.errors import AutosteerError
from autosteer.evaluation.records.lm_eval_logs import FirstTurnError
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
    """The latest answer for each model, question_id (so form and variant), run and prompt.

    A failed call replaces no answer.
    """
    logs, others, first_turns = [], [], []
    for path in paths:
        try:
            logs.append(read(path))
        except FirstTurnError as error:
            first_turns.append(str(error))
        except OtherTaskError as error:
            others.append(str(error))
    if not logs:
        raise AutosteerError([*first_turns, *others][0])
    latest: dict[tuple[str, str, str, str], Record] = {}
    repeated = set()
    logs.sort(key=lambda log: log.written)
    for log in logs:
        for record in log.records:
            call = record.model, record.question_id, record.run, record.prompt_hash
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
    forms = tuple(dict.fromkeys(form for log in logs for form in log.forms))
    rows = [row for log in logs for row in log.rows] if all(log.rows or not log.records for log in logs) else []
    are_logs = all(log.is_log for log in logs)
    return Source(str(folder), latest.values(), are_logs, warnings=tuple(warnings), forms=forms, rows=rows)
