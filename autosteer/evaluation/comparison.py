"""Paired differences between models or forms, on the questions that they share."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping
from itertools import combinations, islice
from math import sqrt
from statistics import fmean
from typing import NamedTuple

from scipy.special import stdtr, stdtrit

from autosteer.evaluation.answer_key import KeyedQuestion
from autosteer.evaluation.intervals import estimate

Scores = Mapping[KeyedQuestion, float]
# For each story, the first score and the second on each question.
_Pairs = dict[str, list[tuple[float, float]]]


class Difference(NamedTuple):
    first: str
    second: str
    element: str | None  # None for the mean over the elements
    questions: int
    first_score: float  # on the shared questions
    second_score: float
    gap: float
    low: float  # of the 95% interval, which makes no allowance for the other comparisons
    high: float
    p_value: float
    beyond_noise: bool = False  # at 5% over all the comparisons together, by Holm's method

    def turned(self) -> "Difference":
        """The second minus the first."""
        swapped = self._replace(first=self.second, second=self.first, gap=-self.gap, low=-self.high, high=-self.low)
        return swapped._replace(first_score=self.second_score, second_score=self.first_score)


def compare_within(
    groups: Mapping[str, Mapping[str, Scores]], *, only_with_first: bool = False
) -> dict[str, list[Difference]]:
    """Each pair within each group. The verdicts allow for the comparisons of all the groups."""
    found = {name: list(_differences(group, only_with_first)) for name, group in groups.items()}
    threshold = least_in_noise(each.p_value for differences in found.values() for each in differences)
    return {
        name: [each._replace(beyond_noise=each.p_value < threshold) for each in differences]
        for name, differences in found.items()
    }


def least_in_noise(p_values: Iterable[float]) -> float:
    """Smaller p-values are beyond noise, at 5% over all of them together, by Holm's method."""
    ordered = sorted(p_values)
    return next((p for rank, p in enumerate(ordered) if p > 0.05 / (len(ordered) - rank)), 1.0)


def _differences(group: Mapping[str, Scores], only_with_first: bool) -> Iterator[Difference]:
    pairs = islice(combinations(group.items(), 2), len(group) - 1 if only_with_first else None)
    for (first, ones), (second, others) in pairs:
        elements: dict[str, _Pairs] = defaultdict(lambda: defaultdict(list))
        for question, score in ones.items():
            if question in others:
                elements[question.traits.element][question.traits.story].append((score, others[question]))
        if elements:
            yield _difference(first, second, None, list(elements.values()))
        if len(elements) > 1:
            yield from (_difference(first, second, name, [stories]) for name, stories in elements.items())


def _difference(first: str, second: str, element: str | None, elements: list[_Pairs]) -> Difference:
    stories = [[[one - other for one, other in story] for story in each.values()] for each in elements]
    means = [fmean(fmean(p[side] for story in each.values() for p in story) for each in elements) for side in (0, 1)]
    gap, variance, freedom = estimate([[(len(s), sum(s)) for s in each] for each in stories], lone_variance=1)
    pooled = [[value for story in each for value in story] for each in stories]
    # Stories that agree by luck must not make the test surer than independent questions would.
    floor = sum(max(sum(value**2 for value in values), 1) / len(values) ** 2 for values in pooled) / len(pooled) ** 2
    error = sqrt(max(variance, floor))
    margin = float(stdtrit(freedom, 0.975)) * error
    p_value = 2 * float(stdtr(freedom, -abs(gap) / error))
    low, high = max(gap - margin, -1), min(gap + margin, 1)
    return Difference(first, second, element, sum(map(len, pooled)), means[0], means[1], gap, low, high, p_value)
