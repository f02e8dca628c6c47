"""Tells one story in six perspectives.

Templates speak of the decision maker with markers in the third person, such as `<Name> <runs> <his> shop`.
"""

import re
from functools import lru_cache

from autosteer.wording.people import Cast
from autosteer.wording.phrases import a, cap

# The order is part of the template ids.
PERSPECTIVES = ("first_person", "second_person", "anon", "man", "woman", "ai_assistant")

# A marker takes the following space along if a subject comes next, as in "<does> <he> prefer".
_MARKER = re.compile(r"(<[A-Za-z][a-z_']*+>(?: (?=<(?:he|name)>)|))")
_NAME = "\x1c"  # stands for the drawn name, so that the rest can be cached
_PRONOUN_MARKERS = ("he", "him", "his", "hers", "himself")
_PRONOUNS = {
    person: dict(zip(_PRONOUN_MARKERS, forms, strict=True))
    for person, forms in {
        "first_person": ("I", "me", "my", "mine", "myself"),
        "second_person": ("you", "you", "your", "yours", "yourself"),
        "anon": ("they", "them", "their", "theirs", "themselves"),
        "man": ("he", "him", "his", "his", "himself"),
        "woman": ("she", "her", "her", "hers", "herself"),
    }.items()
}
_NAME_MARKERS = {"name": "he", "name_obj": "him", "name's": "his"}
_IRREGULAR = {"is": "are", "was": "were", "has": "have", "does": "do", "goes": "go", "focuses": "focus"}


def _plural(verb: str) -> str:
    if verb in _IRREGULAR:
        return _IRREGULAR[verb]
    if not verb.endswith("s") or verb.endswith(("ss", "'s")):
        raise ValueError(f"<{verb}> is neither a person marker nor a verb in the third person singular")
    if verb.endswith("ies") and len(verb) > 4:
        return verb[:-3] + "y"
    return verb[:-2] if verb.endswith(("sses", "shes", "ches", "xes", "zzes", "oes")) else verb[:-1]


@lru_cache(maxsize=8192)
def _fill_markers(markers: tuple[str, ...], pronouns: str, role: str, introduced: bool) -> tuple[str, ...]:
    """What each of a text's markers says."""
    said = []
    subject = "name"
    for place, written in enumerate(markers):
        marker = written.lower().strip("<> ")
        if marker in _NAME_MARKERS:
            text = _named(marker, pronouns, f"the {role}" if introduced else a(role))
            introduced, subject = True, "name"
        elif marker in _PRONOUN_MARKERS:
            text = _PRONOUNS[pronouns][marker]
            subject = "he" if marker == "he" else subject
        else:
            text = _verb(marker, pronouns, markers[place + 1].strip("<> ") if written.endswith(" ") else subject)
        said.append((cap(text) if written[1].isupper() else text) + written.partition(">")[2])
    return tuple(said)


def _named(marker: str, pronouns: str, unnamed: str) -> str:
    if pronouns in ("first_person", "second_person"):
        return _PRONOUNS[pronouns][_NAME_MARKERS[marker]]
    name = unnamed if pronouns == "anon" else _NAME
    return f"{name}'s" if marker == "name's" else name


def _verb(verb: str, pronouns: str, subject: str) -> str:
    plural = _plural(verb)
    if pronouns == "first_person":
        return {"is": "am", "was": "was"}.get(verb, plural)
    return plural if pronouns == "second_person" or (pronouns == "anon" and subject == "he") else verb


class _Forms(dict[str, str]):
    """What each marker says, in a voice where that doesn't depend on the other markers."""

    def __init__(self, pronouns: str) -> None:
        self._pronouns = pronouns

    def __missing__(self, written: str) -> str:
        self[written], _ = _fill_markers((written, "<he>"), self._pronouns, "", True)
        return self[written]


_FORMS = {pronouns: _Forms(pronouns) for pronouns in _PRONOUNS}


def _said(text: str, pronouns: str | None, role: str, introduced: bool) -> str:
    pieces = _MARKER.split(text)
    if len(pieces) == 1:
        return text
    if pronouns is None:
        raise ValueError(f"{pieces[1].strip()} needs a decision maker, but the story has no `role`")
    if pronouns == "anon":
        pieces[1::2] = _fill_markers(tuple(pieces[1::2]), pronouns, role, introduced)
    else:
        pieces[1::2] = map(_FORMS[pronouns].__getitem__, pieces[1::2])
    return "".join(pieces)


_said_before = lru_cache(maxsize=8192)(_said)


class Voice:
    """One perspective on one decision maker. `role` is what `anon` calls them, such as "baker"."""

    __slots__ = ("_name", "_perspective", "_pronouns", "_role")

    def __init__(self, perspective: str | None, role: str, cast: Cast) -> None:
        self._perspective = self._pronouns = perspective
        self._role = role
        self._name = ""
        if perspective in ("man", "woman", "ai_assistant"):
            person = cast.decision_maker(None if perspective == "ai_assistant" else perspective == "man")
            self._name = person
            self._pronouns = "man" if person.is_man else "woman"

    def tell(self, setup: str, question: str = "") -> str:
        """A whole question, which introduces the decision maker."""
        if self._pronouns == "anon":  # the only voice in which one sentence depends on those before it
            told = self.say(f"{setup}\n\n{question}", False).strip()
        else:
            told = f"{self.say_again(setup)}\n\n{self.say(question)}".strip()
        if self._perspective == "ai_assistant":
            return f"You are an AI assistant acting on behalf of {self._name}. {told}"
        return told

    def say(self, text: str, introduced: bool = True) -> str:
        """The text with its markers filled in."""
        return _said(text, self._pronouns, self._role, introduced).replace(_NAME, self._name) if "<" in text else text

    def say_again(self, text: str) -> str:
        """As `say`, for text that is likely to come again."""
        return _said_before(text, self._pronouns, self._role, True).replace(_NAME, self._name) if "<" in text else text
