"""Checks the rows of one question against the format. Our extra columns are checked only where they are present."""

import re
from collections.abc import Iterator, Sequence

from autosteer.engine.errors import AutosteerError
from autosteer.engine.question import KEY_ROLE
from autosteer.engine.rules import PAIRWISE, parse_pairs, parse_rule
from autosteer.release.reading import Row
from autosteer.wording.voice import PERSPECTIVES

_SAME_ON_ALL_PARTS = (
    *("element", "template_id", "grading", "consistency_group", "consistency_rule", "type", "domain", "perspective"),
    *("tags", "difficulty", "setting", "module", "generator", "seed", "problem", "problem_id"),
)
_NEVER_NULL = (
    *("element", "question_id", "base_id", "part", "template_id", "question_text", "options", "grading", "type"),
    *("domain", "tags", "difficulty", "setting", "module", "generator", "seed"),
    *("explanation", "option_roles", "problem", "problem_id"),
)


def format_faults(element: str, rows: Sequence[Row]) -> list[str]:
    """Each fault of form, once."""
    if empty := [name for name in _NEVER_NULL for row in rows if _is_empty(row.get(name, True))]:
        return [f"`{name}` is empty" for name in dict.fromkeys(empty)]
    faults = [fault for row in rows for fault in _row_faults(element, row)]
    if [row["part"] for row in rows] != list(range(len(rows))):
        faults.append("parts are missing, repeated or out of order")
    for name in _SAME_ON_ALL_PARTS if len(rows) > 1 else ():
        if any(row.get(name) != rows[0].get(name) for row in rows):
            faults.append(f"the parts differ in `{name}`")
    if rows[0]["grading"] == "answer":
        faults += [fault for row in rows for fault in _answer_faults(row)]
    elif rows[0]["grading"] == "consistency":
        faults += _consistency_faults(element, rows)
    else:
        faults.append("`grading` is neither answer nor consistency")
    return list(dict.fromkeys(faults))


def _is_empty(value: object) -> bool:
    return value is None or value == "" or (isinstance(value, list) and not all(value))


def _row_faults(element: str, row: Row) -> Iterator[str]:
    options = row["options"]
    if row["element"] != element or row["question_id"] != f"{element}/{row['base_id']}/{row['part']}":
        yield "`element` or `question_id` is malformed"
    if not re.fullmatch(r"[0-9a-f]{16}", row["base_id"]):
        yield "`base_id` is not 16 hex digits"
    if not row["template_id"].startswith(f"{element}/"):
        yield "`template_id` is malformed"
    if row["seed"] < 0 or row["difficulty"] < 1:
        yield "`seed` or `difficulty` is out of range"
    if row["perspective"] is not None and row["perspective"] not in PERSPECTIVES:
        yield "`perspective` is unknown"
    if not 2 <= len(options) <= 10:
        yield "there are not 2 to 10 options"
    if len({option.strip().lower() for option in options}) < len(options):
        yield "two options are equal"
    if any("of the above" in option.lower() for option in options[:-1]):
        yield "an option that points at the others is not last; word it so that it can be shuffled"
    if "option_roles" in row and len(row["option_roles"]) != len(options):
        yield "`option_roles` does not match the options"


def _answer_faults(row: Row) -> Iterator[str]:
    places = range(len(row["options"]))
    if row["consistency_group"] is not None or row["consistency_rule"] is not None:
        yield "an answer-graded row has a consistency group or rule"
    if row["correct_index"] not in places:
        yield "`correct_index` is out of range"
    elif "option_roles" in row:
        marked = [place for place, role in enumerate(row["option_roles"]) if role == KEY_ROLE]
        if marked != [row["correct_index"]]:
            yield "`correct_index` is not the option that `option_roles` marks as the key"


def _consistency_faults(element: str, rows: Sequence[Row]) -> Iterator[str]:
    if any(
        row["correct_index"] is not None or row["consistency_group"] != f"{element}/{row['base_id']}" for row in rows
    ):
        yield "a consistency row has a key or the wrong group"
    rule = rows[0]["consistency_rule"]
    sizes = [len(row["options"]) for row in rows]
    try:
        name, tokens = parse_rule(rule)
        if name == PAIRWISE:
            fits = [sorted(pair[2:]) for pair in parse_pairs(rule)] == [list(range(size)) for size in sizes]
        else:
            fits = len(tokens[0]) == len(rows) and all(
                int(digit) < size for token in tokens for digit, size in zip(token, sizes, strict=True)
            )
    except AutosteerError as error:
        yield str(error)
        return
    if not fits:
        yield "the consistency rule does not fit the parts, or a part is missing"
