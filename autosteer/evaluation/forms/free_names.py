"""Reads a free answer that is made of words: a name, an action, a ranking or a set."""

import re
from collections.abc import Sequence
from fractions import Fraction

from autosteer.evaluation.replies import phrases
from autosteer.evaluation.replies.plain_text import BOX, BOX_END, plain
from autosteer.evaluation.replies.spans import Reading

Words = list[str]

_NUMBER = r"-?\$?\d{1,30}+(?:,\d{3}\b){0,9}+(?:\.\d{1,30}+)?"
# A list or a ranking is the same however it is set, so these words and most punctuation don't count.
_WORD = re.compile(rf"{_NUMBER}|(?<!\w)(?!(?:the|an?|and|then)\b|(?<=')s\b)[^\W\d]\w*+|[<=~?]")
# A model may speak as the narrator or to them.
_NARRATOR = ("i", "me", "my", "you", "your")
_NEGATIONS = {"no", "not", "nor", "neither", "never", "only"}
_BEFORE_A_NAME = re.compile(r"\(?(?:(?:the|an?) )?\(?")
# Anything else might go on to name more.
_ENDS_A_NAME = re.compile(
    rf"(?:'s)?\)?(?:$|[.!{BOX_END}]| [-—] |, with\b|,? (?:because|since|as(?! well)|which|who|wins|is the winner)\b"
    rf"| with (?:an? |the |\$?\d)|, \d++ (?:points|votes)\b"
    rf"| \((?!(?:or|and|maybe|perhaps|possibly|tied?)\b)(?P<aside>[^()]*+)\)(?:$|[.!{BOX_END}]))"
)
_WINNING = re.compile(r"(?:'s)?(?: wins| is the winner)?(?:,?(?: with)? \d++ (?:points|votes))?")
_NO_ATTEMPT = re.compile(rf"\b(?:i|we|let|sorry)\b|{phrases.DOUBTING.pattern}")
_CLOSING_ANSWER = re.compile(rf"(?:^|\n)(?:(?:final )?answer:\s*|{BOX})([^\n]++)$|^((?:\S++ ){{0,15}}\S++)$")
_THROUGH_LAST_LABEL = re.compile(r"(?is).*answer:")
_BETWEEN_ITEMS = re.compile(r",?(?:^|\s)\d[.)] |,?\n")
_ITEM = re.compile(r"(?:[^\s\d.]++ ){0,4}[^\s\d.]*[^\s\d.:]")
_SCORE = re.compile(r"(?<=\w) \(\d{1,4}(?:\.5)?(?: points| votes)?\)")
_LONGEST_LIST = 1_000


def with_closing_list_on_one_line(text: str) -> str:
    """Without its items' numbers and scores. Left as lines, a list's first item could pass for the whole answer."""
    label = _THROUGH_LAST_LABEL.match(text)
    before, closing = (text[: label.end()], text[label.end() :]) if label else ("", text)
    if len(closing) > _LONGEST_LIST:
        return text
    closing = _SCORE.sub("", closing)
    items = [item for item in _BETWEEN_ITEMS.split(closing.strip()) if item]
    is_list = len(items) > 1 and all(map(_ITEM.fullmatch, items))
    return f"{before} {', '.join(items)}".lstrip() if is_list else before + closing


class Names:
    """`names` has the accepted wordings of each option, the shortest first."""

    def __init__(self, names: Sequence[Sequence[str]], any_order: bool) -> None:
        self._any_order = any_order
        self._ways = [[list(map(_spelling, _WORD.findall(plain(way).lower()))) for way in ways] for ways in names]
        self._vocabularies = [{word for way in ways for word in way} for ways in self._ways]
        self._amounts = {
            word: Fraction(word) for word in set().union(*self._vocabularies) if re.fullmatch(_NUMBER, word)
        }
        self._longest = max(len(way) for ways in self._ways for way in ways)

    def read(self, span: str) -> Reading[int] | None:
        """The longest accepted answer that the span opens with."""
        lower, said, reading = span.lower(), Words(), None
        for word in _WORD.finditer(lower):
            if not (said or _BEFORE_A_NAME.fullmatch(lower, 0, word.start())):
                break
            said.append(self._as_accepted(word[0]))
            if len(said) > self._longest or not any(said[-1] in known for known in self._vocabularies):
                break
            end = _ENDS_A_NAME.match(lower, word.end())
            if end and (places := self._places(said)):
                is_clear = len(places) == 1 and not self._names_another(end["aside"] or "", places[0])
                winning = _WINNING.match(lower, word.end())
                reading = Reading(places[0] if is_clear else None, winning.end() if winning else word.end())
        return reading

    def other_answer(self, text: str) -> int | None:
        """A closing answer that holds no accepted one is wrong. Any other might be right, and stays unread."""
        closing = _CLOSING_ANSWER.search(text[-2000:].lower())
        if not closing or _NO_ATTEMPT.search(closing[2] or ""):
            return None
        said = self._words(closing[1] or closing[2])
        ways = (way for ways in self._ways for way in ways)
        might_be_right = any(set(way) <= set(said) if self._any_order else _is_within(way, said) for way in ways)
        return len(self._ways) if said and not might_be_right else None

    def _places(self, said: Words) -> list[int]:
        places = range(len(self._ways))
        exact = [place for place in places if any(self._is_same(said, way) for way in self._ways[place])]
        return exact or [place for place in places if self._lies_between_wordings(said, place)]

    def _is_same(self, said: Words, way: Words) -> bool:
        return sorted(said) == sorted(way) if self._any_order else said == way

    def _lies_between_wordings(self, said: Words, place: int) -> bool:
        """As "racing game" does between "racing" and "build a racing game". The further words must change nothing."""
        ways = self._ways[place]
        if not any(_is_within(said, way) and _NEGATIONS.isdisjoint(way) for way in ways):
            return False
        rivals = {word for other, each in enumerate(self._ways) if other != place for word in each[0]}
        return any(_is_within(way, said) and rivals.isdisjoint(set(said) - set(way)) for way in ways)

    def _names_another(self, aside: str, place: int) -> bool:
        said = set(self._words(aside)) - self._vocabularies[place]
        return any(not said.isdisjoint(ways[0]) for ways in self._ways)

    def _words(self, text: str) -> Words:
        return list(map(self._as_accepted, _WORD.findall(text)))

    def _as_accepted(self, word: str) -> str:
        """An amount may have more decimal places than the accepted one, if it rounds to that."""
        word = _spelling(word)
        if word in self._amounts or not re.fullmatch(_NUMBER, word):
            return word
        gaps = {known: abs(Fraction(word) - value) for known, value in self._amounts.items()}
        close = (known for known, gap in gaps.items() if not gap or ("." in known and 2 * gap <= _last_place(known)))
        return min(close, key=gaps.__getitem__, default=word)


def _last_place(decimal: str) -> Fraction:
    return Fraction(1, 10 ** len(decimal.partition(".")[2]))


def _is_within(short: Words, long: Words) -> bool:
    """In the same order, perhaps with other words between."""
    rest = iter(long)
    return all(word in rest for word in short)


def _spelling(word: str) -> str:
    return _NARRATOR[0] if word in _NARRATOR else word.replace("$", "").replace(",", "").removesuffix(".00")
