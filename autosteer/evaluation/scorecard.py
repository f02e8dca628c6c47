"""Puts one model's scores together. docs/scoring.md describes each field."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from operator import attrgetter
from pathlib import Path
from typing import Any

from autosteer.engine.arguments import Folder, Names
from autosteer.engine.benchmarks import STEER
from autosteer.engine.catalog import load_catalog
from autosteer.engine.errors import AutosteerError
from autosteer.engine.version import generator
from autosteer.evaluation import diagnostics
from autosteer.evaluation.answer_key import AnswerKey
from autosteer.evaluation.breakdown import Tally, grouped, summaries, summary, tally, worst
from autosteer.evaluation.gradebook import Grade, Missing, grade_file, question_scores
from autosteer.release.descriptions import stored_descriptions
from autosteer.release.documents import in_taxonomy_order

Scorecard = dict[str, Any]

_LOW_COVERAGE = 0.9
_MANY_UNPARSED = 0.1


def score(
    predictions: Folder,
    data: Folder | None = None,
    *,
    elements: Names = (),
    benchmark: Names = (),
    missing: Missing = "skip",
) -> Scorecard:
    """What `autosteer score --json` prints."""
    key = AnswerKey(data, elements, benchmark)
    return scorecard(key, grade_file(Path(predictions), key), missing)


def scorecard(key: AnswerKey, grades: Sequence[Grade], missing: Missing) -> Scorecard:
    tallies = tally(question_scores(grades, missing))
    if not tallies:
        raise AutosteerError("no question has a prediction for each of its parts, so there is nothing to score")
    places = _module_places(key.folder)
    tallies.sort(key=lambda each: (places.get(each.traits.module, len(places)), each.traits.element))
    grades_of = defaultdict(list)
    for grade in grades:
        grades_of[grade.question.traits.element].append(grade)
    elements = {name: _element(each, grades_of[name]) for name, each in grouped(tallies, attrgetter("element")).items()}
    slices = {f"{trait}s": summaries(tallies, attrgetter(trait)) for trait in ("grading", "setting", "module")}
    slices |= _slices(tallies) | {"types": summaries(tallies, lambda traits: f"{traits.element}/{traits.type}")}
    card = {
        "scorer": generator(),
        "dataset": {"digest": key.digest(), "questions": len(key.questions)},
        "missing_policy": missing,
        "runs": len({grade.run for grade in grades if grade.status != "missing"}),
        "overall": summary(tallies) | _counts(grades) | _findings(slices, grades),
        **slices,
        "elements": elements,
        "unscored_elements": [name for name in key.elements if name not in elements],
    }
    return card | {"warnings": list(_warnings(card, len(grades)))}


def _module_places(folder: Path) -> dict[str, int]:
    """In the order of the dataset's own descriptions, or without those in STEER's."""
    described = [info.module for info in in_taxonomy_order(stored_descriptions(folder).values())]
    names = dict.fromkeys(described or load_catalog().benchmark(STEER).modules.values())
    return {name: place for place, name in enumerate(names)}


def _slices(tallies: Sequence[Tally]) -> dict[str, dict[str, Any]]:
    traits = ("type", "domain", "level", "perspective")
    return {f"{trait}s": dict(sorted(summaries(tallies, attrgetter(trait)).items())) for trait in traits}


def _counts(grades: Sequence[Grade]) -> dict[str, int]:
    statuses = Counter(grade.status for grade in grades)
    return {"unparsed": statuses["unparsed"], "missing": statuses["missing"]}


def _findings(slices: dict[str, dict[str, Any]], grades: Sequence[Grade]) -> dict[str, Any]:
    return {
        "worst_domain": worst(slices["domains"]),
        "worst_type": worst(slices["types"]),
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
        **_findings(slices, grades),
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
    thin = [n for n, e in elements.items() if e["missing"] > (1 - _LOW_COVERAGE) * (e["questions"] + e["missing"])]
    if answered < _LOW_COVERAGE * attempts:
        yield f"Low coverage: only {answered / attempts:.1%} of the questions were answered; the rest {fate}."
    elif thin:
        yield f"Low coverage in {', '.join(thin)}; the missing questions {fate}."
    if unscored := card["unscored_elements"]:
        shown = ", ".join(unscored[:5]) + (f" and {len(unscored) - 5} more" if len(unscored) > 5 else "")
        yield f"No question was answered in {shown}, which the means leave out."
    if overall["unparsed"] > _MANY_UNPARSED * answered:
        yield f"{overall['unparsed'] / answered:.1%} of the answers could not be read, and count as wrong."
    for name, element in elements.items():
        share = (element["consistency"] or {}).get("always_indifferent", 0)
        if element["score"] > element["chance"] and share > element["score"] / 2:
            yield f"{name}: the score comes mostly from always being indifferent ({share:.0%} of the questions)."
