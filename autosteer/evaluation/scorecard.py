"""Puts one model's scores together. docs/scoring.md describes each field."""

from collections import Counter, defaultdict
from collections.abc import Callable, Iterator, Sequence
from operator import attrgetter
from pathlib import Path
from typing import Any

from autosteer.engine.arguments import Folder, Names, whole_number
from autosteer.engine.benchmarks import STEER
from autosteer.engine.catalog import load_catalog
from autosteer.engine.errors import AutosteerError
from autosteer.engine.version import generator
from autosteer.evaluation import diagnostics
from autosteer.evaluation.answer_key import AnswerKey, Traits
from autosteer.evaluation.breakdown import Tally, grouped, summaries, summary, tally, worst
from autosteer.evaluation.gradebook import Grade, Gradebook, Missing, grade_models, only_model, question_scores
from autosteer.evaluation.records.files import Predictions
from autosteer.evaluation.slices import LOW_COVERAGE
from autosteer.release.descriptions import stored_descriptions
from autosteer.release.documents import in_taxonomy_order

Scorecard = dict[str, Any]

_MANY_UNPARSED = 0.1


def score(
    predictions: Predictions,
    data: Folder | None = None,
    *,
    elements: Names = (),
    benchmark: Names = (),
    missing: Missing = "skip",
    per_element: int | None = None,
    model: str | None = None,
) -> Scorecard:
    """What `autosteer score --json` prints, for a path, records or a pandas DataFrame."""
    limit = None if per_element is None else whole_number("per_element", per_element, least=1)
    key = AnswerKey(data, elements, benchmark)
    return scorecard(key, only_model(grade_models(predictions, key, limit, model)), missing)


def scorecard(key: AnswerKey, book: Gradebook, missing: Missing) -> Scorecard:
    grades = book.grades
    tallies = tally(question_scores(grades, missing))
    if not tallies:
        whose = f" of {book.model}" if book.model else ""
        raise AutosteerError(f"no question has a prediction{whose} for each of its parts, so there is nothing to score")
    places = _module_places(key.folder)
    tallies.sort(key=lambda each: (places.get(each.traits.module, len(places)), each.traits.element))
    grades_of = defaultdict(list)
    for grade in grades:
        grades_of[grade.question.traits.element].append(grade)
    elements = {name: _element(each, grades_of[name]) for name, each in grouped(tallies, attrgetter("element")).items()}
    slices = {f"{trait}s": summaries(tallies, attrgetter(trait)) for trait in ("grading", "setting", "module")}
    slices |= _slices(tallies) | {"types": summaries(tallies, _full_type)}
    card = {
        "scorer": generator(),
        "model": book.model or None,
        "dataset": {"digest": key.digest(), "questions": len(key.questions)},
        "asked": len({grade.question for grade in grades}),
        "missing_policy": missing,
        "runs": len({grade.run for grade in grades if grade.status != "missing"}),
        "overall": summary(tallies) | _counts(grades) | _findings(tallies, slices, _full_type, grades),
        **slices,
        "elements": elements,
        "unscored_elements": [name for name in key.elements if name not in elements],
    }
    return card | {"warnings": [*book.warnings, *_warnings(card, len(grades))]}


def _module_places(folder: Path) -> dict[str, int]:
    """In the order of the dataset's own descriptions, or without those in STEER's."""
    described = [info.module for info in in_taxonomy_order(stored_descriptions(folder).values())]
    names = dict.fromkeys(described or load_catalog().benchmark(STEER).modules.values())
    return {name: place for place, name in enumerate(names)}


def _slices(tallies: Sequence[Tally]) -> dict[str, dict[str, Any]]:
    traits = ("type", "domain", "level", "perspective")
    return {f"{trait}s": dict(sorted(summaries(tallies, attrgetter(trait)).items())) for trait in traits}


def _full_type(traits: Traits) -> str:
    return f"{traits.element}/{traits.type}"


def _counts(grades: Sequence[Grade]) -> dict[str, int]:
    statuses, causes = Counter(grade.status for grade in grades), Counter(grade.cause for grade in grades)
    return {
        "unparsed": statuses["unparsed"],
        "cut_short": causes["cut_short"],
        "empty": causes["empty"],
        "missing": statuses["missing"],
        "failed_calls": causes["failed_call"],
        "retried": sum(grade.retried for grade in grades),
    }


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
        **_counts(grades),
        "setting": traits.setting,
        "module": traits.module,
        **slices,
        **_findings(tallies, slices, attrgetter("type"), grades),
        "mistakes": diagnostics.mistakes(grades),
        "consistency": diagnostics.consistency(grades),
    }


def commonest_mistakes(card: Scorecard, count: int = 10) -> list[tuple[str, str, int]]:
    """Each as its element, its name and how often it was made."""
    made = [(name, *item) for name, element in card["elements"].items() for item in element["mistakes"].items()]
    return sorted(made, key=lambda mistake: -mistake[2])[:count]


def _warnings(card: Scorecard, attempts: int) -> Iterator[str]:
    overall, elements = card["overall"], card["elements"]
    answered = attempts - overall["missing"]
    fate = "count as wrong" if card["missing_policy"] == "wrong" else "are left out"
    hint = "" if overall["failed_calls"] else " If you asked only some, say which with --element or --per-element."
    thin = [n for n, e in elements.items() if e["missing"] > (1 - LOW_COVERAGE) * (e["questions"] + e["missing"])]
    if answered < LOW_COVERAGE * attempts:
        yield f"Low coverage: only {answered / attempts:.1%} of the questions were answered; the rest {fate}.{hint}"
    elif thin:
        yield f"Low coverage in {', '.join(thin)}; the missing questions {fate}."
    if unscored := card["unscored_elements"]:
        shown = ", ".join(unscored[:5]) + (f" and {len(unscored) - 5} more" if len(unscored) > 5 else "")
        yield f"No question was answered in {shown}, which the means leave out."
    if overall["cut_short"]:
        yield f"{overall['cut_short']:,} of the answers were cut short, and count as wrong; raise the model's limits."
    if overall["empty"]:
        yield f"{overall['empty']:,} of the answers are empty, and count as wrong; did the model run out of tokens?"
    if overall["unparsed"] - overall["cut_short"] - overall["empty"] > _MANY_UNPARSED * answered:
        yield f"{overall['unparsed'] / answered:.1%} of the answers could not be read, and count as wrong."
    for name, element in elements.items():
        share = (element["consistency"] or {}).get("always_indifferent", 0)
        if element["score"] > element["chance"] and share > element["score"] / 2:
            yield f"{name}: the score comes mostly from always being indifferent ({share:.0%} of the questions)."
