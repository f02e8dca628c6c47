"""One self-contained page on one or more models."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from itertools import combinations
from pathlib import Path
from typing import NamedTuple

from autosteer.engine.catalog import load_catalog
from autosteer.evaluation.answer_key import AnswerKey, KeyedQuestion
from autosteer.evaluation.gradebook import Gradebook
from autosteer.evaluation.grades import Grade
from autosteer.evaluation.reach import in_words
from autosteer.evaluation.results import Results
from autosteer.evaluation.scorecard import Scorecard, commonest_mistakes
from autosteer.pages.figures import figures_of
from autosteer.pages.rendering import render_page
from autosteer.release.descriptions import ElementInfo, elements, stored_descriptions
from autosteer.release.reading import Row

_WEAKEST = 8
_FAILURES_PER_ELEMENT = 3


class _Model(NamedTuple):
    number: int
    name: str
    card: Scorecard
    weakest: list[str]
    mistakes: dict[str, list[tuple[str, str, int]]]  # by form
    failures: dict[str, list[Grade]]


def write_report(results: Results, out: Path, figure_folder: Path | None = None) -> None:
    """The page, and each of its figures as an SVG file if there is a folder for them."""
    models = [
        _model(number, name, results.cards[name], results.books[name]) for number, name in enumerate(results.cards)
    ]
    figures = figures_of(results.cards)
    page = render_page(
        "report.html",
        results=results,
        models=models,
        figures=figures,
        in_words=in_words,
        pairs=list(combinations(models, 2)),
        infos=_infos(results.key),
        stored=_rows(results.key, [grade.question for m in models for each in m.failures.values() for grade in each]),
    )
    out.write_text(page, encoding="utf-8", errors="replace")
    if figure_folder:
        figure_folder.mkdir(parents=True, exist_ok=True)
        for name, figure in figures.items():
            (figure_folder / f"{name}.svg").write_text(figure.svg, encoding="utf-8", errors="replace")


def _model(number: int, name: str, card: Scorecard, book: Gradebook) -> _Model:
    imperfect = [element for element, found in card["elements"].items() if found["score"] < 1]
    imperfect.sort(key=lambda element: card["elements"][element]["normalized"])
    mistakes = {form: made for form, found in card["forms"].items() if (made := commonest_mistakes(found))}
    return _Model(number, name, card, imperfect[:_WEAKEST], mistakes, _failures(book.headline.grades))


def _failures(grades: Iterable[Grade]) -> dict[str, list[Grade]]:
    failures: dict[str, list[Grade]] = defaultdict(list)
    for grade in grades:
        if grade.status in ("failed", "unparsed"):
            shown = failures[grade.question.traits.element]
            if len(shown) < _FAILURES_PER_ELEMENT and all(other.question is not grade.question for other in shown):
                shown.append(grade)
    return failures


def _rows(key: AnswerKey, questions: Sequence[KeyedQuestion]) -> dict[KeyedQuestion, list[Row]]:
    """As the model saw them."""
    by_element = sorted(questions, key=lambda question: question.traits.element)
    return {question: key.rows(question.stored or question, question.parts[0].asking) for question in by_element}


def _infos(key: AnswerKey) -> dict[str, ElementInfo]:
    """The dataset's own descriptions. The published dataset has none in our form, so ours stand in."""
    stored = stored_descriptions(key.folder)
    lacking = [name for name in key.elements if name not in stored and name in load_catalog()]
    return stored | {info.element: info for info in (elements(lacking) if lacking else ())}
