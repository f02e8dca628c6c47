"""Evenly spaced options, one of which can be a typical mistake."""

from collections.abc import Sequence
from fractions import Fraction
from typing import NamedTuple

from autosteer.element import Exact, Rng, nearest, require


class Lure(NamedTuple):
    mistake: str
    value: Exact
    is_always_offered: bool = False  # only for a method that is right in a quarter of the questions


class Ladder(NamedTuple):
    """The key is on any of four rungs. The lure may fall off the end, so the rung nearest to it can be the key."""

    slip: str  # the mistake behind the other rungs
    spacing: tuple[int, int]  # the least and the most, as percentages of the middle
    decimals: int

    def around(self, key: Fraction, lure: Lure | None, rng: Rng) -> list[tuple[str, Fraction]]:
        place, steps = rng.below(4), rng.between(1, 2)
        if lure is None:
            lure = Lure(self.slip, key + key * steps * rng.choice((-1, 1)) * rng.between(*self.spacing) / 100)
        elif lure.is_always_offered:
            place, higher = sorted(rng.sample(range(4), 2))
            steps = higher - place
        gap = (lure.value - key) / steps
        middle = abs(key + gap * (3 - 2 * place) / 2)
        require(self.spacing[0] * middle <= 100 * abs(gap) <= self.spacing[1] * middle, "the rungs are badly spaced")
        return [
            (lure.mistake if rung == steps else self.slip, round(key + rung * gap, self.decimals))
            for rung in range(-place, 4 - place)
            if rung
        ]


def middle_option(problem: object, options: Sequence[Exact]) -> list[Exact]:
    """Takes the option nearest to the mean of the options."""
    return nearest(options, Fraction(sum(options), len(options)))
