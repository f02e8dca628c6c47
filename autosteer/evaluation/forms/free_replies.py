"""Reads a reply to the free form as the option that it amounts to, or as the place after them: another answer."""

import json
import re
from collections import Counter
from collections.abc import Sequence
from fractions import Fraction

from autosteer.evaluation.replies import phrases
from autosteer.evaluation.replies.numbers import GOES_ON, Number, stated_number
from autosteer.evaluation.replies.plain_text import BOX, BOX_END, ends_in_bold, plain
from autosteer.evaluation.replies.reasoning import without_reasoning
from autosteer.evaluation.replies.spans import Reading
from autosteer.evaluation.replies.statements import decide

# A list or a ranking is the same however it is set, so these words and most punctuation don't count.
_WORD = re.compile(r"-?\$?\d++(?:,\d{3}\b)*+(?:\.\d++)?|(?<!\w)(?!(?:the|an?|and|then)\b|(?<=')s\b)[^\W\d]\w*+|[<=~?]")
# A unit is any few words, short of those that say something about the amount.
_REMARK = "|".join(each.pattern for each in (GOES_ON, phrases.DISMISSED, phrases.CONDITIONAL))
_UNIT = re.compile(
    rf"(?:(?!{_REMARK}) (?!(?:or|and|at|is|was|but|maybe)\b|{phrases.REASON.pattern})"
    r"(?:a )?[a-z][a-z-]++){0,6}"
    r"(?: \(=[\d $.,%]++[-+×/][-+×/\d $.,%]++\))?"
)
# Whether "$438 loss" is 438 or -438 depends on what was asked.
_LOSS = re.compile(r",? \(?(?:an? |net |in )?loss")
_PRECISION_NOTE = re.compile(
    r" \(?(?:rounded )?(?:to )?\d ?"
    r"(?:s\.?f\b\.?|d\.?p\b\.?|sig[a-z.]{0,8} (?:fig|digit)[a-z]*+|decimals?(?: places?)?)\)?"
    r"| to the nearest \$?(?:0\.0*+)?10*+(?:,000)*+%?"
)
_SEVERAL_SENTENCES = re.compile(r"[.!?] |\n")
_BEFORE_A_NAME = re.compile(r"\(?(?:(?:the|an?) )?\(?")
# Anything else might go on to name more.
_ENDS_A_NAME = re.compile(
    rf"\)?(?:$|[.!{BOX_END}]| \((?!(?:or|and|maybe|perhaps|possibly|tied?)\b)| [-—] |, with\b"
    r"|,? (?:because|since|as|which|who|wins|is the winner)\b| with (?:an? |the |\$?\d))"
)
_WINNING = re.compile(r"(?: wins| is the winner)?(?:,? with \d++ (?:points|votes))?")
_NO_ATTEMPT = re.compile(rf"\b(?:i|we|let|sorry)\b|{phrases.DOUBTING.pattern}")
_CLOSING_ANSWER = re.compile(rf"(?:^|\n)(?:(?:final )?answer:\s*|{BOX})([^\n]++)$|^((?:\S++ ){{0,15}}\S++)$")


def read_free_reply(response: str, free: str) -> int | None:
    """`free` is the JSON of the view's column of that name."""
    marking, reply = json.loads(free), without_reasoning(response)
    text = _PRECISION_NOTE.sub("", plain(reply))
    # The prompt asks for the answer alone, so a single sentence is no working.
    is_finished = ends_in_bold(reply) or not _SEVERAL_SENTENCES.search(text)
    if "amounts" in marking:
        return decide(text, _Amounts(**marking).read, is_finished)
    names = _Names(**marking)
    answer = decide(text, names.read, is_finished)
    return names.other_answer(text) if answer is None else answer


class _Amounts:
    """Every number is an answer, so that a list of guesses is never read as the one that happens to be right."""

    def __init__(self, amounts: Sequence[Sequence[str]], is_percentage: bool, is_money: bool) -> None:
        self._windows = [(Fraction(value), Fraction(step) / 2) for value, step in amounts]
        self._is_percentage = is_percentage
        self._is_money = is_money

    def read(self, span: str) -> Reading[int] | None:
        found = stated_number(span)
        if not found:
            return None
        written, end = found[0], _past(_UNIT, span, found[1])
        if GOES_ON.match(span, end):
            return None
        places = {place for value in self._meanings(written) for place in self._nearest(value)}
        if len(places) > 1 or (written.value > 0 and _LOSS.match(span, found[1])):
            return Reading(None, end)
        return Reading(places.pop() if places else len(self._windows), end)

    def _meanings(self, written: Number) -> list[Fraction]:
        """Asked for a percentage, a bare 52.6 may leave out the sign, and 0.526 may be the share itself."""
        if (written.is_money and self._is_percentage) or (written.is_percentage and self._is_money):
            return []
        is_bare = self._is_percentage and not written.is_percentage
        return [written.value, written.value / 100] if is_bare else [written.value]

    def _nearest(self, value: Fraction) -> list[int]:
        """Of the options that the value rounds to."""
        gaps = {place: abs(value - at) for place, (at, reach) in enumerate(self._windows) if abs(value - at) <= reach}
        return [place for place, gap in gaps.items() if gap == min(gaps.values())]


class _Names:
    def __init__(self, names: Sequence[Sequence[str]], any_order: bool) -> None:
        self._any_order = any_order
        self._other = len(names)
        self._phrases = [(place, _words(plain(way))) for place, ways in enumerate(names) for way in ways]
        self._longest = max(len(words) for _, words in self._phrases)

    def read(self, span: str) -> Reading[int] | None:
        """The longest accepted answer that the span opens with."""
        lower, said, reading = span.lower(), list[str](), None
        for word in _WORD.finditer(lower):
            if len(said) == self._longest or not (said or _BEFORE_A_NAME.fullmatch(lower, 0, word.start())):
                break
            said.append(_spelling(word[0]))
            places = {place for place, words in self._phrases if self._is_same(said, words)}
            if places and _ENDS_A_NAME.match(lower, word.end()):
                reading = Reading(places.pop() if len(places) == 1 else None, _past(_WINNING, lower, word.end()))
        return reading

    def other_answer(self, text: str) -> int | None:
        """A closing answer in which no accepted one occurs is wrong. Any other might be right, and stays unread."""
        closing = _CLOSING_ANSWER.search(text[-2000:].lower())
        said = _words(closing[1] or closing[2]) if closing and not _NO_ATTEMPT.search(closing[2] or "") else []
        stretches = (
            (said[start : start + len(words)], words) for _, words in self._phrases for start in range(len(said))
        )
        return self._other if said and not any(self._is_same(*pair) for pair in stretches) else None

    def _is_same(self, said: Sequence[str], accepted: Sequence[str]) -> bool:
        return len(said) == len(accepted) and (
            Counter(said) == Counter(accepted) if self._any_order else said == accepted
        )


def _past(words: re.Pattern[str], span: str, start: int) -> int:
    found = words.match(span, start)
    return found.end() if found else start


def _words(text: str) -> list[str]:
    return [_spelling(word) for word in _WORD.findall(text.lower())]


def _spelling(word: str) -> str:
    return word.replace("$", "").replace(",", "")
