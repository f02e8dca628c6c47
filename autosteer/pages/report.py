"""One self-contained page on one or more models."""

from collections.abc import Sequence
from itertools import combinations, pairwise
from pathlib import Path

from autosteer.engine.catalog import load_catalog
from autosteer.evaluation.answer_key import AnswerKey, KeyedQuestion
from autosteer.evaluation.comparison import Difference
from autosteer.evaluation.reach import in_words
from autosteer.evaluation.results import Results
from autosteer.pages.figures import figures_of
from autosteer.pages.model_findings import findings_on, parts_at_fault
from autosteer.pages.rendering import render_page
from autosteer.release.descriptions import ElementInfo, elements, stored_descriptions
from autosteer.release.reading import Row


def write_report(results: Results, out: Path, figure_folder: Path | None = None) -> None:
    """The page, and each of its figures as an SVG file if there is a folder for them."""
    models = [
        findings_on(place, name, card, results.books[name]) for place, (name, card) in enumerate(results.cards.items())
    ]
    cards, infos = results.cards.values(), _infos(results.key)
    titles = _titles(results.key.elements, infos)
    figures = figures_of(results.cards, titles)
    page = render_page(
        "report/page.html",
        results=results,
        models=models,
        neighbors={form: _gaps_between_neighbors(results, form) for form in results.forms},
        scored=list(
            dict.fromkeys(name for card in cards for form in card["forms"].values() for name in form["elements"])
        ),
        figures=figures,
        in_words=in_words,
        parts_at_fault=parts_at_fault,
        pairs=list(combinations(models, 2)),
        infos=infos,
        titles=titles,
        stored=_rows(results.key, [grade.question for m in models for each in m.failures.values() for grade in each]),
    )
    out.write_text(page, encoding="utf-8", errors="replace")
    if figure_folder:
        figure_folder.mkdir(parents=True, exist_ok=True)
        for name, figure in figures.items():
            (figure_folder / f"{name}.svg").write_text(figure.svg, encoding="utf-8", errors="replace")


def _gaps_between_neighbors(results: Results, form: str) -> list[Difference]:
    """Down the ranking by score, each with the model that leads on their shared questions first."""
    scores = {name: card["forms"][form]["score"] for name, card in results.cards.items() if form in card["forms"]}
    overall = {frozenset(each[:2]): each for each in results.model_differences.get(form, ()) if each.element is None}
    ranked = pairwise(sorted(scores, key=lambda name: -scores[name]))
    found = [overall[pair] for pair in map(frozenset, ranked) if pair in overall]
    return [each if each.gap >= 0 else each.turned() for each in found]


def _titles(names: Sequence[str], infos: dict[str, ElementInfo]) -> dict[str, str]:
    """Of the elements and their prerequisites. A title that two share is followed by the element's name."""
    catalog, titles = load_catalog(), {name: info.name for name, info in infos.items()}
    for name in {*names, *(before for info in infos.values() for before in info.prerequisites)} - titles.keys():
        titles[name] = catalog.entry(name).element.title if name in catalog else name
    taken = list(titles.values())
    return {name: title if taken.count(title) == 1 else f"{title} ({name})" for name, title in titles.items()}


def _rows(key: AnswerKey, questions: Sequence[KeyedQuestion]) -> dict[KeyedQuestion, list[Row]]:
    """As the model saw them."""
    by_element = sorted(questions, key=lambda question: question.traits.element)
    return {question: key.rows(question.stored or question, question.parts[0].asking) for question in by_element}


def _infos(key: AnswerKey) -> dict[str, ElementInfo]:
    """The dataset's own descriptions. The published dataset has none in our form, so ours stand in."""
    stored = stored_descriptions(key.folder)
    lacking = [name for name in key.elements if name not in stored and name in load_catalog()]
    return stored | {info.element: info for info in (elements(lacking) if lacking else ())}
