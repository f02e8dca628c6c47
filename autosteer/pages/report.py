"""One self-contained page on one or more models."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from itertools import combinations
from pathlib import Path
from typing import NamedTuple

from autosteer.engine.catalog import load_catalog
from autosteer.engine.errors import AutosteerError
from autosteer.evaluation.answer_key import AnswerKey
from autosteer.evaluation.comparison import compare
from autosteer.evaluation.gradebook import Grade, Missing, grade_models, question_scores
from autosteer.evaluation.scorecard import Scorecard, commonest_mistakes, scorecard
from autosteer.pages.rendering import render_page
from autosteer.release.descriptions import ElementInfo, elements, stored_descriptions
from autosteer.release.reading import Row, group_parts, read_rows

_WEAKEST = 8
_FAILURES_PER_ELEMENT = 3


class _Model(NamedTuple):
    number: int
    name: str
    card: Scorecard
    weakest: list[str]
    mistakes: list[tuple[str, str, int]]
    failures: dict[str, list[Grade]]


def report_page(
    key: AnswerKey, files: Sequence[Path], names: Sequence[str], missing: Missing, per_element: int | None = None
) -> str:
    books = [(file, book) for file in files for book in grade_models(file, key, per_element)]
    names = names or _default_names([(file, book.model) for file, book in books])
    if len(set(names)) != len(books) or len(names) != len(books):
        raise AutosteerError(
            f"give each predictions file once, and either no --name or a different one for each of {len(books)} models"
        )
    models, scores = [], {}
    for number, (name, (_, book)) in enumerate(zip(names, books, strict=True)):
        card, grades = scorecard(key, book, missing), book.grades
        imperfect = [element for element, found in card["elements"].items() if found["score"] < 1]
        imperfect.sort(key=lambda element: card["elements"][element]["normalized"])
        models.append(_Model(number, name, card, imperfect[:_WEAKEST], commonest_mistakes(card), _failures(grades)))
        scores[name] = dict(question_scores(grades, missing))
    groups = ("gradings", "settings", "modules", "elements")
    return render_page(
        "report.html",
        models=models,
        names={group: list(dict.fromkeys(name for model in models for name in model.card[group])) for group in groups},
        pairs=list(combinations(models, 2)),
        differences=compare(scores),
        infos=_infos(key),
        stored=_stored(key.folder, (grade for m in models for failed in m.failures.values() for grade in failed)),
    )


def _default_names(models: Sequence[tuple[Path, str]]) -> list[str]:
    """The models' own names, else their files', made longer only if they would clash."""
    short = [model or Path(file.name.removesuffix(".gz")).stem or str(file) for file, model in models]
    full = [f"{model} ({file})" if model else str(file) for file, model in models]
    return [name if short.count(name) == 1 else longer for name, longer in zip(short, full, strict=True)]


def _failures(grades: Iterable[Grade]) -> dict[str, list[Grade]]:
    failures: dict[str, list[Grade]] = defaultdict(list)
    for grade in grades:
        if grade.status in ("failed", "unparsed"):
            shown = failures[grade.question.traits.element]
            if len(shown) < _FAILURES_PER_ELEMENT and all(other.question is not grade.question for other in shown):
                shown.append(grade)
    return failures


def _stored(folder: Path, grades: Iterable[Grade]) -> dict[str, list[Row]]:
    """The questions' rows, by the id of their first part."""
    wanted = defaultdict(set)
    for grade in grades:
        wanted[grade.question.traits.element].add(grade.question.parts[0].id)
    found: dict[str, list[Row]] = {}
    for element, ids in wanted.items():
        questions = (rows for rows in group_parts(read_rows(folder, element)) if rows[0]["question_id"] in ids)
        found |= {rows[0]["question_id"]: rows for _, rows in zip(range(len(ids)), questions, strict=False)}
    return found


def _infos(key: AnswerKey) -> dict[str, ElementInfo]:
    """The dataset's own descriptions. The published dataset has none in our form, so ours stand in."""
    stored = stored_descriptions(key.folder)
    lacking = [name for name in key.elements if name not in stored and name in load_catalog()]
    return stored | {info.element: info for info in (elements(lacking) if lacking else ())}
