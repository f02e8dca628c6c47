"""What the tasks that `autosteer lm-eval` wrote call when they run. Stored folders import these names."""

import json
import logging
import math
from collections import defaultdict
from collections.abc import Sequence
from pathlib import Path
from statistics import fmean
from string import ascii_uppercase
from typing import Any

from autosteer.engine.benchmarks import STEER
from autosteer.engine.text_files import decode
from autosteer.evaluation.forms.asking import split_id
from autosteer.evaluation.records.file_bytes import file_bytes
from autosteer.evaluation.records.letter_probs import shares_of
from autosteer.evaluation.reward import read_reply, reward
from autosteer.evaluation.unanswered import unparsed_cause

_LOG = logging.getLogger(__name__)
_LONG_TEXTS = ("prompt", "reasoning", "follow_up")


def load_docs(folder: Path, element: str, task_prefix: str = STEER, **metadata: object) -> dict[str, Any]:
    from datasets import Dataset

    lines = decode(file_bytes(folder / f"{task_prefix}_{element}.jsonl")).splitlines()
    return {"test": Dataset.from_list(list(map(json.loads, lines)))}


def process_results(doc: dict[str, Any], results: Sequence[str | None]) -> dict[str, Any]:
    """lm-eval scores row by row, so the grading waits for the aggregation, which sees all of a question's parts."""
    return {
        "score": {"response": results[0], **{name: value for name, value in doc.items() if name not in _LONG_TEXTS}}
    }


def process_letters(doc: dict[str, Any], results: Sequence[tuple[float, bool]]) -> dict[str, Any]:
    """The likeliest letter is the answer. A tie is none."""
    probs = shares_of([log_likelihood for log_likelihood, _ in results])
    best = [letter for letter, prob in zip(ascii_uppercase, probs, strict=False) if prob == max(probs)]
    return process_results(doc, [" or ".join(best)])


def process_reasoning(doc: dict[str, Any], results: Sequence[str | None]) -> dict[str, Any]:
    return {"replied": {"response": results[0]}}


def share_replied(items: Sequence[dict[str, Any]]) -> float:
    return fmean(bool((item["response"] or "").strip()) for item in items)


def share_passed(items: Sequence[dict[str, Any]]) -> float:
    """Of the questions as they are stored. Their other variants are for `autosteer score`."""
    stored = [item for item in items if not split_id(item["question_id"])[1].variation]
    questions = defaultdict(list)
    for item in sorted(stored, key=lambda item: int(split_id(item["question_id"])[0].rpartition("/")[2])):
        questions[item["base_id"]].append(item)
    whole = [parts for parts in questions.values() if len(parts) == parts[0]["parts"]]
    element = items[0]["question_id"].partition("/")[0] if items else ""
    if cut := len(questions) - len(whole):
        _LOG.warning(f"{element}: left out {cut} question that --limit cut short")
    if lost := sum(any(map(_is_cut_or_empty, parts)) for parts in whole):
        _LOG.warning(
            f"{element}: {lost} of {len(whole)} answers are cut short or empty, and count as wrong; "
            "raise the limit with --gen_kwargs max_gen_toks=N"
        )
    return fmean(reward(parts, [part["response"] or "" for part in parts]) for parts in whole) if whole else math.nan


def _is_cut_or_empty(item: dict[str, Any]) -> bool:
    is_unread = read_reply(item["response"] or "", item["options"], item.get("free")) is None
    return is_unread and bool(unparsed_cause(item["response"]))
