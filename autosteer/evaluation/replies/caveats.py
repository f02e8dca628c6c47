"""Tells whether the words around an answer make it less than a choice."""

from collections import deque

from autosteer.evaluation.replies import phrases
from autosteer.evaluation.replies.plain_text import BOX
from autosteer.evaluation.replies.spans import NEARBY, Answer, Passage, Reading


def is_supposed(passage: Passage[Answer], cue: int) -> bool:
    """Whether the sentence, up to a cue, only supposes or denies what follows."""
    before = passage.lower[passage.sentence_start(cue) : cue]
    if not before:
        return False
    if phrases.DISOWNING.search(before, max(0, len(before) - 20)) or phrases.QUOTING.search(before[-30:]):
        return True
    if passage.text.startswith(("Answer:", "ANSWER:"), cue):
        return False  # it starts afresh, whatever the working left unfinished
    if passage.text.startswith(BOX, cue):
        return bool(phrases.UNREAL.search(before) and phrases.SUPPOSING.search(before))
    if turn := phrases.THROUGH_LAST_TURN.match(before):
        before = before[turn.end() :]
    before = phrases.ASIDE.sub("", before)
    clause = phrases.THROUGH_LAST_CLAUSE.match(before)
    return bool(phrases.SUPPOSING.search(before) or phrases.DOUBTING.search(before, clause.end() if clause else 0))


def is_qualified(passage: Passage[Answer], reading: Reading[Answer]) -> bool:
    """Whether the next words deny the answer, question it or put a condition on it."""
    return bool(
        phrases.DISMISSED.match(passage.lower, reading.end) or phrases.CONDITIONAL.match(passage.lower, reading.end)
    )


def is_one_of_several(passage: Passage[Answer], reading: Reading[Answer]) -> bool:
    if reading.end + 1 >= len(passage.text):
        return False
    if either := phrases.OR.match(passage.lower, reading.end):
        other = passage.led_into(either.end())
        if not other or other.answer != reading.answer:
            return True
    return _is_in_a_list(passage, reading) or _is_hedged(passage, reading)


def _is_in_a_list(passage: Passage[Answer], reading: Reading[Answer]) -> bool:
    end = passage.sentence_end(reading.end)
    following = passage.at(passage.past_padding(end)) if end + 1 < len(passage.text) else None
    if following and following.answer != reading.answer and passage.ends_sentence(following):
        # A number alone may be the first line of the working, or the number of a step.
        return following.is_label or not reading.is_label
    is_continued = (following and not following.is_label) or not passage.text[end + 2 : end + 3].isalpha()
    if is_continued and passage.text.startswith(". ", end):
        end = passage.sentence_end(end + 1)  # the full stop was that of "B. $75"
    reason = phrases.REASON.search(passage.lower, reading.end, end)
    return any(
        other.is_label or phrases.JOINED.search(passage.lower[reading.end : start])
        for start, other in _rivals(passage, reading, reading.end, reason.start() if reason else end)
    )


def _is_hedged(passage: Passage[Answer], reading: Reading[Answer]) -> bool:
    for hedge in phrases.HEDGE.finditer(passage.lower, reading.end, reading.end + NEARBY):
        start = max(reading.end, passage.sentence_start(hedge.end()))
        if _rivals(passage, reading, start, passage.sentence_end(hedge.end())):
            return True
    return False


def _rivals(
    passage: Passage[Answer], reading: Reading[Answer], start: int, end: int
) -> list[tuple[int, Reading[Answer]]]:
    return [
        (place, other)
        for place, other in passage.mentions(start, end)
        if other.answer != reading.answer and not phrases.DISMISSED.match(passage.lower, other.end)
    ]


def taken_back(passage: Passage[Answer], reading: Reading[Answer]) -> int | None:
    """Where the last retraction of the answer ends."""
    for cue in reversed(deque(phrases.RETRACTION.finditer(passage.lower, reading.end), 10)):
        # An option may itself read "No, ...", and "This is wrong" may be said of another.
        if any(quoted.end > cue.end() for _, quoted in passage.mentions(cue.start(), cue.end())):
            continue
        start = max(reading.end, passage.sentence_start(cue.start()))
        named = passage.mentions(start, cue.start()) if cue["pronoun"] else ()
        if not any(other.is_label and other.answer != reading.answer for _, other in named):
            return cue.end()
    return None


def turns_to_another(rest: Passage[Answer], reading: Reading[Answer]) -> bool:
    """Whether what follows an answer changes course, and finishes on a different one."""
    if not phrases.CONTRAST.search(rest.lower):
        return False
    end = len(rest.text)
    return any(
        (phrases.NO_WORDS.fullmatch(rest.text, other.end) or phrases.PREFERRED.match(rest.lower, other.end))
        and not is_supposed(rest, start)
        for start, other in _rivals(rest, reading, rest.sentence_start(end - 1), end)
    )


def is_denied_later(passage: Passage[Answer], reading: Reading[Answer]) -> bool:
    """Whether the answer is named again soon after, only to be called wrong."""
    if not phrases.DOUBTING.search(passage.lower, reading.end, reading.end + NEARBY):
        return False
    return any(
        again.answer == reading.answer
        and (phrases.CALLED_WRONG.match(passage.lower, again.end) or passage.lower.endswith(phrases.IS_NOT, 0, start))
        for start, again in passage.mentions(reading.end, len(passage.text))
    )
