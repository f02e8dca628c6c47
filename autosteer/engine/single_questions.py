"""The functions that make single questions. `autosteer` exports `regenerate` and `sample`."""

from itertools import islice

from autosteer.engine.arguments import MOST_SAMPLES, Folders, Names, seed_number, whole_number
from autosteer.engine.catalog import load_catalog
from autosteer.engine.errors import AutosteerError
from autosteer.engine.filling import fill
from autosteer.engine.kinds import Kinds, Levels
from autosteer.engine.plan import Plan, entries_with, fresh_questions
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
    type: Names = None,
    difficulty: Levels = None,
    stories: str | None = None,
    packs: Folders = (),
) -> list[Question]:
    """`n` questions that cycle through the element's cells."""
    if not isinstance(element, str):
        raise AutosteerError("`sample` takes the name of one element")
    kinds = Kinds.of(type, difficulty, stories)
    (entry,) = entries_with(kinds, [load_catalog(packs).entry(element)])
    questions = fresh_questions(entry, seed_number(seed), kinds)
    return [filled.question for filled in islice(questions, whole_number("n", n, most=MOST_SAMPLES))]


def sample_story(
    element: str, number: int, n: int, *, seed: int, type: Names, difficulty: Levels, packs: Folders
) -> list[Question]:
    """For its author, so it may be of any pool or type."""
    kinds = Kinds.of(type, difficulty, None)
    (entry,) = entries_with(kinds, [load_catalog(packs).entry(element)])
    if number not in (numbers := [story.number for story in entry.stories]):
        raise AutosteerError(f"{element} has no story {number}; choose from {', '.join(map(str, numbers))}")
    told = [
        each for each in entry.templates.values() if each.story.number == number and kinds.has(each.type, each.level)
    ]
    if not told:
        raise AutosteerError(f"story {number} of {element} is not told for that type and level")
    plan = Plan(entry, seed_number(seed), "sample", told)
    return [plan.fill(place).question for place in range(whole_number("n", n, most=MOST_SAMPLES))]
