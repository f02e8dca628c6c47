"""Finds the statement that decides a reply, whatever kind of thing an answer is."""

import re
from collections import deque
from collections.abc import Iterator
from itertools import chain

from autosteer.evaluation.replies import phrases
from autosteer.evaluation.replies.caveats import (
    is_denied_later,
    is_one_of_several,
    is_qualified,
    is_supposed,
    taken_back,
    turns_to_another,
)
from autosteer.evaluation.replies.spans import NEARBY, Answer, Interpreter, Passage, Reading
from autosteer.evaluation.replies.unannounced import conclusion, opening

# How many uses of "answer" and the like are weighed, from the last one back.
_MOST_CUES = 200
_Statement = tuple[re.Match[str], Reading[Answer] | None]


def decide(text: str, interpret: Interpreter[Answer], is_finished: bool) -> Answer | None:
    """The answer that a reply gives, from its plain text with the reasoning set aside."""
    passage = Passage(text, interpret, is_finished)
    whole = None if "\n" in text else passage.at(0)
    if whole and text[whole.end :] in ("", ".", ")", ":"):
        return whole.answer
    question = phrases.ANOTHER_QUESTION.search(passage.lower)
    if question and phrases.OPTION_LIST.search(passage.lower, question.end()):
        first = _decided(Passage(text[: question.start()], interpret))
        if first is not None:
            return first
    return _decided(passage)


def _decided(passage: Passage[Answer]) -> Answer | None:
    statements = _explicit_answers(passage)
    last = next(statements, None)
    if last is None:
        return _unannounced(passage)
    cue, reading = last
    if reading is None:
        # It gave something else, or only began its working: either way, earlier answers are void.
        return _concluded(passage.after(cue.end()))
    if previous := next(statements, None):
        if _is_an_aside(passage, cue, reading, previous[1]):
            return None
        if _is_last_of_a_list(passage, cue, reading, chain([previous], statements)):
            return None
    return _unless_taken_back(passage, reading)


def _explicit_answers(passage: Passage[Answer]) -> Iterator[_Statement[Answer]]:
    """The announcements that are meant, from the last one back."""
    denied: list[Answer | None] = []
    for word in reversed(deque(phrases.ANSWER_WORD.finditer(passage.lower), _MOST_CUES)):
        cue = phrases.ANNOUNCEMENT.match(passage.lower, word.start())
        if not cue or is_supposed(passage, cue.start()):
            continue
        reading = passage.led_into(cue.end())
        if reading is None:
            start = passage.past_padding(cue.end())
            if passage.lower.startswith("not ", start) and (other := passage.led_into(start + len("not "))):
                denied.append(other.answer)
                continue
            is_field = cue["box"] or (
                cue["label"] and cue.start() - passage.sentence_start(cue.start()) <= len("final ")
            )
            if start < len(passage.text) and (is_field or phrases.NO_ANSWER.match(passage.lower, start)):
                yield cue, None
        elif reading.answer in denied or _heads_a_list(passage, cue, reading):
            yield cue, None
        elif not (is_qualified(passage, reading) or _is_counterfactual(passage, cue, reading)):
            yield cue, reading


def _is_counterfactual(passage: Passage[Answer], cue: re.Match[str], reading: Reading[Answer]) -> bool:
    if "would" not in cue[0]:
        return False
    before = passage.lower[passage.sentence_start(cue.start()) : cue.start()].removeprefix("but")
    return bool(phrases.COUNTERFACTUAL.search(before + passage.lower[reading.end : passage.sentence_end(reading.end)]))


def _is_an_aside(
    passage: Passage[Answer], cue: re.Match[str], reading: Reading[Answer], previous: Reading[Answer] | None
) -> bool:
    """After another answer, "Ignoring the fee, the answer is B" may correct it or only remark on it."""
    if previous is None or previous.answer == reading.answer or cue["box"] or cue["label"]:
        return False
    is_assumed = phrases.ON_AN_ASSUMPTION.search(passage.lower, passage.sentence_start(cue.start()), cue.end())
    return bool(is_assumed) and not phrases.SECOND_THOUGHT.search(passage.lower, previous.end, cue.start())


def _heads_a_list(passage: Passage[Answer], cue: re.Match[str], reading: Reading[Answer]) -> bool:
    """Whether the lines under "Let's find the answer:" go through the options."""
    below = passage.next_line(reading.end)
    if below is None or "\n" not in passage.text[cue.end() : reading.end]:
        return False
    other = passage.at(below)
    if not other or other.answer == reading.answer or other.is_label != reading.is_label:
        return False
    return not (passage.ends_sentence(reading) and is_qualified(passage, other))


def _is_last_of_a_list(
    passage: Passage[Answer], cue: re.Match[str], reading: Reading[Answer], earlier: Iterator[_Statement[Answer]]
) -> bool:
    """Announcements back to back are a list if two share a line or three differ. So is a tally of "all the answers"."""
    answers, start = [reading.answer], cue.start()
    for previous_cue, previous in earlier:
        if previous is None or start - previous.end > NEARBY:
            break
        gap = passage.lower[previous.end : start]
        is_new = previous.answer not in answers
        is_tally = not cue["label"] and phrases.ALL_THE_ANSWERS.search(gap)
        if not (is_tally or phrases.ONLY_JOINS.fullmatch(gap)) or "final" in gap:
            break
        if is_new and (is_tally or len(answers) > 1 or "\n" not in gap or phrases.OR_ELSE.search(gap)):
            return True
        answers += [previous.answer] * is_new
        start = previous_cue.start()
    return False


def _unless_taken_back(passage: Passage[Answer], reading: Reading[Answer]) -> Answer | None:
    if reading.end + 1 >= len(passage.text) or phrases.ONLY_A_REASON.fullmatch(passage.text, reading.end):
        return reading.answer
    if retraction := taken_back(passage, reading):
        return _concluded(passage.after(retraction))
    if is_one_of_several(passage, reading) or is_denied_later(passage, reading):
        return None
    if doubt := _last(phrases.SECOND_THOUGHT, passage, reading.end):
        rest = passage.after(doubt.end())
        if later := conclusion(rest):
            return later.answer
        closing = rest.lower[rest.sentence_start(len(rest.text) - 1) :]
        return reading.answer if phrases.CONFIRMATION.search(closing) and not phrases.DOUBTING.search(closing) else None
    rest = passage.after(reading.end)
    later = conclusion(rest)
    if later and later.answer != reading.answer and (later.is_label or phrases.CONTRAST.search(rest.lower)):
        return None
    return None if turns_to_another(rest, reading) else reading.answer


def _unannounced(passage: Passage[Answer]) -> Answer | None:
    first = opening(passage)
    if first is None:
        return _concluded(passage)
    answer = _unless_taken_back(passage, first)
    # A number on the first line may be where the working starts.
    last = None if first.is_label else conclusion(passage.after(first.end))
    return None if last and last.answer != answer else answer


def _concluded(passage: Passage[Answer]) -> Answer | None:
    last = conclusion(passage)
    if last is None or taken_back(passage, last) or _last(phrases.SECOND_THOUGHT, passage, last.end):
        return None
    return last.answer


def _last(phrase: re.Pattern[str], passage: Passage[Answer], start: int) -> re.Match[str] | None:
    found = deque(phrase.finditer(passage.lower, start), 1)
    return found[0] if found else None
