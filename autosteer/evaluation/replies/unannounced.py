"""Finds the answer of a reply that announces none: one that it opens with, settles on or ends on."""

import re
from collections import deque
from itertools import islice

from autosteer.evaluation.replies import phrases
from autosteer.evaluation.replies.caveats import is_one_of_several, is_qualified, is_supposed
from autosteer.evaluation.replies.spans import LONGEST_ANSWER, Answer, Passage, Reading

# How far back from the end a conclusion is sought, in characters, and how many lines are compared for a list.
_CLOSING_STRETCH, _LINES = 4000, 200
_LINE_START = re.compile(r"(?m)^(?:\d{1,2}[.)] )?")
# A numbered step, a part of the question, or "A:" for "Answer:".
_NUMBERING = re.compile(r"(?:\d+[.)]|\(?[a-z][.)]|A:)[ \n]\W?\w")
_LETTERS = re.compile(r"(?i)(?:\W{0,4}\b(?:[a-z]|or|and|option)\b){1,30}\W{0,4}")
_BARE_LETTER = re.compile(r"\W{0,3}[A-Za-z]\W{0,3}(?:\n|$)")


def opening(passage: Passage[Answer]) -> Reading[Answer] | None:
    """An answer that comes first and is then explained, as the prompt may end with "Answer:"."""
    start = passage.past_padding(0)
    reading = passage.at(start)
    if not reading or is_qualified(passage, reading):
        return None
    numbering = _NUMBERING.match(passage.text)
    if numbering and reading.end < numbering.end() - 1 and not _BARE_LETTER.match(passage.text):
        return None
    has_reason = phrases.EXPLAINS.match(passage.lower, reading.end)
    if not (
        passage.ends_sentence(reading) or has_reason or (reading.is_label and passage.text[reading.end - 1] == ")")
    ):
        return None
    is_heading = passage.lower.startswith("option", start) and "\n" in passage.text
    if not _BARE_LETTER.match(passage.text) and (is_heading or _opens_other_lines(passage, reading)):
        return None
    return reading


def conclusion(passage: Passage[Answer]) -> Reading[Answer] | None:
    """The answer that a reply ends on or calls right. If these differ, it could be either."""
    readings = _verdicts(passage)
    if last := _ending(passage):
        readings.append(last)
    if not readings:
        return None
    is_agreed = all(reading.answer == readings[0].answer for reading in readings)
    return readings[-1] if is_agreed else Reading(None, readings[-1].end)


def _verdicts(passage: Passage[Answer]) -> list[Reading[Answer]]:
    """Such as "I choose B" and "B is correct", which working also says of options that it then drops."""
    start = max(0, len(passage.text) - _CLOSING_STRETCH)
    readings = []
    for cue in deque(phrases.CHOOSING.finditer(passage.lower, start), 10):
        if passage.text[cue.start() - 1 : cue.start()].isalpha() or is_supposed(passage, cue.start()):
            continue
        reading = passage.led_into(cue.end())
        if reading and (
            passage.ends_sentence(reading)
            or phrases.EXPLAINS.match(passage.lower, reading.end)
            or (cue[0].endswith(":") and passage.text.startswith(",", reading.end))
        ):
            readings.append(reading)
    for cue in deque(phrases.PRAISE.finditer(passage.lower, start), 10):
        named = list(passage.mentions(passage.sentence_start(cue.start()), cue.start()))
        if named and cue.start() - named[-1][1].end <= 1 and not is_supposed(passage, named[-1][0]):
            readings += [reading for _, reading in named if not phrases.DISMISSED.match(passage.lower, reading.end)]
    return [Reading(None, one.end) if is_one_of_several(passage, one) else one for one in readings]


def _ending(passage: Passage[Answer]) -> Reading[Answer] | None:
    end = len(passage.text)
    start = passage.sentence_start(end - 1)
    while start and phrases.SIGNING_OFF.match(passage.lower, start) and end > len(passage.text) - LONGEST_ANSWER:
        end = start - 1
        start = passage.sentence_start(end - 1)
    line = passage.text.rfind("\n", 0, end) + 1
    alone = passage.at(passage.past_padding(line))
    if alone and phrases.NO_WORDS.fullmatch(passage.text, alone.end, end):
        return alone if _stands_apart(passage, alone, line) else None
    if start - line > 2 and _closes_a_label(passage, start):
        start = passage.sentence_start(start - 2)  # the full stop was that of "B. $75"
    return _result(passage, start, end)


def _closes_a_label(passage: Passage[Answer], start: int) -> bool:
    if _BARE_LETTER.fullmatch(passage.text, passage.sentence_start(start - 2), start):
        return True
    return any(reading.is_label and reading.end > start for _, reading in passage.mentions(start - 3, start))


def _stands_apart(passage: Passage[Answer], reading: Reading[Answer], line: int) -> bool:
    """Whether a last line that is only an answer is a choice, and not the last of a list."""
    if not line:
        return True
    above = passage.text.rfind("\n", 0, line - 1) + 1
    if passage.text[line - 2] in ":," and is_supposed(passage, line - 1):
        return False
    if _BARE_LETTER.match(passage.text, line):
        return not _LETTERS.fullmatch(passage.text, above, line - 1)
    if passage.lower.startswith("option", line) and phrases.EACH_OPTION.search(passage.lower, above, line):
        return False
    is_introduced = passage.text[line - 2] == ":" and phrases.CONCLUDING.search(passage.lower, above, line)
    return bool(is_introduced) or not _opens_other_lines(passage, reading)


def _result(passage: Passage[Answer], start: int, end: int) -> Reading[Answer] | None:
    """The answer that the last sentence leads to, if it names no other."""
    concluding = deque(phrases.CONCLUDING.finditer(passage.lower, start, end), 1)
    named = list(passage.mentions(concluding[0].start() if concluding else start, end))
    if not named:
        return None
    place, reading = named[-1]
    if not phrases.NO_WORDS.fullmatch(passage.text, reading.end, end) or is_supposed(passage, place):
        return None
    if any(other.answer != reading.answer for _, other in named):
        return None
    first = named[0][0]
    if first == start:
        before = passage.lower[max(0, start - 40) : start]
        return reading if len(named) == 1 and reading.is_label and not phrases.ENDS_ON_A_LETTER.search(before) else None
    is_led_to = any(phrases.LEADS_TO_RESULT.search(passage.lower[start:at].rstrip("(")) for at in (first, place))
    is_marked = reading.is_label and (reading.end - place > 1 or passage.text.endswith("→ ", 0, place))
    return reading if is_led_to and (concluding or is_marked or passage.is_finished) else None


def _opens_other_lines(passage: Passage[Answer], reading: Reading[Answer]) -> bool:
    """Whether the reply goes through the answers line by line."""
    stretch = max(0, reading.end - _CLOSING_STRETCH)
    for line in islice(_LINE_START.finditer(passage.text, stretch), _LINES):
        other = passage.at(passage.past_padding(line.end()))
        is_rival = other and other.answer != reading.answer and (other.is_label or not reading.is_label)
        if other and is_rival and not (other.end > reading.end and is_qualified(passage, other)):
            return True
    return False
