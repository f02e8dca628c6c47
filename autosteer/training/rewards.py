"""The reward in the shapes that trainers call. It grades from a row's `ground_truth` alone."""

import json
from collections.abc import Sequence
from typing import Any

from autosteer.engine.errors import AutosteerError
from autosteer.evaluation.responses import response_texts
from autosteer.evaluation.reward import read_reply
from autosteer.release.reading import Row


def ground_truth_of(view: Row) -> str:
    """One text, which any table or collation carries unchanged. Exported files hold it, so its fields must stay."""
    return json.dumps({"key": view["correct_index"], "options": view["options"], "free": view.get("free")})


def trl_reward(completions: Sequence[Any], ground_truth: Sequence[str] = (), **_: Any) -> list[float]:
    """For TRL's `reward_funcs`: 1.0 or 0.0 for each completion, which is text or chat messages."""
    if len(ground_truth) != len(completions):
        raise AutosteerError("each completion needs its `ground_truth`: keep that column of `training.dataset`")
    return list(map(_graded, completions, ground_truth))


def compute_score(data_source: str, solution_str: str, ground_truth: str, extra_info: Any = None, **_: Any) -> float:
    """For verl's `custom_reward_function`: 1.0 or 0.0."""
    return _graded(solution_str, ground_truth)


def _graded(completion: Any, ground_truth: str) -> float:
    try:
        truth = json.loads(ground_truth)
        key, options, free = truth["key"], truth["options"], truth["free"]
    except (ValueError, TypeError, KeyError):
        raise AutosteerError(f"{str(ground_truth)[:40]!r} is not a `ground_truth` that autosteer wrote") from None
    (text,) = response_texts([completion])
    return float(read_reply(text, options, free) == key)
