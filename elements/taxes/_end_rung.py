"""Evenly spaced options for a classic mistake that always errs the same way.

The mistake is on the end rung or beyond it, so its direction strikes out no other option.
"""

from fractions import Fraction
from typing import NamedTuple

from autosteer.element import Brief, Rng

from ..micro._reals import to_figures
from ..micro._rungs import Lure

_BEYOND = 4


def steps_wanted(brief: Brief) -> int:
    """From 1 to 4, which puts the lure on offer in half of the questions."""
    return brief.evenly((1, 2, 3, _BEYOND, _BEYOND, _BEYOND))


class EndLadder(NamedTuple):
    key: Fraction
    lure: Lure
    spacing: Fraction  # as a share of the end rung, give or take a fifth

    @property
    def steps(self) -> int:
        """From the lure to the key, or zero if no rung would fall on the key."""
        distance = float(abs(self.key / self.lure.value - 1) / self.spacing)
        steps = round(distance)
        return _BEYOND if distance > 3.6 else steps * (steps < _BEYOND and abs(distance - steps) <= steps / 5)

    def others(self, slip: str, rng: Rng) -> list[tuple[str, Fraction]]:
        return [(mistake, to_figures(value)) for mistake, value in self._rungs(slip, rng)]

    def _rungs(self, slip: str, rng: Rng) -> list[tuple[str, Fraction]]:
        place, end = self.steps, Fraction(self.lure.value)
        if place < _BEYOND:
            gap = (self.key - end) / place
            return [(slip if rung else self.lure.mistake, end + rung * gap) for rung in range(4) if rung != place]
        # The end rung is never the key when it is the lure, and makes up for that here.
        place = rng.choice((0, 0, 0, 1, 2, 3))
        share = self.spacing * rng.between(80, 120) / (100 if self.key > end else -100)
        return [(slip, self.key * (1 + rung * share) / (1 + place * share)) for rung in range(4) if rung != place]
