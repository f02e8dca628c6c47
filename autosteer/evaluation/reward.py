"""Grades one question. `score`, `reward` and the harnesses all come here."""

from collections.abc import Sequence
from math import prod
from typing import Any

from autosteer.engine.arguments import Folders
from autosteer.engine.errors import AutosteerError
from autosteer.engine.rules import PAIRWISE, parse_rule
from autosteer.evaluation.forms.asking import CHOICE
from autosteer.evaluation.forms.free_replies import read_free_reply
from autosteer.evaluation.question_rows import question_rows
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


def reward(question: Any, responses: Any, *, form: str = CHOICE, packs: Folders = ()) -> float:
    """1.0 if a model's responses, one for each part, pass the question in this form; else 0.0.

    `question` is a `Question`, or its row or rows, as mappings or from pandas. A response is raw text, a list of chat
    messages or None. One that names several options, or none, earns nothing.
    """
    rows = question_rows(question, form, packs)
    if is_null(responses):
        return 0.0
    texts = response_texts(responses)
    if len(texts) != len(rows):
        raise AutosteerError(f"the question has {len(rows)} part(s), and needs one text response for each")
    choices = [read_reply(text, row["options"], row.get("free")) for text, row in zip(texts, rows, strict=True)]
    return float(passes([row["correct_index"] for row in rows], rows[0]["consistency_rule"], choices))
