"""Grades one question. `score`, `reward` and the harnesses all come here."""

from collections.abc import Mapping, Sequence
from math import prod
from typing import Any

from autosteer.engine.errors import AutosteerError
from autosteer.engine.question import Question
from autosteer.engine.rules import PAIRWISE, parse_rule
from autosteer.evaluation.forms.free_replies import read_free_reply
from autosteer.evaluation.replies import parse_answer
from autosteer.evaluation.responses import is_null, response_texts
from autosteer.release.consistency import consistent

# All that `reward` needs of a view, with its id.
GRADED_COLUMNS = ("question_id", "options", "correct_index", "consistency_rule", "free")


def read_reply(response: str, options: Sequence[str], free: str | None = None) -> int | None:
    """The index of the option that a response amounts to, in any form. `free` is a view's column of that name."""
    return read_free_reply(response, free) if free else parse_answer(response, options)


def passes(keys: Sequence[int | None], rule: str | None, choices: Sequence[int | None]) -> bool:
    """A choice of None, which is an answer that could not be read, fails the question."""
    read = [choice for choice in choices if choice is not None]
    if len(read) < len(keys):
        return False
    return consistent(read, rule) if rule else read == list(keys)


def chance(option_counts: Sequence[int], rule: str | None) -> float:
    """How often uniform random choice passes."""
    if not rule:
        return 1 / prod(option_counts)
    name, tokens = parse_rule(rule)
    passing = 3 ** len(tokens) if name == PAIRWISE else len(set(tokens))
    return float(passing / prod(option_counts))


def reward(question: Question | Mapping[str, Any] | Sequence[Mapping[str, Any]] | Any, responses: Any) -> float:
    """1.0 if a model's responses, one for each part, pass the question; else 0.0.

    `question` may also be its row or rows, as mappings or from pandas. A response is raw text, a list of chat messages
    or None. One that names several options, or none, earns nothing.
    """
    if isinstance(question, Question):
        options: list[Sequence[str]] = [part.options for part in question.parts]
        keys, rule, free = [question.correct_index] * len(options), question.consistency_rule, None
    else:
        rows = _rows(question)
        options = [list(row["options"]) for row in rows]
        keys = [None if is_null(row["correct_index"]) else int(row["correct_index"]) for row in rows]
        rule = None if is_null(rows[0]["consistency_rule"]) else rows[0]["consistency_rule"]
        free = None if is_null(rows[0].get("free")) else rows[0]["free"]
    if is_null(responses):
        return 0.0
    texts = response_texts(responses)
    if len(texts) != len(options):
        raise AutosteerError(f"the question has {len(options)} part(s), and needs one text response for each")
    return float(passes(keys, rule, [read_reply(text, each, free) for text, each in zip(texts, options, strict=True)]))


def _rows(question: Any) -> list[Mapping[str, Any]]:
    if hasattr(question, "columns"):
        rows = question.to_dict("records")
    else:
        rows = [question] if hasattr(question, "keys") else list(question)
    if not rows:
        raise AutosteerError("the question has no rows")
    return list(rows)
