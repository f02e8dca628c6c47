"""Why a reply holds no answer."""

import re
from typing import Literal

from autosteer.evaluation.records.record import Status
from autosteer.evaluation.replies.reasoning import without_reasoning

Cause = Literal["", "cut_short", "empty", "failed_call"]

_SENTENCE_WORDS = 8
_CLOSING_ANSWER = re.compile(r"(?i)\W{0,4}(?:final )?answer:\W*+\w")


def unparsed_cause(response: str | None, status: Status = "replied") -> Cause:
    """Of a reply that could not be read. Where nothing says how it ended, as with lm-eval, its text must tell."""
    text = (response or "").strip()
    if status == "cut_short" or (status == "replied" and _breaks_off(text)):
        return "cut_short"
    return "" if text else "empty"


def _breaks_off(text: str) -> bool:
    if text and not without_reasoning(text).strip():
        return True
    if _CLOSING_ANSWER.match(text.rpartition("\n")[2]):
        return False
    is_long = len(text.split(maxsplit=_SENTENCE_WORDS)) > _SENTENCE_WORDS
    return is_long and not text.rstrip("*_`\"'”’)]}$").endswith((".", "!", "?"))
