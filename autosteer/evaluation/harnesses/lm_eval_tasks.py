"""Writes a folder of lm-eval tasks, and grades for them."""

import json
import logging
import math
from collections import defaultdict
from collections.abc import Sequence
from pathlib import Path
from statistics import fmean
from typing import Any

import yaml

from autosteer.engine.benchmarks import STEER, slug
from autosteer.engine.errors import AutosteerError
from autosteer.engine.text_files import decode, read_text
from autosteer.evaluation.exam import Exam
from autosteer.evaluation.prompts import Prompting
from autosteer.evaluation.records.file_bytes import file_bytes
from autosteer.evaluation.replies import parse_answer
from autosteer.evaluation.reward import GRADED_COLUMNS, reward
from autosteer.evaluation.unanswered import unparsed_cause
from autosteer.release.selection import Selection

_LOG = logging.getLogger(__name__)
_MARK = '"""Written by `autosteer lm-eval`."""'
_HELPER_SOURCE = """{mark}

from functools import partial
from pathlib import Path

from autosteer.evaluation.harnesses.lm_eval_tasks import load_docs
from autosteer.evaluation.harnesses.lm_eval_tasks import process_results
from autosteer.evaluation.harnesses.lm_eval_tasks import share_passed

load = partial(load_docs, Path(__file__).parent, task_prefix="{prefix}")
"""
# PyYAML can't write lm-eval's `!function` tag from plain data.
_FUNCTIONS = """custom_dataset: !function {prefix}_tasks.load
process_results: !function {prefix}_tasks.process_results
metric_list:
- metric: score
  aggregation: !function {prefix}_tasks.share_passed
  higher_is_better: true
"""


def task_prefix(benchmarks: Sequence[str]) -> str:
    """The name of the group of all tasks, with which every other name starts."""
    return slug("_".join(dict.fromkeys(benchmarks))).replace(".", "_") or STEER


def write_tasks(
    folder: Path, elements: Sequence[str], out: Path, prefix: str, limit: int | None, shots: int, chain_of_thought: bool
) -> list[str]:
    """A task for each element, and groups for the modules, the settings and all. Returns the groups' names."""
    is_ours = any(read_text(helper).startswith(_MARK) for helper in out.glob("*_tasks.py"))
    if out.exists() and any(out.iterdir()) and not is_ours:
        raise AutosteerError(f"{out} is not empty and is not a folder of autosteer's tasks; choose another")
    files = {f"{prefix}_tasks.py": _HELPER_SOURCE.format(mark=_MARK, prefix=prefix)}
    groups = defaultdict(list)
    for element in elements:
        questions = list(Exam(Selection(folder, [element]), Prompting(shots, chain_of_thought), per_element=limit))
        docs = (
            {"prompt": text, "base_id": row["base_id"], "parts": len(parts), **{n: row[n] for n in GRADED_COLUMNS}}
            for parts in questions
            for row, (text,) in parts
        )
        files[f"{prefix}_{element}.jsonl"] = "".join(json.dumps(doc) + "\n" for doc in docs)
        files[f"{prefix}_{element}.yaml"] = _task(prefix, element)
        first = questions[0][0][0]
        for group in (prefix, *(f"{prefix}_{level}_{slug(first[level])}" for level in ("setting", "module"))):
            groups[group].append(f"{prefix}_{element}")
    mean = [{"metric": "score", "aggregation": "mean", "weight_by_size": False}]
    for group, tasks in groups.items():
        files[f"{group}.yaml"] = yaml.safe_dump({"group": group, "task": tasks, "aggregate_metric_list": mean})
    out.mkdir(parents=True, exist_ok=True)
    for name, text in files.items():
        (out / name).write_text(text, encoding="utf-8")
    return list(groups)


def _task(prefix: str, element: str) -> str:
    config = {
        "task": f"{prefix}_{element}",
        "dataset_kwargs": {"element": element},
        "test_split": "test",
        "output_type": "generate_until",
        "doc_to_text": "prompt",
        "doc_to_target": "{{consistency_rule or 'ABCDEFGHIJ'[correct_index]}}",
        # The shots are already in the prompts; 0 here keeps `--num_fewshot` from adding test questions.
        "num_fewshot": 0,
        # A stop string or a limit on tokens here would override the model's own, and cut its reasoning.
        "generation_kwargs": {"until": [], "do_sample": False},
        "metadata": {"version": 2},
    }
    return yaml.safe_dump(config, sort_keys=False) + _FUNCTIONS.format(prefix=prefix)


def load_docs(folder: Path, element: str, task_prefix: str = STEER, **metadata: object) -> dict[str, Any]:
    from datasets import Dataset

    lines = decode(file_bytes(folder / f"{task_prefix}_{element}.jsonl")).splitlines()
    return {"test": Dataset.from_list(list(map(json.loads, lines)))}


def process_results(doc: dict[str, Any], results: Sequence[str | None]) -> dict[str, Any]:
    """lm-eval scores row by row, so the grading waits for the aggregation, which sees all of a question's parts."""
    return {"score": {"response": results[0], **{name: value for name, value in doc.items() if name != "prompt"}}}


def share_passed(items: Sequence[dict[str, Any]]) -> float:
    questions = defaultdict(list)
    for item in sorted(items, key=lambda item: int(item["question_id"].rpartition("/")[2])):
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
    return parse_answer(item["response"] or "", item["options"]) is None and bool(unparsed_cause(item["response"]))
