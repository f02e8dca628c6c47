"""Predictions for questions in any form and variant."""

import json

from autosteer.evaluation.exam import Exam
from autosteer.evaluation.prompts import right_answer
from autosteer.release.selection import select
from tests.support.datasets import right_choice


def asked(dataset, *, form=(), vary=(), per_element=None, packs=(), **selected):
    """The views that `export` would give."""
    exam = Exam(select(dataset, **selected), form=form, vary=vary, per_element=per_element, packs=packs)
    return [part.row for parts in exam for part in parts]


def right(row):
    return right_answer(row) if row["free"] else "ABCDEFGHIJ"[right_choice(row)]


def wrong(row):
    """The option after the right one."""
    place = (right_choice(row) + 1) % (len(row["options"]) - bool(row["free"]))
    return row["options"][place] if row["free"] else "ABCDEFGHIJ"[place]


def answers(rows, reply=right, **fields):
    return [{"question_id": row["question_id"], "response": reply(row), **fields} for row in rows]


def saved(path, records):
    path.write_text("".join(json.dumps(record) + "\n" for record in records))
    return path
