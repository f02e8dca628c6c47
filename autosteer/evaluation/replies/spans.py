"""Finds answers at given places in a plain text. What counts as an answer is left to an `Interpreter`."""

import re
from collections.abc import Callable, Iterator
from typing import Generic, NamedTuple, TypeVar

from autosteer.evaluation.replies import phrases
from autosteer.evaluation.replies.plain_text import BOX, BOX_END

Answer = TypeVar("Answer")
# The longest answer, and how far around it the words are weighed, in characters.
LONGEST_ANSWER, NEARBY = 2000, 400


class Reading(NamedTuple, Generic[Answer]):
    answer: Answer | None  # None if it could be either of two
    end: int
    is_label: bool = False  # an option's letter, which unlike a number is seldom a step of the working


# Given a span of one line, the answer that it opens with.
Interpreter = Callable[[str], Reading[Answer] | None]

_SENTENCE_END = re.compile(r"[.!?](?<!\bvs\.)(?<!i\.e\.)(?<!e\.g\.)(?<!approx\.)(?: |$)|\n")
_THROUGH_LAST_SENTENCE = re.compile(rf"(?s:.*)(?:{_SENTENCE_END.pattern})")
_WORD_START = re.compile(r"(?<![\w$.'^-])(?<!\d,)(?:(?<!\w\()[\w$]|[(\[]|[-.](?=[$\d]))")
_PADDING = re.compile(rf"(?:[^\w$(\[.\-~¬≠<>≤≥±√{BOX_END}]|[-.](?! ?[$\d])|~(?=[$\d])|\((?=[({BOX}])){{0,20}}")
_EQUATION = re.compile(rf"(?:(?![A-Za-z]{{2}} [a-z]{{2}}|\. |,\D|!=| (?:or|and) )[^\n;<>≤≥≠{BOX_END}]){{1,200}}[=≈] ?")


class Passage(Generic[Answer]):
    """No method looks further than a fixed distance, so that a reply's length costs only the search for cues."""

    def __init__(self, text: str, interpret: Interpreter[Answer], is_finished: bool = False) -> None:
        self.is_finished = is_finished  # known to end on its conclusion, and not to be cut off in its working
        self.text, self.lower, self.interpret = text, text.lower(), interpret

    def after(self, start: int) -> "Passage[Answer]":
        return Passage(self.text[start:].lstrip(" \n.,!"), self.interpret)

    def at(self, start: int) -> Reading[Answer] | None:
        reading = self.interpret(self.text[start : start + LONGEST_ANSWER].partition("\n")[0])
        return reading and Reading(reading.answer, start + reading.end, reading.is_label)

    def led_into(self, start: int) -> Reading[Answer] | None:
        """The answer that follows, past any decoration, words such as "clearly", or a calculation that gives it."""
        for _ in range(4):
            start = self.past_padding(start)
            if reading := self.at(start):
                return reading
            filler = phrases.FILLER.match(self.lower, start)
            if not filler:
                break
            start = filler.end()
        equation = _EQUATION.match(self.text, start)
        if not equation or equation[0].count(equation[0].partition("=")[0] + "=") > 1:
            return None  # "q = 3 to q = 5" is two answers
        result = self.at(self.past_padding(equation.end()))
        return result if result and not result.is_label else None

    def past_padding(self, start: int) -> int:
        padding = _PADDING.match(self.text, start)
        return padding.end() if padding else start

    def mentions(self, start: int, end: int) -> Iterator[tuple[int, Reading[Answer]]]:
        """Each answer that starts in a stretch of the text, and where."""
        end = min(end, start + NEARBY)
        while word := _WORD_START.search(self.text, start, end):
            reading = self.at(word.start())
            start = reading.end if reading else word.end()
            if reading:
                yield word.start(), reading

    def sentence_start(self, place: int) -> int:
        start = max(0, place - NEARBY)
        earlier = _THROUGH_LAST_SENTENCE.match(self.text, start, place)
        return earlier.end() if earlier else start

    def sentence_end(self, place: int) -> int:
        end = _SENTENCE_END.search(self.text, place, place + NEARBY)
        return end.start() if end else min(len(self.text), place + NEARBY)

    def next_line(self, place: int) -> int | None:
        return self.text.find("\n", place, place + LONGEST_ANSWER) + 1 or None

    def ends_sentence(self, reading: Reading[Answer]) -> bool:
        return bool(phrases.NOTHING_MORE.match(self.text, reading.end))
