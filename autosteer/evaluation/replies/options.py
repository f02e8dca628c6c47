"""Tells which option a span of text opens with: by its letter, its words or its value."""

import re
from collections.abc import Sequence
from functools import cached_property, lru_cache

from autosteer.evaluation.replies.numbers import Number, leading_number, stated_number
from autosteer.evaluation.replies.plain_text import BOX, BOX_END, plain
from autosteer.evaluation.replies.spans import Reading

_LETTER = re.compile(
    r"(?P<named>(?i:(?:the )?(?:option|choice|letter|answer choice))[ :]{1,2})?"
    r"(?P<open>[(\[] ?)?(?P<letter>[A-Za-z])(?![A-Za-z0-9À-ɏ'^]|\.[a-z]|-\w\w)(?P<close> ?[)\]])?"
)
# Any other word could make "A" an article, "I" a pronoun, or any letter a part of a name.
_LINKS = (
    "because|since|as|given|which|is|was|with|due|based|so|for|at|by|here|or|and|vs|but|if|in|seems|would|could|not"
    "|then|though|although|after|when|instead|rather|under|on|from|too"
)
_ENDS_A_LETTER = re.compile(rf"$|[^\w ]| ?[^\x00-\u024f]| [^\w$]| (?:{_LINKS}|Answer|The|This|It|Explanation|[A-J])\b")
_PLAINLY_A_LABEL = re.compile(r"\W?$|,? (?:because|since) ")
_IN_A_FORMULA = re.compile(r"[(\[]| ?[=≈≠<>+×^]| ?[-/] ?[\d(]")
_BEFORE_ECHO = re.compile(rf"[{BOX_END}.:,]{{0,2}} ?(?:[-—=≈→] |i\.e\.,? )?[({BOX}]?(?:about |approximately |[≈~] ?)?")
_ENDS_AN_ECHO = re.compile(rf"$|[^\w ]| [^a-z]| (?:{_LINKS})\b")
_LABEL_AFTER = re.compile(r"\)? \((?:[Oo]ption )?([A-Z])\)")
_CLAUSE_END = re.compile(rf" ?(?:$|[\n.,;!){BOX_END}])")
# More words, or a longer list, would make it something other than the option.
_ENDS_WORDS = re.compile(
    rf"\)?(?:$|[\n.:!?{BOX_END}]| ?[(\[/|]| [^\w>→<=~$]| → (?:[Oo]ption )?[A-J]\b|[,;]? (?!(?:and|at|then|but) )"
    rf"(?:{_LINKS})\b|[,;] (?:it|this|that|option|i\.e)\b)"
)
# Other punctuation is dropped, since a ranking or a list is the same however it is set.
_WORD = re.compile(r"-?\$?\d++(?:,\d{3}\b)*+(?:\.\d++)?|(?!the\b)(?<![^\W\d])[^\W\d]\w*+|[<=~≠+×/%\n]")


class OptionReader:
    """The prompt asks for a letter, so a lone letter is a label before it is an option's text."""

    def __init__(self, options: Sequence[str]) -> None:
        self._options = options

    def read(self, span: str) -> Reading[int] | None:
        letter = _LETTER.match(span)
        if letter and _PLAINLY_A_LABEL.match(span, letter.end()) and (lettered := self._by_letter(letter, span)):
            return lettered
        spelt = self._spelt(span)
        if (
            spelt
            and self._is_whole(spelt, span)
            and not (letter and spelt.end <= letter.end() and self._by_letter(letter, span))
        ):
            label = _LABEL_AFTER.match(span, spelt.end)
            is_labelled = label and ord(label[1]) - ord("A") == spelt.answer
            return Reading(spelt.answer, label.end(), is_label=True) if label and is_labelled else spelt
        return self._by_letter(letter, span) if letter else None

    def _by_letter(self, letter: re.Match[str], span: str) -> Reading[int] | None:
        place, end = ord(letter["letter"].upper()) - ord("A"), letter.end()
        if place >= len(self._options):
            return None
        before = _BEFORE_ECHO.match(span, end)
        start = before.end() if before else end
        if not _PLAINLY_A_LABEL.match(span, end) and (echo := self._spelt(span[start:])):
            echo_end = start + echo.end
            if echo.answer == place and _ENDS_AN_ECHO.match(span, echo_end):
                return Reading(place, echo_end, is_label=True)
            if echo.answer != place and _CLAUSE_END.match(span, echo_end):
                return Reading(None, echo_end, is_label=True)
        if letter["close"] or letter["named"]:
            return Reading(place, end, is_label=True)
        if letter["letter"].islower():
            is_label = bool(not letter["open"] and _CLAUSE_END.match(span, end))
        else:
            is_label = bool(_ENDS_A_LETTER.match(span, end)) and not _IN_A_FORMULA.match(span, end)
        return Reading(place, end, is_label=True) if is_label else None

    def _is_whole(self, spelt: Reading[int], span: str) -> bool:
        if spelt.answer is None or self._numbers[spelt.answer] is not None:
            return True
        return bool(_ENDS_WORDS.match(span, spelt.end))

    def _spelt(self, span: str) -> Reading[int] | None:
        """The longest option that the span starts with."""
        words = self._by_words(span)
        value = self._by_value(span)
        return value if value and not (words and words.end > value.end) else words

    def _by_value(self, span: str) -> Reading[int] | None:
        found = stated_number(span)
        if not found:
            return None
        places = [place for place, option in enumerate(self._numbers) if option and _is_same(found[0], option)]
        if len(places) > 1:
            places = [place for place in places if self._numbers[place] == found[0]] or places
        return Reading(places[0] if len(places) == 1 else None, found[1]) if places else None

    def _by_words(self, span: str) -> Reading[int] | None:
        if not self._phrases:
            return None
        longest = None
        fitting = self._phrases
        for count, word in enumerate(_WORD.finditer(span.lower())):
            if not count and span[: word.start()].lower() not in ("", "the ", "(", "."):
                break
            spelling = _spelling(word[0])
            fitting = [(place, words) for place, words in fitting if words[count : count + 1] == (spelling,)]
            if not fitting:
                break
            if whole := [place for place, words in fitting if len(words) == count + 1]:
                if len(whole) > 1:
                    whole = [place for place in whole if span.startswith(plain(self._options[place]))]
                longest = Reading(whole[0] if len(whole) == 1 else None, word.end())
        return longest

    @cached_property
    def _numbers(self) -> list[Number | None]:
        return [_understood(option)[0] for option in self._options]

    @cached_property
    def _phrases(self) -> list[tuple[int, tuple[str, ...]]]:
        return [(place, words) for place, option in enumerate(self._options) if (words := _understood(option)[1])]


@lru_cache(maxsize=1 << 15)
def _understood(option: str) -> tuple[Number | None, tuple[str, ...]]:
    """An option's value if it is a number, or else its words."""
    text = plain(option).removesuffix(".")
    found = leading_number(text)
    if found and found[1] == len(text):
        return found[0], ()
    return None, tuple(map(_spelling, _WORD.findall(text.lower())))


def _spelling(word: str) -> str:
    if word.isalpha():
        return word
    word = word.replace("$", "").replace(",", "")
    return word.rstrip("0").removesuffix(".") if "." in word else word


def _is_same(written: Number, option: Number) -> bool:
    """An option of 15.6% may be written 0.156 or 15.6, but no percentage is a sum of money."""
    if (written.is_money and option.is_percentage) or (written.is_percentage and option.is_money):
        return False
    if option.is_percentage and not written.is_percentage and written.value == option.value * 100:
        return True
    return written.value == option.value
