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

from autosteer.engine.benchmarks import slug
from autosteer.engine.errors import AutosteerError
from autosteer.evaluation.prompts import prompted_questions
from autosteer.evaluation.reward import GRADED_COLUMNS, reward

_HELPER = "steer_tasks.py"
_HELPER_SOURCE = '''"""Written by `autosteer lm-eval`."""

from functools import partial
from pathlib import Path

from autosteer.evaluation.harnesses.lm_eval_tasks import load_docs
from autosteer.evaluation.harnesses.lm_eval_tasks import process_results
from autosteer.evaluation.harnesses.lm_eval_tasks import share_passed

load = partial(load_docs, Path(__file__).parent)
'''
# PyYAML can't write lm-eval's `!function` tag from plain data.
_FUNCTIONS = """custom_dataset: !function steer_tasks.load
process_results: !function steer_tasks.process_results
metric_list:
- metric: score
  aggregation: !function steer_tasks.share_passed
  higher_is_better: true
"""


def write_tasks(
    folder: Path, elements: Sequence[str], out: Path, limit: int | None, shots: int, chain_of_thought: bool
) -> list[str]:
    """A task for each element, and groups for the modules, the settings and all. Returns the groups' names."""
    if out.exists() and any(out.iterdir()) and not (out / _HELPER).exists():
        raise AutosteerError(f"{out} is not empty and is not a folder of autosteer's tasks; choose another")
    files = {_HELPER: _HELPER_SOURCE}
    groups = defaultdict(list)
    for element in elements:
        questions = list(prompted_questions(folder, element, limit, shots, chain_of_thought))
        docs = (
            {"prompt": text, "base_id": row["base_id"], "parts": len(parts), **{n: row[n] for n in GRADED_COLUMNS}}
            for parts in questions
            for row, text in parts
        )
        files[f"steer_{element}.jsonl"] = "".join(json.dumps(doc) + "\n" for doc in docs)
        files[f"steer_{element}.yaml"] = _task(element, chain_of_thought)
        first = questions[0][0][0]
        for group in ("steer", f"steer_setting_{slug(first['setting'])}", f"steer_module_{slug(first['module'])}"):
            groups[group].append(f"steer_{element}")
    mean = [{"metric": "score", "aggregation": "mean", "weight_by_size": False}]
    for group, tasks in groups.items():
        files[f"{group}.yaml"] = yaml.safe_dump({"group": group, "task": tasks, "aggregate_metric_list": mean})
    out.mkdir(parents=True, exist_ok=True)
    for name, text in files.items():
        (out / name).write_text(text, encoding="utf-8")
    return list(groups)


def _task(element: str, chain_of_thought: bool) -> str:
    config = {
        "task": f"steer_{element}",
        "dataset_kwargs": {"element": element},
        "test_split": "test",
        "output_type": "generate_until",
        "doc_to_text": "prompt",
        "doc_to_target": "{{consistency_rule or 'ABCDEFGHIJ'[correct_index]}}",
        # The shots are already in the prompts; 0 here keeps `--num_fewshot` from adding test questions.
        "num_fewshot": 0,
        "generation_kwargs": {
            "until": ["\nExample ", "\nQuestion:"],
            "do_sample": False,
            "max_gen_toks": 1024 if chain_of_thought else 32,
        },
        "metadata": {"version": 1},
    }
    return yaml.safe_dump(config, sort_keys=False) + _FUNCTIONS


def load_docs(folder: Path, element: str, **metadata: object) -> dict[str, Any]:
    from datasets import Dataset

    lines = (folder / f"steer_{element}.jsonl").read_text(encoding="utf-8").splitlines()
    return {"test": Dataset.from_list(list(map(json.loads, lines)))}


def process_results(doc: dict[str, Any], results: Sequence[str]) -> dict[str, Any]:
    """lm-eval scores row by row, so the grading waits for the aggregation, which sees all of a question's parts."""
    return {"score": {"response": results[0], **{name: value for name, value in doc.items() if name != "prompt"}}}


def share_passed(items: Sequence[dict[str, Any]]) -> float:
    questions = defaultdict(list)
    for item in sorted(items, key=lambda item: int(item["question_id"].rpartition("/")[2])):
        questions[item["base_id"]].append(item)
    whole = [parts for parts in questions.values() if len(parts) == parts[0]["parts"]]
    if cut := len(questions) - len(whole):
        element = items[0]["question_id"].partition("/")[0]
        logging.getLogger(__name__).warning(f"{element}: left out {cut} question that --limit cut short")
    return fmean(reward(parts, [part["response"] for part in parts]) for parts in whole) if whole else math.nan
