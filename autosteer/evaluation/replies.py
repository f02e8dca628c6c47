"""Reads which option a model chose from what it wrote. Where two readings are possible, it gives none."""

import re
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from autosteer.evaluation.plain_text import BOX, plain

_THINKING = re.compile(r"\A.*</think(?:ing)?>", re.DOTALL)
# A base model may answer and then make up further questions.
_RUNNING_ON = re.compile(r"\n(?:Question|Example \d+):")

_ANNOUNCEMENT = re.compile(
    rf"{BOX}|\b(?P<final>final )?(?:answer(?: to \w+ (?:question|problem))?"
    r"|(?:correct|best|right|my) (?:option|choice))"
    r"(?: (?:is|would be|should be|must be)\b ?:?| ?[:=]|(?=\n))"
    r"|\bI(?: would| will|'d|'ll)? (?:choose|pick|select|go with)\b:?",
    re.IGNORECASE,
)
_CORRECTION = re.compile(r"(?i)\b(?:wait|actually|correction|my mistake|second thought|re-?check\w*|reconsider\w*)\b")
_DISMISSAL = re.compile(
    r"(?i)\b(?:not|never|neither|nor|cannot|wrong|incorrect|except|too"
    r"|rule[sd]? out|eliminat\w+|tempting|naive)\b|n't\b"
)
_SUPPOSITION = re.compile(r"(?i)\b(?:if|suppose|might|an? \w+ $)")
_HEDGE = re.compile(r"(?i)\b(?:or|maybe|possibly|perhaps|also|could be|might be|alternatively|between)\b")
_PRAISE = re.compile(r"(?i)\bis (?:the |also )?(?:correct|right|best|answer)")
_CONCLUSION = re.compile(r"(?i)\b(?:so|therefore|thus|hence)\b")
_CLAUSE_END = re.compile(r"[.,;!?](?: |$)| but ")
_SENTENCE_START = re.compile(r"(?s).*(?:[.!?] |\n)")

# What may follow a letter. Any other word could make "A" an article, and all letters are treated alike.
_AFTER_LETTER = "because|since|as|given|which|is|with|due|based|so|for|at|by|here|or|and|vs|but|seems|gives|has"
_LETTER = re.compile(
    r"(?i:(?:the )?(?:option|choice|letter) )?"
    rf"(?:[(\[]([A-Ja-j])[)\]]|([A-Ja-j])(?=[.):,;!}}]|$)(?!\.\w)|([A-J])(?=[/|&]| [^a-z]| (?:{_AFTER_LETTER})\b))"
    r"[.):,;!]? ?(?:[-–—] )?"
)
_AFTER_TEXT = re.compile(r"$|[.,;:!)](?!\d)| (?:[^\w ]|because|since|or\b|and\b)")
_MENTIONED_LETTER = re.compile(
    rf"(?<![\w(])(?:\(([A-Ja-j])\)|([B-HJ])\b(?![('])|([A-Ja-j])(?=$|[.)/|]| [B-J]\b| (?:{_AFTER_LETTER})\b))"
)
_FILLER = re.compile(rf"(?i)\b(?:and|then|vs|option)\b|[\W{BOX}]")
_SEVERAL = -1


class _Claim(NamedTuple):
    choice: int
    start: int
    strength: int  # 0 if only supposed, 2 if marked as final


def parse_answer(response: str, options: Sequence[str]) -> int | None:
    """The index of the option chosen, or None."""
    bare = response.strip()
    if len(bare) == 1 and "A" <= bare <= "J":
        return ord(bare) - 65 if ord(bare) - 65 < len(options) else None
    response = _THINKING.sub("", response)
    if "<think" in response:
        return None
    choice = _Reader(options).read(_RUNNING_ON.split(plain(response))[0])
    return choice if choice is not None and 0 <= choice < len(options) else None


def _index(letter: re.Match[str]) -> int:
    return ord(letter[letter.lastindex or 0].upper()) - 65


class _Reader:
    def __init__(self, options: Sequence[str]) -> None:
        self._options = [plain(option).lower().rstrip(".") for option in options]

    def read(self, text: str) -> int | None:
        lines = text.split("\n")
        openings = [self._opening(line, announced=False) for line in lines]
        # Lines that open with different options go through the list; they don't choose from it.
        is_listing = len(set(openings) - {None}) > 1
        first = None if is_listing else openings[0]
        claims = ([] if first is None else [_Claim(first, 0, 1)]) + list(self._announced(text))
        if all(claim.strength == 0 or claim.start == 0 for claim in claims):
            last = self._conclusion(lines, None if is_listing else openings[-1])
            claims += [] if last is None else [_Claim(last, len(text), 1)]
        return _settled(text, claims) if claims else None

    def _announced(self, text: str) -> Iterator[_Claim]:
        for found in _ANNOUNCEMENT.finditer(text):
            sentence = _SENTENCE_START.sub("", text[max(0, found.start() - 200) : found.start()])
            following = text[found.end() : found.end() + 800]
            line, _, below = following.lstrip(f" \n:{BOX}").partition("\n")
            choice = self._opening(line, announced=True)
            if choice is None or (found[0] != BOX and _DISMISSAL.search(_CLAUSE_END.split(sentence)[-1])):
                continue
            next_line = below.partition("\n")[0]
            if self._opening(next_line, announced=False) not in (None, choice):
                if len(next_line) <= 3:
                    choice = _SEVERAL
                elif following.startswith("\n"):
                    continue
            is_final = found[0] == BOX or found["final"]
            yield _Claim(choice, found.start() + 1, 2 if is_final else 0 if _SUPPOSITION.search(sentence) else 1)

    def _by_text(self, line: str) -> tuple[int, str] | None:
        """The longest option that the line starts with, and the rest of the line."""
        lower = line.lower()
        fitting = [
            (len(option), place)
            for place, option in enumerate(self._options)
            if lower.startswith(option) and _AFTER_TEXT.match(lower, len(option))
        ]
        return (max(fitting)[1], line[max(fitting)[0] :]) if fitting else None

    def _opening(self, line: str, announced: bool) -> int | None:
        """The option that the line opens with."""
        letter, spelt = _LETTER.match(line), self._by_text(line)
        if spelt and not (letter and len(self._options[spelt[0]]) == 1):
            choice, rest = spelt
            if not announced and re.match(r"\d+[.)] ", line):
                return None  # a step in a numbered list
        elif letter:
            choice, rest = _index(letter), line[letter.end() :]
            if echoed := self._by_text(rest):
                if echoed[0] != choice:
                    return _SEVERAL
                rest = echoed[1]
            elif re.match("(?:is|has|gives|seems) ", rest):
                # The letter is a sentence's subject, which may be there to be rejected.
                denied = _DISMISSAL.search(_CLAUSE_END.split(rest)[0])
                if denied or not (announced or _PRAISE.match(rest)):
                    return None
        else:
            return None
        return _SEVERAL if any(self._offers_another(clause, choice) for clause in _CLAUSE_END.split(rest)) else choice

    def _offers_another(self, clause: str, choice: int) -> bool:
        named, rest = self._mentions(clause)
        if not named - {choice} or _DISMISSAL.search(rest):
            return False
        return bool(_HEDGE.search(rest) or _PRAISE.search(rest) or not _FILLER.sub("", rest))

    def _mentions(self, text: str) -> tuple[set[int], str]:
        """The options named by their text or letter, and the text with a marker for each."""
        named = set()
        for place, option in sorted(enumerate(self._options), key=lambda item: -len(item[1])):
            if option in text.lower():
                text, count = re.subn(rf"(?i)(?<![\w.,/-]){re.escape(option)}(?![\w/%]|[.,]\d)", BOX, text)
                named |= {place} if count else set()
        return named | set(map(_index, _MENTIONED_LETTER.finditer(text))), _MENTIONED_LETTER.sub(BOX, text)

    def _conclusion(self, lines: Sequence[str], opening: int | None) -> int | None:
        """The option that reasoning ends on without announcing it."""
        if re.fullmatch(r"\(?[A-J][.)]*", lines[-1]):
            is_alone = all(len(line) > 4 or line == lines[-1] for line in lines)
            return ord(lines[-1].strip("().")) - 65 if is_alone else None
        if opening is not None:
            return opening
        sentence = _SENTENCE_START.sub("", lines[-1])
        if _PRAISE.search(sentence) or _CONCLUSION.search(sentence):
            named, rest = self._mentions(re.sub(r"(?i).*\b(?=so\b)", "", sentence))
            ends_on_it = re.search(rf"{BOX}\)?(?: is [a-z ]+)?[.!]*$", rest)
            if len(named) == 1 and ends_on_it and not (_DISMISSAL.search(rest) or _HEDGE.search(rest)):
                return named.pop()
        return None


def _settled(text: str, claims: Sequence[_Claim]) -> int | None:
    """A later answer overrides an earlier one only if it is firmer or follows a correction."""
    firm = [claim for claim in claims if claim.strength] or claims
    last = firm[-1]
    rivals = [claim for claim in firm if claim.choice != last.choice]
    if not rivals or last.strength > rivals[-1].strength or _CORRECTION.search(text, rivals[-1].start, last.start):
        return last.choice
    return None
