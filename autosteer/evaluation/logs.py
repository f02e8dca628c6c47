"""Turns the logs of Inspect and lm-eval into prediction records."""

from collections.abc import Iterable, Iterator, Mapping
from pathlib import Path
from typing import Any

from autosteer.engine.errors import AutosteerError

# Where our Inspect task keeps the model's text for each part's question_id.
RESPONSES = "autosteer:responses"


def inspect_archive(path: Path) -> Iterator[tuple[str, dict[str, Any]]]:
    try:
        from inspect_ai.log import read_eval_log_samples
    except ImportError as error:
        raise AutosteerError(
            f'reading {path} needs the `inspect` extra: pip install ".[inspect]" in a clone'
        ) from error
    path.stat()
    samples = read_eval_log_samples(str(path), all_samples_required=False, resolve_attachments=True)
    try:
        yield from inspect_samples(path, (s.model_dump(include={"id", "epoch", "store", "metadata"}) for s in samples))
    except AutosteerError:
        raise
    except Exception as error:
        raise AutosteerError(f"{path} is not a readable Inspect log ({type(error).__name__})") from error


def inspect_samples(path: Path, samples: Iterable[Mapping[str, Any]]) -> Iterator[tuple[str, dict[str, Any]]]:
    for sample in samples:
        where = f"{path}, sample {sample.get('id')}"
        parts = (sample.get("metadata") or {}).get("parts")
        if not parts:
            raise AutosteerError(f"{where}: this log is not from the task autosteer/steer")
        responses = (sample.get("store") or {}).get(RESPONSES, {})
        for part in parts:
            outcome = (
                {"response": responses[part["question_id"]]} if part["question_id"] in responses else {"error": True}
            )
            yield where, {"question_id": part["question_id"], "run": sample.get("epoch"), **outcome}


def lm_eval_sample(where: str, sample: Mapping[str, Any]) -> Iterator[tuple[str, dict[str, Any]]]:
    try:
        question_id, (responses,) = sample["doc"]["question_id"], sample["resps"]
    except (KeyError, TypeError, ValueError) as error:
        raise AutosteerError(f"{where}: this sample is not from a task that `autosteer lm-eval` wrote") from error
    for run, response in enumerate(responses, 1):
        yield where, {"question_id": question_id, "run": run, "response": response}
