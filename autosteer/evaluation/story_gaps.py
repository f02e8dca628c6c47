"""Sets the train half of the stories beside the test half, to tell a learned skill from learned stories."""

from collections.abc import Iterable, Sequence
from math import sqrt
from operator import attrgetter
from typing import Any

from scipy.special import stdtr, stdtrit

from autosteer.engine.halves import HALVES, half_tagged
from autosteer.evaluation.breakdown import Tally, by_story, grouped, summary
from autosteer.evaluation.comparison import Difference, least_in_noise
from autosteer.evaluation.intervals import Stories, estimate

LABELS = {"train": "train (seen)", "test": "test (unseen)"}


def half_scores(tallies: Iterable[Tally]) -> dict[str, dict[str, Any]]:
    """Rows without a story's number are in neither half."""
    halves = _halves(tallies)
    return {half: summary(halves[half]) for half in HALVES if half in halves}


def story_gaps(tallies: Iterable[Tally]) -> list[Difference]:
    """Train minus test: the mean over the elements that have both halves, and then each of them."""
    elements = {name: _halves(each) for name, each in grouped(tallies, attrgetter("element")).items()}
    both = {name: halves for name, halves in elements.items() if halves.keys() >= set(HALVES)}
    train, test = ([by_story(halves[half]) for halves in both.values()] for half in HALVES)
    gaps = [gap_between(train, test)] if both else []
    if len(both) > 1:
        gaps += [gap_between([one], [other], name) for name, one, other in zip(both, train, test, strict=True)]
    threshold = least_in_noise(each.p_value for each in gaps)
    return [each._replace(beyond_noise=each.p_value < threshold) for each in gaps]


def gap_between(train: Stories, test: Stories, element: str | None = None) -> Difference:
    """Welch's t test over stories. The halves share no question, so nothing pairs them."""
    first, second = (estimate(half, lone_variance=0.25).mean for half in (train, test))
    # The variance of a difference is that of the sum, which is twice the mean of both halves' elements.
    _, variance, freedom = estimate([*train, *test], lone_variance=0.25)
    # Stories that agree by luck must not make the test surer than independent questions would.
    floor = sum(map(_independent_variance, [*train, *test])) / len(train) ** 2
    gap, error = first - second, sqrt(max(4 * variance, floor))
    margin = float(stdtrit(freedom, 0.975)) * error
    p_value = 2 * float(stdtr(freedom, -abs(gap) / error))
    questions = sum(n for stories in (*train, *test) for n, _ in stories)
    low, high = max(gap - margin, -1), min(gap + margin, 1)
    return Difference("train", "test", element, questions, first, second, gap, low, high, p_value)


def _independent_variance(stories: Sequence[tuple[int, float]]) -> float:
    size = sum(n for n, _ in stories)
    share = sum(score for _, score in stories) / size
    return max(share * (1 - share), 1 / (size + 3)) / size


def _halves(tallies: Iterable[Tally]) -> dict[str, list[Tally]]:
    return grouped(tallies, lambda traits: half_tagged([traits.story]) or "")
