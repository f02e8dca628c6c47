"""Options in equal ratios, for positive keys whose typical mistakes are off by a factor."""

from collections.abc import Mapping
from fractions import Fraction
from typing import NamedTuple

from autosteer.element import Exact, Rng, require

from ..micro._reals import ln, power, to_figures, to_step

SLIP = {"arithmetic_slip": "Follows the right method, and slips in the arithmetic."}
_NARROWEST = Fraction(103, 100)


class RatioLadder(NamedTuple):
    """The key is on any of four rungs. A lure sets the ratio, and may fall off the end."""

    widest: int  # step between rungs, as a percentage
    bounds: tuple[Exact, Exact] | None = None  # of the keys, so that no rung can be struck out for its size

    def _steps(self, key: Fraction, lures: Mapping[str, Fraction]) -> list[tuple[str, int, Fraction]]:
        """The ways to reach the first lure that is one or two steps from the key."""
        for name, value in lures.items():
            ways = [(name, steps, power(value / key, Fraction(1, steps))) for steps in (1, 2) if value > 0]
            if ways := [way for way in ways if _NARROWEST <= max(way[2], 1 / way[2]) <= 1 + Fraction(self.widest, 100)]:
                return ways
        return []

    def around(self, key: Fraction, lures: Mapping[str, Fraction], rng: Rng) -> list[tuple[str, Fraction]]:
        place, ways = rng.below(4), self._steps(key, lures)
        name, steps, ratio = rng.choice(ways) if ways else ("", 0, Fraction(rng.between(1030, 1070), 1000))
        rungs = {rung: key * ratio**rung for rung in range(-place, 4 - place)}
        if self.bounds:
            low, high = self.bounds
            require(all(low <= value <= high for value in rungs.values()), "an option could not be a key")
        return [(name if rung == steps else "arithmetic_slip", value) for rung, value in rungs.items() if rung]


def stepped(key: Fraction, name: str, lure: Fraction, ratio: Fraction, rng: Rng) -> list[tuple[str, Fraction]]:
    """Keeps near to `ratio` and lets the steps to the lure vary, so that the spacing doesn't say how many there are."""
    place, steps = rng.below(4), round(ln(lure / key) / ln(ratio)) if lure > 0 else 0
    if steps:
        ratio = power(lure / key, Fraction(1, steps))
    require(ratio >= _NARROWEST, "the options are too close")
    return [
        (name if rung == steps else "arithmetic_slip", key * ratio**rung) for rung in range(-place, 4 - place) if rung
    ]


def spread(rng: Rng, bounds: tuple[Exact, Exact]) -> Fraction:
    """Even on a logarithmic scale, as the rungs are."""
    low, high = bounds
    return low * power(Fraction(high, low), Fraction(rng.below(10**5 + 1), 10**5))


def percentage(rng: Rng, low: int, high: int, step: int = 1) -> Fraction:
    return Fraction(rng.between(low, high, step), 100)


def coefficient(value: Exact) -> Fraction:
    """As a fitted formula would give it: two figures, and at most four decimals."""
    return to_step(to_figures(value, 2), Fraction(1, 10**4))
