"""Reads which option a model chose from what it wrote. Where two readings are possible, it gives none."""

import html
import re
import unicodedata
from collections.abc import Sequence
from typing import NamedTuple

_THINKING = re.compile(r"\A.*</think(?:ing)?>", re.DOTALL)
_BOXED = re.compile(r"\\(?:boxed|fbox)\s*\{((?:[^{}]|\{[^{}]*\})*)\}")
_STYLED = re.compile(r"\\(?:text|math)[a-z]*\s*\{([^{}]*)\}")
_DECORATION = re.compile(r"\x1b\[[\d;]*m|\x00|</?(?:answer|b|i|em|strong|p|span|code)>|\\[()\[\],;! ]|[*_`$\\\"“”#]")
_BOX = "\x1d"

_ANNOUNCEMENT = re.compile(
    rf"{_BOX}|\b(?P<final>final )?(?:answer|(?:correct|best|right|my) (?:option|choice))"
    r"(?: (?:is|would be|should be|must be)\b ?:?| ?[:=]|(?= ?\n))"
    r"|\bI(?: would| will|'d|'ll)? (?:choose|pick|select|go with)\b:?",
    re.IGNORECASE,
)
_CORRECTION = re.compile(r"(?i)\b(?:wait|actually|however|but|correction|mistake|wrong|instead|re-?check\w*)\b")
_NEGATION = re.compile(r"(?i)\b(?:not|never|neither|nor|cannot|wrong|incorrect|except|unless|if)\b|n't\b")
_LETTER = re.compile(
    r"(?i:(?:the )?(?:option|choice|letter) )?(?:[(\[]([A-Ja-j])[)\]]|([A-Ja-j])(?=[.):,;!]|$)(?!\.\w)|([B-HJ])\b(?!')"
    r"|([AI])(?= (?:[-–—(/&]|because|since|as\b|which|is\b|or\b|and\b|[\d]))"
    r")[.):,;!]? ?(?:[-–—] )?"
)
_NAMED_LETTER = re.compile(r"(?i:option|choice) \(?([A-J])\b|\(([A-J])\)")
_FURTHER_LETTER = re.compile(
    r"(?:(?:or|and|/|&|\+|then) ?)?(?i:option )?\(?(?:[B-HJ]\b|[A-Ja-j](?:[.),;/]|$| [B-J]\b))"
)
_HEDGE = re.compile(r"(?i:\b(?:or|maybe|possibly|perhaps|also|could be|might be|alternatively)\b)")
_LONE_LETTER = re.compile(r"\b([B-HJ])\b|\b([A-Ja-j])(?=[.),;]|$)")
_SEVERAL = -1


class _Claim(NamedTuple):
    choice: int
    start: int
    is_final: bool


def _plain(text: str) -> str:
    text = _BOXED.sub(rf"{_BOX}\1.", _STYLED.sub(r"\1", text))
    text = _DECORATION.sub("", unicodedata.normalize("NFKC", html.unescape(text)).replace("−", "-").replace("’", "'"))
    return "\n".join(" ".join(words) for line in text.split("\n") if (words := re.findall(r"[^ \t\r]+", line)))


def parse_answer(response: str, options: Sequence[str]) -> int | None:
    """The index of the option chosen, or None."""
    bare = response.strip()
    if len(bare) == 1 and "A" <= bare <= "J":
        return ord(bare) - 65 if ord(bare) - 65 < len(options) else None
    response = _THINKING.sub("", response)
    if "<think" in response:
        return None
    choice = _Reader(options).read(_plain(response))
    return choice if choice is not None and 0 <= choice < len(options) else None


class _Reader:
    def __init__(self, options: Sequence[str]) -> None:
        self._options = [_plain(option).lower().rstrip(".") for option in options]

    def read(self, text: str) -> int | None:
        claims = []
        for found in _ANNOUNCEMENT.finditer(text):
            following = text[found.end() : found.end() + 600].lstrip(f" \n:{_BOX}").partition("\n")[0]
            if (choice := self._opening(following)) is not None:
                claims.append(_Claim(choice, found.start(), found[0] == _BOX or bool(found["final"])))
        lines = text.split("\n")
        # Lines that open with different options go through the list; they don't choose from it.
        openings = {self._opening(line, whole=True) for line in lines} - {None}
        first = self._opening(lines[0], whole=True) if len(openings) == 1 else None
        if claims:
            return self._settled(text, claims if first is None else [_Claim(first, 0, False), *claims])
        last = self._conclusion(lines[-1], is_listing=len(openings) > 1, lines=lines)
        return first if last is None else last if first in (None, last) else None

    def _settled(self, text: str, claims: Sequence[_Claim]) -> int | None:
        """A later answer overrides an earlier one only if it is marked as final or as a correction."""
        last = claims[-1]
        rivals = [claim for claim in claims if claim.choice != last.choice]
        if not rivals or (last.is_final and not rivals[-1].is_final):
            return last.choice
        return last.choice if _CORRECTION.search(text, rivals[-1].start, last.start) else None

    def _by_text(self, line: str) -> tuple[int, str] | None:
        """The longest option that the line starts with, and the rest of the line."""
        lower = line.lower()
        fitting = [
            (len(option), place)
            for place, option in enumerate(self._options)
            if lower.startswith(option)
            and re.match(r"$|[.,;:!)](?!\d)| (?:[-–—(]|because|since|or\b|and\b)", lower[len(option) :])
        ]
        return (max(fitting)[1], line[max(fitting)[0] :]) if fitting else None

    def _opening(self, line: str, whole: bool = False) -> int | None:
        """The option that the line opens with. A `whole` line, which nothing announces, must not go on to deny it."""
        letter, spelt = _LETTER.match(line), self._by_text(line)
        if spelt and not (letter and len(self._options[spelt[0]]) == 1):
            choice, rest = spelt
        elif letter:
            choice, rest = ord(letter[letter.lastindex or 0].upper()) - 65, line[letter.end() :]
            if echoed := self._by_text(rest):
                if echoed[0] != choice:
                    return _SEVERAL
                rest = echoed[1]
            elif whole and (_NEGATION.search(rest.partition(".")[0]) and not rest.startswith(("because", "since"))):
                return None
        else:
            return None
        return _SEVERAL if self._offers_another(rest.lstrip(" .,;:)"), choice) else choice

    def _offers_another(self, rest: str, choice: int) -> bool:
        if _FURTHER_LETTER.match(rest) and not re.match(r"\(?[A-J]\)? (?:is|would|does|has|gives)\b", rest):
            return True
        joined = self._by_text(re.sub(r"^(?:or|and) ", "", rest))
        if joined and joined[0] != choice:
            return True
        hedge = _HEDGE.search(rest)
        if not hedge or _NEGATION.search(rest):
            return False
        letters = {ord((one or other).upper()) - 65 for one, other in _LONE_LETTER.findall(rest[hedge.end() :])}
        return bool((letters | self._mentions(rest[hedge.end() :])[0]) - {choice})

    def _mentions(self, sentence: str) -> tuple[set[int], str]:
        """The options named in a sentence, and the sentence with each as a marker."""
        named = {ord(one or other) - 65 for one, other in _NAMED_LETTER.findall(sentence)}
        rest = _NAMED_LETTER.sub(_BOX, sentence).lower()
        for place, option in sorted(enumerate(self._options), key=lambda item: -len(item[1])):
            if option in rest:
                rest, count = re.subn(rf"(?<![\w.,/-]){re.escape(option)}(?![\w/%]|[.,]\d)", _BOX, rest)
                named |= {place} if count else set()
        return named, rest

    def _conclusion(self, line: str, is_listing: bool, lines: Sequence[str]) -> int | None:
        """The option that unannounced reasoning ends on."""
        if re.fullmatch(r"\(?[A-J][.)]*", line):
            return None if any(len(other) <= 4 and other != line for other in lines) else ord(line.strip("().")) - 65
        if (opening := self._opening(line, whole=True)) is not None:
            return None if is_listing else opening
        sentence = re.split(r"(?<=[.!?]) (?=[A-Z][a-z])", line)[-1]
        sentence = re.sub(r"(?<=[a-z,:] )([A-J])\.?$", r"(\1)", sentence)
        named, rest = self._mentions(sentence)
        concludes = re.search(rf"{_BOX}\)?(?: is (?:the )?(?:correct|right|best)[a-z ]*)?[.!]*$", rest)
        unsure = (
            _NEGATION.search(rest)
            or _HEDGE.search(rest)
            or re.search(r"(?<=[a-z,] )[A-HJ]\b", _NAMED_LETTER.sub("", sentence))
        )
        return named.pop() if len(named) == 1 and concludes and not unsure else None
