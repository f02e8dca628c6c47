"""Options in a constant ratio, on a ladder that leads toward a typical mistake."""

from fractions import Fraction

from autosteer.element import Rng, require

from ..micro._reals import ln, power, to_figures
from ..micro._rungs import Lure


def toward(
    key: Fraction, lure: Lure, slip: str, percent: int, rng: Rng, decimals: int | None = None
) -> list[tuple[str, Fraction]]:
    """The rungs are about `percent` apart, and rounded to so many decimals or else to three figures.

    The lure can be any number of rungs from the key. So it doesn't point at the key, even if it always errs one way.
    """
    ratio, place = lure.value / key, rng.below(4)
    require(ratio > 0, "the lure has the wrong sign")
    distance = abs(ln(ratio)) / ln(1 + Fraction(percent, 100))
    require(distance > 0.7, "the lure is nearly right")
    steps = round(distance)
    factor = power(ratio, Fraction(1, steps))

    def at(rung: int) -> Fraction:
        value = Fraction(lure.value) if rung == steps else key * factor**rung
        return to_figures(value, 3) if decimals is None else round(value, decimals)

    return [(lure.mistake if rung == steps else slip, at(rung)) for rung in range(-place, 4 - place) if rung]
