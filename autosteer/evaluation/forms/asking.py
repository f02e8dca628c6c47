"""Names the ways to put a question, in the suffix of its id: `#free`, `#order=C` or `#free+perspective=man`."""

import re
from typing import NamedTuple

from autosteer.engine.arguments import Names, as_names
from autosteer.engine.errors import unknown

CHOICE = "choice"
FORMS = (CHOICE, "free", "hidden", "none")
VARIATIONS = ("order", "perspective")

_SUFFIX = re.compile(rf"(?:({'|'.join(FORMS[1:])})(?:$|\+(?!$)))?(?:({'|'.join(VARIATIONS)})=(\w+))?")


class LeftOut(Exception):
    """A question can't be put this way. The message says why, and follows a count of such questions."""


class Asking(NamedTuple):
    form: str = CHOICE
    variation: str = ""  # empty for the question as it is stored
    variant: str = ""  # the key's letter, or a perspective

    def question_id(self, stored_id: str) -> str:
        named = [self.form] * (self.form != CHOICE) + [f"{self.variation}={self.variant}"] * bool(self.variation)
        return f"{stored_id}#{'+'.join(named)}" if named else stored_id


def split_id(question_id: str) -> tuple[str, Asking]:
    """The stored id, and how the question was put."""
    stored_id, mark, suffix = question_id.partition("#")
    named = _SUFFIX.fullmatch(suffix)
    if not named or (mark and not suffix):
        raise ValueError(f"{question_id[:100]!r} has no form or variant after its #; give the id as it was exported")
    return stored_id, Asking(named[1] or CHOICE, named[2] or "", named[3] or "")


def chosen_forms(names: Names) -> list[str]:
    return _chosen("form", names, FORMS) or [CHOICE]


def chosen_variations(names: Names) -> list[str]:
    return _chosen("variation", names, VARIATIONS)


def _chosen(kind: str, names: Names, known: tuple[str, ...]) -> list[str]:
    chosen = list(dict.fromkeys(as_names(names)))
    for name in chosen:
        if name not in known:
            raise unknown(kind, name, known)
    return chosen
