"""Tells one story in six perspectives.

Templates speak of the decision maker with markers in the third person, such as `<Name> <runs> <his> shop`.
"""

import re
from functools import lru_cache

from autosteer.wording.people import Cast
from autosteer.wording.phrases import a, cap

# The order is part of the template ids.
PERSPECTIVES = ("first_person", "second_person", "anon", "man", "woman", "ai_assistant")

_MARKER = re.compile(r"<([A-Za-z][a-z_']*)>")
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


@lru_cache(maxsize=4096)
def _plural(verb: str) -> str:
    if verb in _IRREGULAR:
        return _IRREGULAR[verb]
    if not verb.endswith("s") or verb.endswith(("ss", "'s")):
        raise ValueError(f"<{verb}> is neither a person marker nor a verb in the third person singular")
    if verb.endswith("ies") and len(verb) > 4:
        return verb[:-3] + "y"
    return verb[:-2] if verb.endswith(("sses", "shes", "ches", "xes", "zzes", "oes")) else verb[:-1]


class Voice:
    """One perspective on one decision maker. `role` is what `anon` calls them, such as "baker"."""

    def __init__(self, perspective: str | None, role: str, cast: Cast) -> None:
        self._perspective = perspective
        self._role = role
        self._name = ""
        pronouns = perspective or "anon"
        if perspective in ("man", "woman", "ai_assistant"):
            person = cast.decision_maker(None if perspective == "ai_assistant" else perspective == "man")
            self._name = person
            pronouns = "man" if person.is_man else "woman"
        self._pronouns = _PRONOUNS[pronouns]

    def tell(self, text: str) -> str:
        """A whole question, which introduces the decision maker."""
        told = self.say(text, introduced=False)
        if self._perspective == "ai_assistant":
            return f"You are an AI assistant acting on behalf of {self._name}. {told}"
        return told

    def say(self, text: str, introduced: bool = True) -> str:
        """The text with its markers filled in."""
        if "<" not in text:
            return text
        pieces = _MARKER.split(text)
        if len(pieces) > 1 and self._perspective is None:
            raise ValueError(f"<{pieces[1]}> needs a decision maker, but the story has no `role`")
        subject = "name"
        for place in range(1, len(pieces), 2):
            marker = pieces[place].lower()
            if marker in _NAME_MARKERS:
                said = self._named(marker, introduced)
                introduced = True
                subject = "name"
            elif marker in self._pronouns:
                said = self._pronouns[marker]
                subject = "he" if marker == "he" else subject
            else:
                # In "<does> <he> prefer", the subject follows its verb.
                inverted = pieces[place + 1] == " " and pieces[place + 2 : place + 3] in (["he"], ["name"])
                said = self._verb(marker, pieces[place + 2] if inverted else subject)
            pieces[place] = said if pieces[place] == marker else cap(said)
        return "".join(pieces)

    def _named(self, marker: str, introduced: bool) -> str:
        if self._perspective in ("first_person", "second_person"):
            return self._pronouns[_NAME_MARKERS[marker]]
        name = self._name or (f"the {self._role}" if introduced else a(self._role))
        return f"{name}'s" if marker == "name's" else name

    def _verb(self, verb: str, subject: str) -> str:
        plural = _plural(verb)
        if self._perspective == "first_person":
            return {"is": "am", "was": "was"}.get(verb, plural)
        if self._perspective == "second_person" or (self._perspective == "anon" and subject == "he"):
            return plural
        return verb
