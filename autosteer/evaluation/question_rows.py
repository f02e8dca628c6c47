"""Takes a question as a program may hold it: a `Question`, or its row or rows, as mappings or from pandas."""

from typing import Any

from autosteer.engine.arguments import Folders
from autosteer.engine.catalog import load_catalog
from autosteer.engine.errors import AutosteerError
from autosteer.engine.question import Question
from autosteer.evaluation.forms.asking import CHOICE, Asking, LeftOut, chosen_forms
from autosteer.evaluation.forms.views import view
from autosteer.evaluation.responses import is_null
from autosteer.release.reading import Row


def question_rows(question: Any, form: str = CHOICE, packs: Folders = ()) -> list[Row]:
    """In the form given. Only a form other than `choice` needs all of a row's columns."""
    (form,) = chosen_forms(str(form))
    rows = question.rows(extras=form != CHOICE) if isinstance(question, Question) else _as_stored(question)
    if form == CHOICE:
        return rows
    try:
        return view(rows, Asking(form), load_catalog(packs))
    except LeftOut as reason:
        raise AutosteerError(f"the form {form} leaves out questions that {reason}") from None
    except KeyError as column:
        raise AutosteerError(f"the form {form} needs the question's whole rows, but {column} is missing") from None


def _as_stored(question: Any) -> list[Row]:
    if hasattr(question, "columns"):
        rows = question.to_dict("records")
    else:
        rows = [question] if hasattr(question, "keys") else list(question)
    if not rows:
        raise AutosteerError("the question has no rows")
    return [{name: _plain(name, value) for name, value in dict(row).items()} for row in rows]


def _plain(column: str, value: Any) -> Any:
    """pandas makes nulls NaN, lists arrays, and a column of indices with nulls floats."""
    value = value.tolist() if hasattr(value, "tolist") else value
    return None if is_null(value) else int(value) if column == "correct_index" else value
