"""Puts one model's scores together. docs/scoring.md describes each field."""

from collections import defaultdict
from collections.abc import Callable, Sequence
from operator import attrgetter
from pathlib import Path
from typing import Any

from autosteer.engine.arguments import Folder, Folders, Names, whole_number
from autosteer.engine.benchmarks import STEER
from autosteer.engine.catalog import load_catalog
from autosteer.engine.errors import AutosteerError
from autosteer.engine.kinds import Levels
from autosteer.engine.version import generator
from autosteer.evaluation import diagnostics
from autosteer.evaluation.answer_key import AnswerKey, Traits
from autosteer.evaluation.breakdown import Tally, grouped, summaries, summary, tally, worst
from autosteer.evaluation.followed_rules import followed_rules
from autosteer.evaluation.gradebook import FormGrades, Gradebook, grade_models, only_model
from autosteer.evaluation.grades import Grade, Missing, counts, question_scores
from autosteer.evaluation.logged_questions import key_and_sources
from autosteer.evaluation.reach import mean_reach, reach
from autosteer.evaluation.records.files import Predictions
from autosteer.evaluation.score_warnings import warnings_on
from autosteer.evaluation.story_gaps import half_scores, story_gaps
from autosteer.evaluation.variant_scores import variant_scores
from autosteer.release.descriptions import stored_descriptions
from autosteer.release.documents import in_taxonomy_order

Scorecard = dict[str, Any]

_OF_A_FORM = ("score", "interval", "chance", "normalized", "questions", "reach", *counts([]))


def score(
    predictions: Predictions,
    data: Folder | None = None,
    *,
    elements: Names = (),
    modules: Names = (),
    settings: Names = (),
    benchmark: Names = (),
    type: Names = (),
    difficulty: Levels = None,
    stories: str | None = None,
    packs: Folders = (),
    missing: Missing = "skip",
    per_element: int | None = None,
    model: str | None = None,
) -> Scorecard:
    """What `autosteer score --json` prints, for a path, records or a pandas DataFrame."""
    limit = None if per_element is None else whole_number("per_element", per_element, least=1)
    selected = {"modules": modules, "settings": settings, "type": type, "difficulty": difficulty}
    key, (source,) = key_and_sources(
        [predictions], data, elements=elements, benchmark=benchmark, stories=stories, packs=packs, **selected
    )
    return scorecard(key, only_model(grade_models(source, key, limit, model)), missing)


def scorecard(key: AnswerKey, book: Gradebook, missing: Missing) -> Scorecard:
    places = _module_places(key.folder)
    tallies_of = {name: _tallies(form.grades, missing, places) for name, form in book.forms.items()}
    headline, *other_forms = book.forms
    grades, tallies = book.forms[headline].grades, tallies_of[headline]
    if not tallies:
        whose = f" of {book.model}" if book.model else ""
        raise AutosteerError(f"no question has a prediction{whose} for each of its parts, so there is nothing to score")
    grades_of = _by_element(grades)
    elements = {name: _element(each, grades_of[name]) for name, each in grouped(tallies, attrgetter("element")).items()}
    slices = {f"{trait}s": summaries(tallies, attrgetter(trait)) for trait in ("grading", "setting", "module")}
    slices |= _slices(tallies) | {"types": summaries(tallies, _full_type)}
    overall = summary(tallies) | counts(grades) | _findings(tallies, slices, _full_type, grades) | _reach(elements)
    forms = {headline: _form(book.forms[headline], overall, elements)}
    forms |= {name: _other_form(book.forms[name], tallies_of[name]) for name in other_forms}
    wholly_left_out = book.forms[headline].left_out.keys() - grades_of.keys()
    card = {
        "scorer": generator(),
        "model": book.model or None,
        "prompt_hash": book.prompt_hash or None,
        "dataset": {"digest": key.digest(), "questions": len(key.questions)},
        "asked": book.asked,
        "missing_policy": missing,
        "runs": len({grade.run for grade in grades if grade.status != "missing"}),
        "tokens": book.tokens,
        "form": headline,
        "overall": overall,
        **slices,
        "elements": elements,
        "story_gaps": [each._asdict() for each in story_gaps(tallies)],
        "followed_rules": followed_rules(grades),
        "forms": forms,
        "variants": {
            variation if name == headline else f"{name}/{variation}": {"form": name, "variation": variation, **found}
            for name, form in book.forms.items()
            for variation, varied in form.variations.items()
            if (found := variant_scores(varied, missing))
        },
        "unscored_elements": [name for name in key.elements if name not in elements and name not in wholly_left_out],
    }
    return card | {"warnings": [*book.warnings, *warnings_on(card, book)]}


def _tallies(grades: Sequence[Grade], missing: Missing, places: dict[str, int]) -> list[Tally]:
    tallies = tally(question_scores(grades, missing))
    return sorted(tallies, key=lambda each: (places.get(each.traits.module, len(places)), each.traits.element))


def _by_element(grades: Sequence[Grade]) -> dict[str, list[Grade]]:
    grades_of = defaultdict(list)
    for grade in grades:
        grades_of[grade.question.traits.element].append(grade)
    return grades_of


def _other_form(form: FormGrades, tallies: Sequence[Tally]) -> dict[str, Any]:
    grades_of = _by_element(form.grades)
    elements = {
        name: summary(each)
        | counts(grades_of[name])
        | {"mistakes": diagnostics.mistakes(grades_of[name]), "reach": reach(each)}
        for name, each in grouped(tallies, attrgetter("element")).items()
    }
    overall = summary(tallies) | counts(form.grades) | {"calibration": diagnostics.calibration(form.grades)}
    return _form(form, overall | _reach(elements), elements)


def _reach(elements: dict[str, dict[str, Any]]) -> dict[str, Any]:
    return {"reach": mean_reach([each["reach"] for each in elements.values() if each["reach"]])}


def _form(form: FormGrades, overall: dict[str, Any], elements: dict[str, dict[str, Any]]) -> dict[str, Any]:
    """The fields that every form has, though the headline's are given with more."""
    return {
        **{field: overall[field] for field in (*_OF_A_FORM, "calibration")},
        "left_out": form.left_out.total(),
        "elements": {
            name: {field: found[field] for field in (*_OF_A_FORM, "mistakes")} | {"left_out": form.left_out[name]}
            for name, found in elements.items()
        },
    }


def _module_places(folder: Path) -> dict[str, int]:
    """In the order of the dataset's own descriptions, or without those in STEER's."""
    described = [info.module for info in in_taxonomy_order(stored_descriptions(folder).values())]
    names = dict.fromkeys(described or load_catalog().benchmark(STEER).modules.values())
    return {name: place for place, name in enumerate(names)}


def _slices(tallies: Sequence[Tally]) -> dict[str, dict[str, Any]]:
    traits = ("type", "domain", "level", "perspective")
    slices = {f"{trait}s": dict(sorted(summaries(tallies, attrgetter(trait)).items())) for trait in traits}
    return slices | {"stories": half_scores(tallies)}


def _full_type(traits: Traits) -> str:
    return f"{traits.element}/{traits.type}"


def _findings(
    tallies: Sequence[Tally], slices: dict[str, Any], type_name: Callable[[Traits], str], grades: Sequence[Grade]
) -> dict[str, Any]:
    return {
        "worst_domain": worst(tallies, attrgetter("domain"), slices["domains"]),
        "worst_type": worst(tallies, type_name, slices["types"]),
        "calibration": diagnostics.calibration(grades),
    }


def _element(tallies: Sequence[Tally], grades: Sequence[Grade]) -> dict[str, Any]:
    slices, traits = _slices(tallies), tallies[0].traits
    return {
        **summary(tallies),
        **counts(grades),
        "setting": traits.setting,
        "module": traits.module,
        **slices,
        **_findings(tallies, slices, attrgetter("type"), grades),
        "reach": reach(tallies),
        "mistakes": diagnostics.mistakes(grades),
        "consistency": diagnostics.consistency(grades),
    }


def commonest_mistakes(form: dict[str, Any], count: int = 10) -> list[tuple[str, str, int]]:
    """Each as its element, its name and how often it was made."""
    made = [(name, *item) for name, element in form["elements"].items() for item in element["mistakes"].items()]
    return sorted(made, key=lambda mistake: -mistake[2])[:count]
