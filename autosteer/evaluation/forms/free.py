"""The form without options. The view keeps them, unseen, so that a wrong answer can be traced to its mistake."""

import json
import re
from contextlib import suppress

from autosteer.engine.catalog import Catalog
from autosteer.engine.shortcut_tags import heuristic_answers
from autosteer.evaluation.forms.asking import LeftOut
from autosteer.evaluation.forms.quantities import Quantities, quantities, stated_scale
from autosteer.evaluation.forms.refilling import refill, stored_template
from autosteer.release.provenance import is_ours
from autosteer.release.reading import Row

OTHER_ANSWER = "other_answer"
_POINTS_AT_OPTIONS = re.compile(r"(?i)\b(?:of|among) the (?:following|options|answers|choices)[^\n]*$")


def free_view(row: Row, catalog: Catalog) -> Row:
    """Adds `free`, the JSON that `read_free_reply` takes; `shape`, what to ask for; and `model_answer`."""
    options, key = list(row["options"]), row["correct_index"]
    heuristics: dict[str, str] = {}
    if amounts := quantities(row["question_text"], options, is_ours(row)):
        if _POINTS_AT_OPTIONS.search(row["question_text"]):
            raise LeftOut("refer to their options")
        shape = _declared_shape(row, catalog)
        # A count or a probability isn't in the payoffs' units. An element that asks for a payoff declares its shape.
        scale = stated_scale(row["question_text"]) if shape and not amounts.is_money else 1
        heuristics, marked = _with_heuristics(row, amounts)
        added = {"free": _amounts(marked, scale), "shape": shape or amounts.shape, "model_answer": options[key]}
    else:
        added = _as_the_element_says(row, catalog)
    roles = [*row["option_roles"], *heuristics, OTHER_ANSWER] if row.get("option_roles") else None
    return row | added | {"options": [*options, *heuristics.values(), "Another answer"], "option_roles": roles}


def _with_heuristics(row: Row, amounts: Quantities) -> tuple[dict[str, str], Quantities]:
    """Their answers follow the options, so that a reply can be traced to them too. The options are marked as before."""
    kept: dict[str, str] = {}
    count = len(amounts.values)
    for name, answer in heuristic_answers(filter(None, row.get("tags") or ())).items():
        longer = quantities(row["question_text"], [*row["options"], *kept.values(), answer])
        if longer and longer.steps[:count] == amounts.steps[:count]:
            kept[name], amounts = answer, longer
    return kept, amounts


def _declared_shape(row: Row, catalog: Catalog) -> str | None:
    """An element may say more of an amount than its options show, such as its unit."""
    with suppress(LeftOut):
        template = stored_template(row, catalog)
        if template.story.sentences[template.type].free:
            filled = refill(row, template, catalog)
            free = filled.telling.free_answers(filled.values)
            # A story may have counted in other units when the row was made.
            is_in_same_units = stated_scale(filled.question.parts[0].text) == stated_scale(row["question_text"])
            return free.shape if free and is_in_same_units else None
    return None


def _as_the_element_says(row: Row, catalog: Catalog) -> Row:
    filled = refill(row, stored_template(row, catalog), catalog)
    free = filled.telling.free_answers(filled.values)
    if free is None:
        raise LeftOut("have a key that cannot be named without the options")
    accepted = [[*ways, option] for ways, option in zip(free.accepted, row["options"], strict=True)]
    shortest = [ways[0] for ways in accepted]
    amounts = quantities(row["question_text"], shortest)
    marking = _amounts(amounts) if amounts else json.dumps({"names": accepted, "any_order": free.any_order})
    return {"free": marking, "shape": free.shape, "model_answer": shortest[row["correct_index"]]}


def _amounts(amounts: Quantities, scale: int = 1) -> str:
    windows = [[str(value), str(step)] for value, step in zip(amounts.values, amounts.steps, strict=True)]
    return json.dumps(
        {"amounts": windows, "is_percentage": amounts.is_percentage, "is_money": amounts.is_money, "scale": scale}
    )
