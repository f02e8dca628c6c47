"""Finds how often to pass over each kind of draw, so that tells average zero among the draws that are kept.

A draw is kept with the chance 1 - (its tells, weighted), clipped. Weights of this form keep the most draws, in least
squares, among all that bring the tells within their tolerances. They are found by coordinate ascent on the dual.
"""

from collections.abc import Iterator, Sequence
from copy import copy
from math import fsum, sqrt
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from autosteer.engine.seeds.patterns import Floats, PatternSearch
from autosteer.engine.seeds.tells import CLASSIC_SHARE, ClassicLacking, ClassTaken, Glance, Pattern, RuleHit, Tell

_LEAST_CHANCE = 0.01
_MOST_CLASSES = 10
# A classic mistake that is rarer than this hardly belongs to the type, and is not sought.
_RAREST_CLASSIC = 0.1
# For each kind of tell: its tolerance in standard errors of the pilot, and how readily it gives way to the others.
_STRICTNESS = {RuleHit: (1, 0.0002), ClassTaken: (2, 0.0002), ClassicLacking: (0, 0.002), Pattern: (0.5, 0.0003)}
_SWEEPS = 50
# Rules get more slack, as a share of the questions, while fewer seeds than this are kept.
_SLACKS, _ENOUGH_KEPT = (0, 0.025, 0.04), 0.35
# Whether patterns may use the rules' picks, and the least share of seeds that closing them may leave.
_SEARCHES = ((False, 0.1), (True, 0.4), (False, 0.1))
_MOST_PATTERNS = 20


class Weights(NamedTuple):
    base: float = 1
    by_tell: tuple[tuple[float, Tell], ...] = ()

    def chance(self, glance: Glance) -> float:
        """Of keeping a draw."""
        return min(1, max(_LEAST_CHANCE, self.base - fsum(weight * tell(glance) for weight, tell in self.by_tell)))


def fitted_weights(pilot: Sequence[Glance]) -> Weights:
    for slack in _SLACKS:
        fit = _Fit(pilot, slack).holding(list(_first_tells(pilot))).holding([])
        if fit.chances().mean() >= _ENOUGH_KEPT:
            break
    for with_rules, least in _SEARCHES:
        search = PatternSearch(pilot, with_rules)
        for _ in range(_MOST_PATTERNS):
            pattern = search.worst(fit.counts())
            if pattern is None or pattern in fit.tells:
                break
            stricter = fit.holding([pattern])
            if stricter.chances().mean() < least:
                break
            fit = stricter
    return fit.holding([]).weights()


def story_counts(pilot: Sequence[Glance], chances: Floats) -> Floats:
    """How much each draw counts. A place draws until a seed is kept, so each story keeps its share."""
    return _counts(_stories(pilot), chances)


def _stories(pilot: Sequence[Glance]) -> NDArray[np.intp]:
    return np.unique([glance.draw.template.story.number for glance in pilot], return_inverse=True)[1]


def _counts(story: NDArray[np.intp], chances: Floats) -> Floats:
    return np.asarray(chances * (np.bincount(story) / np.bincount(story, chances))[story])


def _first_tells(pilot: Sequence[Glance]) -> Iterator[Tell]:
    yield from map(RuleHit, pilot[0].picks)
    calls = {(call, among) for each in pilot for call, (_, among) in enumerate(each.draw.brief.classes_taken)}
    for call, among in sorted(calls):
        yield from (ClassTaken(call, place, among) for place in range(among) if among <= _MOST_CLASSES)
    if CLASSIC_SHARE - fsum(map(ClassicLacking(), pilot)) / len(pilot) >= _RAREST_CLASSIC:
        yield ClassicLacking()


class _Bound(NamedTuple):
    """The mean of `sign` times a tell may not exceed `tolerance`."""

    tell: Tell
    sign: int
    tolerance: float
    excess: Floats  # on each draw


class _Fit:
    def __init__(self, pilot: Sequence[Glance], slack: float) -> None:
        self._slack = slack
        self.tells: list[Tell] = []
        self._pilot, self._stories = pilot, _stories(pilot)
        self._bounds: list[_Bound] = []
        self._prices: list[float] = []
        self._margin = np.ones(len(pilot))

    def chances(self) -> Floats:
        return self._margin.clip(_LEAST_CHANCE, 1)

    def counts(self) -> Floats:
        return _counts(self._stories, self.chances())

    def holding(self, tells: Sequence[Tell]) -> "_Fit":
        """A new fit, which holds these tells too."""
        fit, bounds = copy(self), [bound for tell in tells for bound in self._bounds_on(tell)]
        fit.tells, fit._bounds = [*self.tells, *tells], self._bounds + bounds
        fit._prices = self._prices + [0.0] * len(bounds)
        for _ in range(_SWEEPS):
            fit._sweep()
        return fit

    def weights(self) -> Weights:
        by_tell = dict.fromkeys(self.tells, 0.0)
        for bound, price in zip(self._bounds, self._prices, strict=True):
            by_tell[bound.tell] += bound.sign * price
        base = 1 + fsum(bound.tolerance * price for bound, price in zip(self._bounds, self._prices, strict=True))
        # Rounding hides the last bits, in which platforms' sums may differ.
        rounded = ((round(weight, 2), tell) for tell, weight in by_tell.items())
        return Weights(round(base, 2), tuple(each for each in rounded if each[0]))

    def _bounds_on(self, tell: Tell) -> Iterator[_Bound]:
        values = np.array([tell(glance) for glance in self._pilot], float)
        tolerance = _STRICTNESS[type(tell)][0] * sqrt(values @ values) / len(values)
        if isinstance(tell, RuleHit):
            tolerance = max(tolerance, self._slack)
        for sign in (1,) if isinstance(tell, ClassicLacking) else (1, -1):
            # No choice among seeds can meet a bound that every draw breaks.
            if (sign * values < tolerance).any():
                yield _Bound(tell, sign, tolerance, sign * values - tolerance)

    def _sweep(self) -> None:
        scale = self.counts() / self.chances()
        scale /= scale.sum()
        for place, bound in enumerate(self._bounds):
            give, weighted = _STRICTNESS[type(bound.tell)][1], scale * bound.excess
            slope = weighted @ self.chances() - give * self._prices[place]
            step = max(-self._prices[place], float(slope / (weighted @ bound.excess + give)))
            if step:
                self._prices[place] += step
                self._margin = self._margin - step * bound.excess
