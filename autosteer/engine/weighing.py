"""Finds how often to pass over each kind of draw, so that tells average zero among the draws that are kept.

A draw is kept with the chance 1 - (its tells, weighted), clipped. Weights of this form keep the most draws, in least
squares, among all that bring the tells within their tolerances. They are found by coordinate ascent on the dual.
"""

from collections.abc import Mapping, Sequence
from math import fsum, sqrt
from typing import NamedTuple

import numpy as np

from autosteer.engine.tells import CLASS, CLASSIC, CLASSIC_SHARE, PAIR, RANK, RULE, kind_of

_LEAST_CHANCE = 0.02
_SWEEPS = 200
# For each kind of tell: its tolerance in standard errors of the pilot, and how readily it gives way to the others.
_STRICTNESS = {RULE: (1, 0.0005), CLASS: (2, 0.0005), RANK: (1.5, 0.005), PAIR: (1.5, 0.005), CLASSIC: (0, 0.005)}
# A classic mistake that is rarer than this hardly belongs to the type, and is not sought.
_RAREST_CLASSIC = 0.1

Tells = Mapping[str, float]


class Weights(NamedTuple):
    base: float
    by_tell: dict[str, float]

    def chance(self, tells: Tells) -> float:
        """Of keeping a draw."""
        lost = fsum(weight * tells.get(name, 0) for name, weight in self.by_tell.items())
        return min(1, max(_LEAST_CHANCE, self.base - lost))


class _Bound(NamedTuple):
    """`sign` times a tell's mean may not exceed `tolerance`."""

    tell: str
    sign: int
    tolerance: float
    give: float


def fitted_weights(pilot: Sequence[Tells], stories: Sequence[int]) -> Weights:
    """`stories` has each draw's. A place keeps its story, so a story counts the same however few of its seeds pass."""
    bounds = _bounds(pilot)
    excesses = np.array(
        [[bound.sign * tells.get(bound.tell, 0) - bound.tolerance for tells in pilot] for bound in bounds]
    )
    story = np.unique(stories, return_inverse=True)[1]
    prices, margin = [0.0] * len(bounds), np.ones(len(pilot))
    for _ in range(_SWEEPS):
        kept = margin.clip(_LEAST_CHANCE, 1)
        counts = (np.bincount(story) / np.bincount(story, kept))[story]
        counts /= counts.sum()
        for place, (bound, excess) in enumerate(zip(bounds, excesses, strict=True)):
            weighted = counts * excess
            slope = weighted @ margin.clip(_LEAST_CHANCE, 1) - bound.give * prices[place]
            step = max(-prices[place], float(slope / (weighted @ excess + bound.give)))
            prices[place] += step
            margin -= step * excess
    by_tell: dict[str, float] = {}
    for bound, price in zip(bounds, prices, strict=True):
        by_tell[bound.tell] = by_tell.get(bound.tell, 0) + bound.sign * price
    base = 1 + fsum(bound.tolerance * price for bound, price in zip(bounds, prices, strict=True))
    # Rounding hides the last bits, in which platforms' sums may differ.
    return Weights(round(base, 2), {name: round(weight, 2) for name, weight in by_tell.items() if round(weight, 2)})


def _bounds(pilot: Sequence[Tells]) -> list[_Bound]:
    bounds = []
    for tell in sorted({name for tells in pilot for name in tells}):
        values = [tells.get(tell, 0) for tells in pilot]
        errors, give = _STRICTNESS[kind_of(tell)]
        tolerance = errors * 0.45 / sqrt(len(pilot))
        signs: tuple[int, ...] = (1, -1)
        if tell == CLASSIC:
            signs = (-1,) if fsum(values) / len(values) + CLASSIC_SHARE >= _RAREST_CLASSIC else ()
        # No choice among seeds can meet a bound that every draw breaks.
        bounds += [
            _Bound(tell, sign, tolerance, give) for sign in signs if any(sign * value < tolerance for value in values)
        ]
    return bounds
