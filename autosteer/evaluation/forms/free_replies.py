"""Reads a reply to the free form as the option that it amounts to, or as the place after them: another answer."""

import json
import re
from collections.abc import Sequence
from fractions import Fraction

from autosteer.evaluation.forms.free_names import Names, with_closing_list_on_one_line
from autosteer.evaluation.forms.quantities import SCALES
from autosteer.evaluation.replies import phrases
from autosteer.evaluation.replies.numbers import GOES_ON, Number, stated_number
from autosteer.evaluation.replies.plain_text import ends_in_bold, plain
from autosteer.evaluation.replies.reasoning import without_reasoning
from autosteer.evaluation.replies.spans import Reading
from autosteer.evaluation.replies.statements import decide

# A unit is any few words, short of those that say something about the amount.
_REMARK = "|".join(each.pattern for each in (GOES_ON, phrases.DISMISSED, phrases.CONDITIONAL))
_UNIT = re.compile(
    rf"(?:(?!{_REMARK}) (?!(?:or|and|at|is|was|but|maybe)\b|{phrases.REASON.pattern})"
    r"(?:a )?[a-z][a-z-]++){0,6}"
    r"(?: \(=[\d $.,%]++[-+×/][-+×/\d $.,%]++\))?"
)
# Whether "$438 loss" is 438 or -438 depends on what was asked.
_DOWN = r"loss|lower|decrease|drop|fall|decline|reduction|deficit|down|negative"
_DOWN_AFTER = re.compile(rf",? \(?(?:[a-z]++ ){{0,3}}(?:{_DOWN})\b")
_DOWN_BEFORE = re.compile(rf"(?i)\b(?:{_DOWN}|fell)[a-z]{{0,3}} (?:of|by) (?=\$?\d[\d,.%]*+$)")
_SCALE_AFTER = re.compile(rf",? \(?(?:in )?({'|'.join(SCALES)})\b")
_PRECISION_NOTE = re.compile(
    r" \(?(?:rounded )?(?:to )?\d ?"
    r"(?:s\.?f\b\.?|d\.?p\b\.?|sig[a-z.]{0,8} (?:fig|digit)[a-z]*+|decimals?(?: places?)?)\)?"
    r"| to the nearest \$?(?:0\.0*+)?10*+(?:,000)*+%?"
)
_SEVERAL_SENTENCES = re.compile(r"[.!?] |\n")


def read_free_reply(response: str, free: str) -> int | None:
    """`free` is the JSON of the view's column of that name."""
    marking, reply = json.loads(free), without_reasoning(response)
    text = _PRECISION_NOTE.sub("", plain(reply))
    if "names" in marking:
        text = with_closing_list_on_one_line(text)
    # The prompt asks for the answer alone, so a single sentence is no working.
    is_finished = ends_in_bold(reply) or not _SEVERAL_SENTENCES.search(text)
    if "amounts" in marking:
        if _DOWN_BEFORE.search(text[-200:]):
            return None
        return decide(text, _Amounts(**marking).read, is_finished)
    names = Names(**marking)
    answer = decide(text, names.read, is_finished)
    return names.other_answer(text) if answer is None else answer


class _Amounts:
    """Every number is an answer, so that a list of guesses is never read as the one that happens to be right."""

    def __init__(self, amounts: Sequence[Sequence[str]], is_percentage: bool, is_money: bool, scale: int = 1) -> None:
        self._windows = [(Fraction(value), Fraction(step) / 2) for value, step in amounts]
        self._is_percentage = is_percentage
        self._is_money = is_money
        self._scale = scale

    def read(self, span: str) -> Reading[int] | None:
        found = stated_number(span)
        if not found:
            return None
        written, end = found[0], _past(_UNIT, span, found[1])
        if GOES_ON.match(span, end):
            return None
        places = {place for value in self._meanings(written) for place in self._nearest(value)}
        scale = _SCALE_AFTER.match(span, found[1])
        is_rescaled = scale and SCALES[scale[1]] != self._scale
        if len(places) > 1 or is_rescaled or (written.value > 0 and _DOWN_AFTER.match(span, found[1])):
            return Reading(None, end)
        return Reading(places.pop() if places else len(self._windows), end)

    def _meanings(self, written: Number) -> list[Fraction]:
        """Asked for a percentage, a bare 52.6 may leave out the sign, and 0.526 may be the share itself."""
        if (written.is_money and self._is_percentage) or (written.is_percentage and self._is_money):
            return []
        is_bare = self._is_percentage and not written.is_percentage
        return [written.value, written.value / 100] if is_bare else [written.value, written.value / self._scale]

    def _nearest(self, value: Fraction) -> list[int]:
        """Of the options that the value rounds to."""
        gaps = {place: abs(value - at) for place, (at, reach) in enumerate(self._windows) if abs(value - at) <= reach}
        return [place for place, gap in gaps.items() if gap == min(gaps.values())]


def _past(words: re.Pattern[str], span: str, start: int) -> int:
    found = words.match(span, start)
    return found.end() if found else start
