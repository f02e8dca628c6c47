"""Tells a deliberate slice of a dataset from a run with gaps."""

from collections.abc import Mapping, Sequence, Set
from statistics import fmean

from autosteer.evaluation.answer_key import KeyedPart, KeyedQuestion

LOW_COVERAGE = 0.9


def evident_slice(elements: Mapping[str, Sequence[KeyedQuestion]], given: Set[KeyedPart]) -> int | None:
    """The N of `--per-element N`, if the predictions cover the first N questions of their elements and no more.

    Two elements must stop there, since a run that breaks off also leaves one element with only its first questions.
    """
    answered = []  # each element's size, and the places of its questions that have a prediction
    for questions in elements.values():
        if places := [place for place, each in enumerate(questions, 1) if not given.isdisjoint(each.parts)]:
            answered.append((len(questions), places))
    reach = max(places[-1] for _, places in answered)
    stopped = sum(places[-1] == reach < LOW_COVERAGE * size for size, places in answered)
    coverage = fmean(len(places) / min(size, reach) for size, places in answered)
    return reach if stopped >= 2 and coverage >= LOW_COVERAGE else None
