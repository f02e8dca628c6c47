"""Whether a model's answer survives a change that shouldn't matter."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import replace
from itertools import combinations
from operator import attrgetter
from statistics import fmean
from typing import Any

from autosteer.evaluation.answer_key import KeyedQuestion
from autosteer.evaluation.breakdown import Tally, grouped, summary, tally
from autosteer.evaluation.gradebook import Varied
from autosteer.evaluation.grades import Grade, Missing


def variant_scores(varied: Varied, missing: Missing) -> dict[str, Any] | None:
    """None if no question has an answer in every variant."""
    right, flips, repeat_flips = [], [], []
    for runs in varied.questions:
        attempts = [grades for grades in runs if len(grades) > 1]
        question = runs[0][0].question
        if counted := [grades for grades in attempts if missing == "wrong" or not _has(grades, "missing")]:
            share = fmean(all(grade.status == "passed" for grade in grades) for grades in counted)
            right.append((replace(question, chance=question.chance ** len(attempts[0])), share))
        if (flipped := _flip_rate(attempts)) is not None:
            flips.append((question, flipped))
            if (flipped := _flip_rate(_by_variant(runs))) is not None:
                repeat_flips.append((question, flipped))
    if not right:
        return None
    tallies = [tally(scores) for scores in (right, flips, repeat_flips)]
    by_element = [grouped(each, attrgetter("element")) for each in tallies]
    complete = [grades for grades in varied.attempts() if not _has(grades, "missing")]
    return {
        **_rates(*tallies),
        "unparsed": sum(_has(grades, "unparsed") for grades in complete),
        "missing": len(varied.attempts()) - len(complete),
        "left_out": varied.left_out,
        "elements": {name: _rates(*(each.get(name, []) for each in by_element)) for name in by_element[0]},
    }


def _rates(right: Sequence[Tally], flips: Sequence[Tally], repeat_flips: Sequence[Tally]) -> dict[str, Any]:
    rates = summary(right)
    for name, tallies in (("flip", flips), ("repeat_flip", repeat_flips)):
        found = summary(tallies) if tallies else {}
        rates |= {f"{name}_rate": found.get("score"), f"{name}_interval": found.get("interval")}
    return rates


def _has(grades: Iterable[Grade], status: str) -> bool:
    return any(grade.status == status for grade in grades)


def _by_variant(runs: Iterable[Sequence[Grade]]) -> Iterable[list[Grade]]:
    repeats: dict[KeyedQuestion, list[Grade]] = defaultdict(list)
    for grades in runs:
        for grade in grades:
            repeats[grade.question].append(grade)
    return repeats.values()


def _flip_rate(groups: Iterable[Sequence[Grade]]) -> float | None:
    """The share of the pairs within a group that differ. Unlike "any flip", it doesn't grow with a group's size."""
    answers = ([_stored_answer(g) for g in grades if g.status in ("passed", "failed")] for grades in groups)
    differ = [one != other for each in answers for one, other in combinations(each, 2)]
    return fmean(differ) if differ else None


def _stored_answer(grade: Grade) -> list[int]:
    chosen = zip(grade.question.parts, grade.choices, strict=True)
    return [part.stored_places[choice] if part.stored_places else choice for part, choice in chosen]
