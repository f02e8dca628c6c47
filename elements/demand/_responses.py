"""What the elasticity elements share: moves in a price or an income, and ways to get their percentages wrong."""

from collections.abc import Iterable
from fractions import Fraction

from autosteer.element import Range, Rng, require

from ..micro._elasticity import Move, change_from_midpoint, change_from_start, elasticity_from_start
from ..micro._forms import Pair
from ..micro._reals import power, to_step


def sign(rng: Rng) -> int:
    return rng.choice((-1, 1))


def draw_size(rng: Rng, band: Pair) -> Fraction:
    """Evenly in logarithms, as the mistakes are factors."""
    return to_step(band[0] * power(band[1] / band[0], Fraction(rng.below(501), 500)), Fraction(1, 1000))


def require_within(options: Iterable[Fraction], *bands: Pair) -> None:
    """An option outside the bands that keys are drawn from could be struck out unread."""
    require(all(any(low <= each <= high for low, high in bands) for each in options), "an option can't be a key")


def draw_move(rng: Rng, span: Range, least: int, most: int, rises: bool) -> Pair:
    """The higher value exceeds the lower by between `least` and `most` percent."""
    low = rng.fraction(span)
    high = low + to_step(low * rng.between(least, most) / 100, span.step)
    require(high > low, "nothing moves")
    return (low, high) if rises else (high, low)


def near_one(rng: Rng) -> Fraction:
    """A factor that is as likely as its inverse, by which a mistake is to miss the key."""
    return Fraction(rng.between(104, 120), 100) ** sign(rng)


def response(before: int, drivers: Move, elasticity: Fraction) -> tuple[int, int]:
    """Whole quantities with about this midpoint elasticity."""
    change = elasticity * change_from_midpoint(drivers)
    after = round(before * (2 + change) / (2 - change))
    require(abs(after - before) >= 8, "the change is too small to measure")
    return before, after


def misread(rng: Rng, quantities: Move) -> Pair:
    """The later quantity is off by a few whole units, either way."""
    before, after = map(Fraction, quantities)
    return before, after + sign(rng) * max(1, abs(after - before) * rng.between(4, 14) // 100)


def from_one_end(quantities: Move, drivers: Move, from_start: bool) -> Fraction:
    """The two ends err on opposite sides of the midpoint elasticity."""
    order = 1 if from_start else -1
    return elasticity_from_start(quantities[::order], drivers[::order])


def rough_elasticity(quantities: Move, drivers: Move) -> Fraction:
    """From changes that are rounded to the nearest ten percent."""
    tenth = Fraction(1, 10)
    rise, cause = (to_step(change_from_start(move), tenth) for move in (quantities, drivers))
    return rise / (cause or change_from_start(drivers))
