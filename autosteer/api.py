"""The functions that make single questions. `autosteer` exports them."""

from itertools import islice

from autosteer.arguments import Folders, whole_number
from autosteer.catalog import load_catalog
from autosteer.filling import fill
from autosteer.question import Question
from autosteer.release.plan import planned_questions


def regenerate(element: str, template_id: str, seed: int, *, packs: Folders = ()) -> Question:
    """The question that a row's `element`, `template_id` and `seed` stand for."""
    entry = load_catalog(packs).entry(element)
    return fill(entry, entry.template(template_id), whole_number("seed", seed))


def sample(
    element: str,
    n: int = 1,
    *,
    seed: int = 0,
    type: str | None = None,
    difficulty: int | None = None,
    packs: Folders = (),
) -> list[Question]:
    """`n` questions that cycle through the element's cells."""
    questions = planned_questions(load_catalog(packs).entry(element), whole_number("seed", seed), type, difficulty)
    return list(islice(questions, whole_number("n", n)))
