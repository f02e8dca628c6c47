"""Paired differences between models, on the questions that they share."""

from collections import defaultdict
from collections.abc import Iterable, Mapping
from itertools import combinations
from math import sqrt
from typing import NamedTuple

from scipy.special import stdtr, stdtrit

from autosteer.evaluation.answer_key import KeyedQuestion
from autosteer.evaluation.intervals import estimate

Scores = Mapping[KeyedQuestion, float]
# For each story, the first model's score less the second's on each question.
_Gaps = dict[str, list[float]]


class Difference(NamedTuple):
    first: str
    second: str
    element: str | None  # None for the mean over the elements
    questions: int
    gap: float
    low: float  # of the 95% interval, which makes no allowance for the other comparisons
    high: float
    p_value: float
    beyond_noise: bool = False  # at 5% over all the comparisons together, by Holm's method


def compare(models: Mapping[str, Scores]) -> list[Difference]:
    differences = []
    for (first, ones), (second, others) in combinations(models.items(), 2):
        elements: dict[str, _Gaps] = defaultdict(lambda: defaultdict(list))
        for question, score in ones.items():
            if question in others:
                elements[question.traits.element][question.traits.story].append(score - others[question])
        if elements:
            differences.append(_difference(first, second, None, elements.values()))
        if len(elements) > 1:
            differences += [_difference(first, second, name, [gaps]) for name, gaps in elements.items()]
    for rank, place in enumerate(sorted(range(len(differences)), key=lambda place: differences[place].p_value)):
        if differences[place].p_value > 0.05 / (len(differences) - rank):
            break
        differences[place] = differences[place]._replace(beyond_noise=True)
    return differences


def _difference(first: str, second: str, element: str | None, elements: Iterable[_Gaps]) -> Difference:
    stories = [list(gaps.values()) for gaps in elements]
    gap, variance, freedom = estimate([[(len(s), sum(s)) for s in each] for each in stories], lone_variance=1)
    pooled = [[value for story in each for value in story] for each in stories]
    # Stories that agree by luck must not make the test surer than independent questions would.
    floor = sum(max(sum(value**2 for value in values), 1) / len(values) ** 2 for values in pooled) / len(pooled) ** 2
    error = sqrt(max(variance, floor))
    margin = float(stdtrit(freedom, 0.975)) * error
    p_value = 2 * float(stdtr(freedom, -abs(gap) / error))
    return Difference(
        first, second, element, sum(map(len, pooled)), gap, max(gap - margin, -1), min(gap + margin, 1), p_value
    )
