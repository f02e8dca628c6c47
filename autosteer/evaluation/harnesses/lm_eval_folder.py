"""Writes a folder of lm-eval tasks. Each form has its own tasks and groups, so that no metric pools two."""

import json
from collections import defaultdict
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import Any, NamedTuple

import yaml

from autosteer.engine.benchmarks import STEER, slug
from autosteer.engine.errors import AutosteerError
from autosteer.engine.text_files import read_text
from autosteer.evaluation.exam import Exam, Part
from autosteer.evaluation.forms.asking import CHOICE
from autosteer.evaluation.harnesses.lm_eval_reasoning import Reasoning
from autosteer.evaluation.prompts import letters, right_answer
from autosteer.evaluation.reward import GRADED_COLUMNS

_MARK = '"""Written by `autosteer lm-eval`."""'
_HELPER_SOURCE = """{mark}

from functools import partial
from pathlib import Path

from autosteer.evaluation.harnesses.lm_eval_tasks import load_docs
from autosteer.evaluation.harnesses.lm_eval_tasks import process_letters
from autosteer.evaluation.harnesses.lm_eval_tasks import process_reasoning
from autosteer.evaluation.harnesses.lm_eval_tasks import process_results
from autosteer.evaluation.harnesses.lm_eval_tasks import share_passed
from autosteer.evaluation.harnesses.lm_eval_tasks import share_replied

load = partial(load_docs, Path(__file__).parent, task_prefix="{prefix}")
"""
# PyYAML can't write lm-eval's `!function` tag from plain data.
_FUNCTIONS = """custom_dataset: !function {prefix}_tasks.load
process_results: !function {prefix}_tasks.{kind.process}
metric_list:
- metric: {kind.metric}
  aggregation: !function {prefix}_tasks.{kind.aggregation}
  higher_is_better: true
{kind.more}"""


class _Kind(NamedTuple):
    config: dict[str, Any]
    process: str = "process_results"
    metric: str = "score"
    aggregation: str = "share_passed"
    more: str = ""


_GENERATED = {
    "output_type": "generate_until",
    "doc_to_target": "target",
    # A stop string or a limit on tokens here would override the model's own, and cut its reasoning.
    "generation_kwargs": {"until": [], "do_sample": False},
}
_REPLY = _Kind(_GENERATED)
_FIRST_TURN = _Kind(_GENERATED, "process_reasoning", "replied", "share_replied")
_SECOND_TURN = _Kind(_GENERATED, more="class: !function autosteer.evaluation.harnesses.lm_eval_turns.SecondTurn\n")
# lm-eval wants an index as the target, which a consistency question lacks. Our metric doesn't read it.
_LETTERS = _Kind(
    {"output_type": "multiple_choice", "doc_to_choice": "letters", "doc_to_target": "{{correct_index or 0}}"},
    "process_letters",
)


class Written(NamedTuple):
    replies: list[str]  # the groups of all elements, one for each form
    letters: list[str]


def task_prefix(benchmarks: Sequence[str]) -> str:
    """The name of the group of all tasks, with which every other name starts."""
    return slug("_".join(dict.fromkeys(benchmarks))).replace(".", "_") or STEER


def write_tasks(exam: Exam, out: Path, prefix: str, reasoning: Reasoning | None = None) -> Written:
    """Without the model's `reasoning`, the form hidden gets only its first turn, which is never scored."""
    is_ours = any(read_text(helper).startswith(_MARK) for helper in out.glob("*_tasks.py"))
    if out.exists() and any(out.iterdir()) and not is_ours:
        raise AutosteerError(f"{out} is not empty and is not a folder of autosteer's tasks; choose another")
    asked: dict[str, dict[str, list[list[Part]]]] = defaultdict(lambda: defaultdict(list))
    for parts in reasoning.answered(exam) if reasoning else exam:
        asked[parts[0].row["form"]][parts[0].row["element"]].append(parts)
    files = {f"{prefix}_tasks.py": _HELPER_SOURCE.format(mark=_MARK, prefix=prefix)}
    shared = {"prompt_hash": exam.prompting.hash, "forms": " ".join(asked)}
    written, stale = Written([], []), list[Path]()
    for form, elements in asked.items():
        kind = _REPLY if form != "hidden" else _SECOND_TURN if reasoning else _FIRST_TURN
        label = "" if form == CHOICE else "reasoning_" if kind is _FIRST_TURN else f"{form}_"
        for element, questions in elements.items():
            docs = (doc | shared for parts in questions for doc in _docs(parts, reasoning))
            files[f"{prefix}_{label}{element}.jsonl"] = "".join(json.dumps(doc) + "\n" for doc in docs)
        group = f"{prefix}_{label}".removesuffix("_")
        files |= _configs(prefix, group, label, kind, elements)
        written.replies.append(group)
        if form in (CHOICE, "none") and exam.prompting.chain_of_thought:
            # No letter follows such a prompt, and tasks written earlier would now read it.
            stale += out.glob(f"{group}_letters*.yaml")
        elif form in (CHOICE, "none"):
            files |= _configs(prefix, f"{group}_letters", label, _LETTERS, elements)
            written.letters.append(f"{group}_letters")
    out.mkdir(parents=True, exist_ok=True)
    for path in stale:
        path.unlink()
    for name, text in files.items():
        (out / name).write_text(text, encoding="utf-8")
    return written


def _docs(parts: Sequence[Part], reasoning: Reasoning | None) -> Iterator[dict[str, Any]]:
    for row, (prompt, *follow_up), _ in parts:
        doc = {"prompt": prompt, "base_id": row["base_id"], "parts": len(parts), "letters": list(letters(row))}
        doc |= {"target": row["consistency_rule"] or right_answer(row), **{name: row[name] for name in GRADED_COLUMNS}}
        if follow_up and reasoning:
            reply = reasoning.replies[row["question_id"], prompt]
            doc |= {"reasoning": reply, "reasoned_by": reasoning.model, "follow_up": follow_up[0]}
        elif follow_up:
            doc["is_first_turn"] = True
        yield doc


def _configs(prefix: str, group: str, label: str, kind: _Kind, elements: dict[str, list[list[Part]]]) -> dict[str, str]:
    """A task for each element, and groups for the modules, the settings and all."""
    files, groups = {}, defaultdict(list)
    for element, questions in elements.items():
        task, first = f"{group}_{element}", questions[0][0].row
        config = {
            "task": task,
            "dataset_kwargs": {"element": label + element},
            "test_split": "test",
            "doc_to_text": "prompt",
            **kind.config,
            # The shots are already in the prompts; 0 here keeps `--num_fewshot` from adding test questions.
            "num_fewshot": 0,
            "metadata": {"version": 2},
        }
        files[f"{task}.yaml"] = yaml.safe_dump(config, sort_keys=False) + _FUNCTIONS.format(prefix=prefix, kind=kind)
        for name in (group, *(f"{group}_{level}_{slug(first[level])}" for level in ("setting", "module"))):
            groups[name].append(task)
    mean = [{"metric": kind.metric, "aggregation": "mean", "weight_by_size": False}]
    for name, tasks in groups.items():
        files[f"{name}.yaml"] = yaml.safe_dump({"group": name, "task": tasks, "aggregate_metric_list": mean})
    return files
