"""Means and intervals that allow for questions that share a story, with elements weighted equally."""

import math
from collections.abc import Sequence
from statistics import fmean
from typing import NamedTuple

from scipy.special import betaincinv, stdtrit

# For each element, each story's number of questions and their total score.
Stories = Sequence[Sequence[tuple[int, float]]]


class Estimate(NamedTuple):
    mean: float
    variance: float
    freedom: float  # degrees of


def estimate(elements: Stories, lone_variance: float) -> Estimate:
    """The variance leaves out one story at a time. An element with a lone story counts as one observation."""
    means, variances, freedoms = [], [], []
    for stories in elements:
        size, total = sum(n for n, _ in stories), sum(score for _, score in stories)
        means.append(total / size)
        if len(stories) == 1:
            variances.append(lone_variance)
            freedoms.append(math.inf)
        else:
            squares = sum(((total - score) / (size - n) - total / size) ** 2 for n, score in stories)
            variances.append(squares * (len(stories) - 1) / len(stories))
            freedoms.append(len(stories) - 1)
    spread = sum(variance**2 / freedom for variance, freedom in zip(variances, freedoms, strict=True))
    # Satterthwaite's approximation.
    freedom = sum(variances) ** 2 / spread if spread > 1e-30 else sum(freedoms)
    return Estimate(fmean(means), sum(variances) / len(elements) ** 2, min(freedom, 1e6))


def share_interval(elements: Stories) -> tuple[float, float, float]:
    """A share with its 95% interval: Clopper-Pearson on an effective number of questions, after Korn and Graubard."""
    mean, variance, freedom = estimate(elements, lone_variance=0.25)
    size = len(elements) ** 2 / sum(1 / sum(n for n, _ in stories) for stories in elements)
    effective = min(size, max(mean * (1 - mean), 1 / size) / variance) if variance > 1e-15 else size
    effective *= min(1.0, float(stdtrit(max(size - 1, 1), 0.975) / stdtrit(freedom, 0.975))) ** 2
    right, wrong = mean * effective, (1 - mean) * effective
    low = float(betaincinv(right, wrong + 1, 0.025)) if right > 0 else 0.0
    high = float(betaincinv(right + 1, wrong, 0.975)) if wrong > 0 else 1.0
    return mean, low, high
