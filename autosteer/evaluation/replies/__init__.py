"""Reads which option a model chose from what it wrote. A wrong reading is worse than none."""

import re
from collections.abc import Sequence

from autosteer.evaluation.replies.options import OptionReader
from autosteer.evaluation.replies.plain_text import plain
from autosteer.evaluation.replies.reasoning import without_reasoning
from autosteer.evaluation.replies.statements import decide

__all__ = ["parse_answer"]

# What the prompt asks for, and so most replies. The full reader gives the same, more slowly.
_AS_ASKED = re.compile(
    r"[\s*]*+(?:(?:(?:Final )?Answer:|The (?:correct |final )?answer is:?)\** \**)?\(?([A-Z])\)?[\s*.]*+"
)


def parse_answer(response: str, options: Sequence[str]) -> int | None:
    """The index of the option chosen, or None."""
    letter = _AS_ASKED.fullmatch(response)
    if letter and (place := ord(letter[1]) - ord("A")) < len(options):
        return place
    return decide(plain(without_reasoning(response)), OptionReader(options).read)
