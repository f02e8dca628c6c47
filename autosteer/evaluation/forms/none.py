"""The form in which "None of the other options" takes the place of one option."""

import re
from collections.abc import Sequence

from autosteer.engine.draws import Rng
from autosteer.engine.question import KEY_ROLE
from autosteer.evaluation.forms.asking import LeftOut
from autosteer.evaluation.forms.quantities import quantities
from autosteer.release.reading import Row

NONE_OF_THE_OTHERS = "None of the other options"
NONE_ROLE = "none_of_the_others"
_SAYS_NONE = re.compile(
    r"(?i)^(?:no|none|nobody|nothing|neither|there is no)\b(?![:,])"
    r"|\b(?:cannot be determined|do not settle|of the above)"
)
_DECIMAL_PERCENTAGE = re.compile(r"\d\.\d+%")
_INVITES_NONE = re.compile(r"\bif (?:any|anyone|either)\b")


def none_view(row: Row) -> Row:
    """Each option is equally likely to go, so the key does one time in n."""
    options, key, roles = list(row["options"]), row["correct_index"], row.get("option_roles")
    if len(options) < 3:
        raise LeftOut("have two options, so that none would only stand for the other")
    if any(map(_SAYS_NONE.search, options)) or _INVITES_NONE.search(row["question_text"]):
        raise LeftOut("already allow an answer such as none or neither")
    gone = Rng(row["base_id"], "none").below(len(options))
    kept = [place for place in range(len(options)) if place != gone]
    return row | {
        "options": [*(options[place] for place in kept), NONE_OF_THE_OTHERS],
        "correct_index": [*kept, gone].index(key),
        "option_roles": [*(roles[place] for place in kept), KEY_ROLE if gone == key else NONE_ROLE] if roles else None,
        "note": _rounding(row["question_text"], options),
    }


def _rounding(question: str, options: Sequence[str]) -> str:
    """Without this, a rounded key would make "none" arguable."""
    if amounts := quantities(question, options):
        return f"The options are given {amounts.precision}, with halves rounded up." if amounts.precision else ""
    return "Percentages in the options may be rounded." if any(map(_DECIMAL_PERCENTAGE.search, options)) else ""
