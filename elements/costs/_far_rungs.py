"""Evenly spaced whole numbers, for a mistake whose direction is plain from the question."""

from fractions import Fraction

from autosteer.element import Rng, require

from ..micro._rungs import Lure

# On a `Ladder` the key is one or two rungs from the lure, which all but places it if the side is known too.
_STEPS = (1, 1, 2, 2, 3, 3, 3)


def far_rungs(key: Fraction, lure: Lure, slip: str, spacing: tuple[int, int], rng: Rng) -> list[tuple[str, Fraction]]:
    """The key is on any of four rungs. `spacing` is the least and the most, as percentages of the middle.

    Pass the key unrounded, or the way that the other rungs round would point to it.
    """
    place, steps = rng.below(4), rng.choice(_STEPS)
    gap = (lure.value - key) / steps
    middle = key + gap * (3 - 2 * place) / 2
    require(spacing[0] * middle <= 100 * abs(gap) <= spacing[1] * middle, "the rungs are badly spaced")
    rungs = (rung for rung in range(-place, 4 - place) if rung)
    return [(lure.mistake if rung == steps else slip, round(key + rung * gap, 0)) for rung in rungs]
