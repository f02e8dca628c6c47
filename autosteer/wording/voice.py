"""Tells one story in six perspectives.

Templates speak of the decision maker with markers in the third person, such as `<Name> <runs> <his> shop`.
"""

import re

from autosteer.wording.people import Cast
from autosteer.wording.phrases import a, cap

# The order is part of the template ids.
PERSPECTIVES = ("first_person", "second_person", "anon", "man", "woman", "ai_assistant")

# A verb's subject may come straight after it, as in "<does> <he> prefer".
_MARKER = re.compile(r"<(?P<marker>[A-Za-z][a-z_']*)>(?= <(?P<subject>he|name)>|)")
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


def _verb(verb: str, pronouns: str, subject: str) -> str:
    plural = _plural(verb)
    if pronouns == "first_person":
        return {"is": "am", "was": "was"}.get(verb, plural)
    return plural if pronouns == "second_person" or (pronouns == "anon" and subject == "he") else verb


class Voice:
    """One perspective on one decision maker. `role` is what `anon` calls them, such as "baker"."""

    def __init__(self, perspective: str | None, role: str, cast: Cast) -> None:
        self._perspective = self._pronouns = perspective
        self._role = role
        self._name = ""
        if perspective in ("man", "woman", "ai_assistant"):
            person = cast.decision_maker(None if perspective == "ai_assistant" else perspective == "man")
            self._name = person
            self._pronouns = "man" if person.is_man else "woman"

    def tell(self, question: str) -> str:
        """A whole question, which introduces the decision maker."""
        told = self.say(question, introduced=False)
        if self._perspective == "ai_assistant":
            return f"You are an AI assistant acting on behalf of {self._name}. {told}"
        return told

    def say(self, text: str, introduced: bool = True) -> str:
        """The text with its markers filled in."""
        if "<" not in text:
            return text
        subject = "name"

        def fill(match: re.Match[str]) -> str:
            nonlocal introduced, subject
            if self._pronouns is None:
                raise ValueError(f"{match[0]} needs a decision maker, but the story has no `role`")
            marker = match["marker"].lower()
            if marker in _NAME_MARKERS:
                said = self._named(marker, self._pronouns, introduced)
                introduced, subject = True, "name"
            elif marker in _PRONOUN_MARKERS:
                said = _PRONOUNS[self._pronouns][marker]
                subject = "he" if marker == "he" else subject
            else:
                said = _verb(marker, self._pronouns, match["subject"] or subject)
            return cap(said) if match["marker"][0].isupper() else said

        return _MARKER.sub(fill, text)

    def _named(self, marker: str, pronouns: str, introduced: bool) -> str:
        if pronouns in ("first_person", "second_person"):
            return _PRONOUNS[pronouns][_NAME_MARKERS[marker]]
        name = self._name or (f"the {self._role}" if introduced else a(self._role))
        return f"{name}'s" if marker == "name's" else name
