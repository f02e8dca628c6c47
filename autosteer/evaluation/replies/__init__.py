"""Reads which option a model chose from what it wrote. A wrong reading is worse than none."""

import re
from collections.abc import Sequence

from autosteer.evaluation.replies.options import OptionReader
from autosteer.evaluation.replies.phrases import ANY_CUE
from autosteer.evaluation.replies.plain_text import ends_in_bold, plain
from autosteer.evaluation.replies.reasoning import without_reasoning
from autosteer.evaluation.replies.statements import decide

__all__ = ["parse_answer"]

# What the prompt asks for, and so most last lines: a letter, perhaps announced, perhaps with its option's text.
_AS_ASKED = re.compile(
    r"[\s*]*+(?P<cue>(?:(?:Final )?Answer:|Final answer:|The (?:correct |final )?answer is:?)\** \**)?"
    r"\(?(?P<letter>[A-Z])(?:\)?[\s*.]*+|[.)] (?P<echo>.+))"
)


def parse_answer(response: str, options: Sequence[str]) -> int | None:
    """The index of the option chosen, or None."""
    # A lone line that is as asked has no room for reasoning.
    if "\n" not in response and (place := closing_letter(response, options)) is not None:
        return place
    reply = without_reasoning(response)
    place = closing_letter(reply, options)
    return read_in_full(reply, options) if place is None else place


def closing_letter(reply: str, options: Sequence[str]) -> int | None:
    """A shortcut to what `read_in_full` gives, where the last line is as asked and nothing above can bear on it."""
    working, _, line = reply.strip().rpartition("\n")
    found = _AS_ASKED.fullmatch(line)
    if not found:
        return None
    cue, letter, echo = found.groups()
    place = ord(letter) - ord("A")
    if place >= len(options) or (echo and echo.rstrip("*.") != options[place].rstrip(".")):
        return None
    return None if working and (not cue or ANY_CUE.search(working.lower())) else place


def read_in_full(reply: str, options: Sequence[str]) -> int | None:
    return decide(plain(reply), OptionReader(options).read, ends_in_bold(reply))
