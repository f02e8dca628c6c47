"""An element's reach: the level at which a fitted curve of the score, net of guessing, crosses 50%."""

from collections.abc import Sequence
from math import hypot
from operator import attrgetter
from statistics import fmean
from typing import Any

import numpy as np
from numpy.typing import NDArray
from scipy.special import expit, stdtrit

from autosteer.evaluation.breakdown import Tally, grouped

Reach = dict[str, Any]
Floats = NDArray[np.float64]

_USUAL_LEVELS = 3  # too few to fit a curve to
_SLOPES = np.geomspace(0.25, 8, 21)  # in log-odds a level
_MARGIN, _STEP = 4, 0.05  # of the levels at which the curve may cross, beyond those asked
_LEAST_CHANCE = 1e-9


def reach(tallies: Sequence[Tally]) -> Reach | None:
    """Of one element, if it was answered at two levels or more, one of them above the third."""
    levels = sorted({int(each.traits.level) for each in tallies if each.traits.level.isdecimal()})
    if len(levels) < 2 or levels[-1] <= _USUAL_LEVELS:
        return None
    lowest, highest = levels[0], levels[-1]
    crossings = np.arange(lowest - _MARGIN, highest + _MARGIN + _STEP / 2, _STEP)
    stories = grouped((each for each in tallies if each.traits.level.isdecimal()), attrgetter("story")).values()
    by_story = np.array([_log_likelihood(story, crossings) for story in stories])
    whole = by_story.sum(axis=0)
    level = _quantiles(whole, crossings)[1]
    low, _, high = _quantiles(whole / _spread_of_stories(by_story, crossings), crossings)
    shown = np.clip([min(low, level), level, max(high, level)], lowest, highest).tolist()
    beyond = "above" if level > highest else "below" if level < lowest else None
    return {"level": shown[1], "interval": shown[::2], "beyond": beyond, "levels": [lowest, highest]}


def mean_reach(reaches: Sequence[Reach]) -> Reach | None:
    """One beyond the levels asked counts as the nearest of them. Each side of the interval adds up in squares."""
    if not reaches:
        return None
    level = fmean(each["level"] for each in reaches)
    down, up = (hypot(*(each["interval"][side] - each["level"] for each in reaches)) / len(reaches) for side in (0, 1))
    beyond = {side: sum(each["beyond"] == side for each in reaches) for side in ("below", "above")}
    return {"level": level, "interval": [level - down, level + up], "elements": len(reaches), **beyond}


def in_words(found: Reach) -> tuple[str, str]:
    """The level and its interval, such as "8.6" and "7.9 to above 9"."""
    lowest, highest = found.get("levels", (None, None))
    ends = {lowest: f"below {lowest}", highest: f"above {highest}"}
    level, low, high = (ends.get(value, f"{value:.1f}") for value in (found["level"], *found["interval"]))
    return level, low if low == high else f"{low} to {high}"


def _log_likelihood(tallies: Sequence[Tally], crossings: Floats) -> Floats:
    """By crossing and slope, of a logistic curve that falls from 100% to chance."""
    total = np.zeros((len(crossings), len(_SLOPES)))
    for level, alike in grouped(tallies, attrgetter("level")).items():
        questions, score, chance = (sum(map(attrgetter(field), alike)) for field in ("questions", "score", "chance"))
        unsolved = expit(np.outer(int(level) - crossings, _SLOPES))
        wrong = (unsolved * (1 - chance / questions)).clip(_LEAST_CHANCE, 1 - _LEAST_CHANCE)
        total += score * np.log1p(-wrong) + (questions - score) * np.log(wrong)
    return total


def _quantiles(log_likelihood: Floats, crossings: Floats) -> Floats:
    """At 2.5%, 50% and 97.5%, with every crossing and slope of the grid equally likely beforehand."""
    weights = np.exp(log_likelihood - log_likelihood.max()).sum(axis=1)
    return np.interp([0.025, 0.5, 0.975], (weights.cumsum() - weights / 2) / weights.sum(), crossings)


def _spread_of_stories(by_story: Floats, crossings: Floats) -> float:
    """How many times the variance of independent questions the stories show, leaving out one at a time."""
    count, whole = len(by_story), by_story.sum(axis=0)
    if count < 2:
        return 1
    low, _, high = _quantiles(whole, crossings)
    variance = (count - 1) * np.var([_quantiles(whole - story, crossings)[1] for story in by_story])
    return float(max(1, variance * (2 * stdtrit(count - 1, 0.975) / (high - low)) ** 2))
