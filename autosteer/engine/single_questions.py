"""The functions that make single questions. `autosteer` exports them."""

from itertools import islice

from autosteer.engine.arguments import MOST_SAMPLES, Folders, as_names, seed_number, whole_number
from autosteer.engine.catalog import load_catalog
from autosteer.engine.errors import AutosteerError
from autosteer.engine.filling import fill
from autosteer.engine.plan import fresh_questions
from autosteer.engine.question import Question


def regenerate(element: str, template_id: str, seed: int, *, packs: Folders = ()) -> Question:
    """The question that a row's `element`, `template_id` and `seed` stand for."""
    entry = load_catalog(packs).entry(element)
    return fill(entry, entry.template(template_id), seed_number(seed)).question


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
    names = as_names(type)
    if not isinstance(element, str) or len(names) > 1:
        raise AutosteerError("`sample` takes the name of one element, and of at most one type")
    level = None if difficulty is None else whole_number("difficulty", difficulty, least=1)
    questions = fresh_questions(load_catalog(packs).entry(element), seed_number(seed), next(iter(names), None), level)
    return [filled.question for filled in islice(questions, whole_number("n", n, most=MOST_SAMPLES))]
