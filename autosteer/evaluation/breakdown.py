"""Scores for any slice of the questions."""

from collections import defaultdict
from collections.abc import Callable, Iterable
from dataclasses import dataclass
from operator import attrgetter
from statistics import fmean, harmonic_mean
from typing import Any

from autosteer.evaluation.answer_key import KeyedQuestion, Traits
from autosteer.evaluation.intervals import share_interval

FEWEST_FOR_WORST = 20  # questions


@dataclass(slots=True)
class Tally:
    """Sums over the questions that have all their traits in common."""

    traits: Traits
    questions: int = 0
    score: float = 0
    chance: float = 0
    normalized: float = 0


def tally(scores: Iterable[tuple[KeyedQuestion, float]]) -> list[Tally]:
    tallies: dict[Traits, Tally] = {}
    for question, score in scores:
        sums = tallies.get(question.traits) or tallies.setdefault(question.traits, Tally(question.traits))
        sums.questions += 1
        sums.score += score
        sums.chance += question.chance
        sums.normalized += (score - question.chance) / (1 - question.chance) if question.chance < 1 else 0
    return list(tallies.values())


def grouped(tallies: Iterable[Tally], name: Callable[[Traits], str]) -> dict[str, list[Tally]]:
    groups = defaultdict(list)
    for each in tallies:
        groups[name(each.traits)].append(each)
    return groups


def summary(tallies: Iterable[Tally]) -> dict[str, Any]:
    """Each element that has questions here counts equally."""
    elements = grouped(tallies, attrgetter("element")).values()
    stories = list(map(by_story, elements))
    sizes = [_total(element, "questions") for element in elements]

    def mean(field: str) -> float:
        return fmean(_total(element, field) / n for element, n in zip(elements, sizes, strict=True))

    score, low, high = share_interval(stories)
    return {
        "score": score,
        "interval": [low, high],
        "chance": mean("chance"),
        "normalized": mean("normalized"),
        "questions": sum(sizes),
    }


def by_story(element: Iterable[Tally]) -> list[tuple[int, float]]:
    """Each story's number of questions and their total score."""
    stories = grouped(element, attrgetter("story")).values()
    return [(_total(story, "questions"), _total(story, "score")) for story in stories]


def _total(tallies: Iterable[Tally], field: str) -> Any:
    return sum(map(attrgetter(field), tallies))


def summaries(tallies: Iterable[Tally], name: Callable[[Traits], str]) -> dict[str, dict[str, Any]]:
    return {group: summary(members) for group, members in grouped(tallies, name).items()}


def worst(tallies: Iterable[Tally], name: Callable[[Traits], str], slices: dict[str, Any]) -> dict[str, Any] | None:
    """Of the slices that are large enough, by the normalised score, since their numbers of options can differ."""
    groups = grouped(tallies, name)
    ranked = sorted(slices, key=lambda group: slices[group]["normalized"])
    return next(({"name": g, **slices[g]} for g in ranked if _weight(groups[g]) >= FEWEST_FOR_WORST), None)


def _weight(tallies: Iterable[Tally]) -> float:
    """How many questions the slice is worth. Elements count equally, so one with a single question can sway it."""
    elements = grouped(tallies, lambda traits: traits.element).values()
    return round(len(elements) * harmonic_mean([sum(t.questions for t in element) for element in elements]), 6)
