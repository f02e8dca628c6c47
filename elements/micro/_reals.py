"""Roots and logarithms as fractions, and their rounding to a step or to a key."""

import math
from fractions import Fraction

from autosteer.element import Exact, places, require, sig

# As a share of the last digit. Sound working at a slightly finer precision then rounds as the key does.
_CLEAR_OF_HALFWAY = Fraction(1, 20)
_LONGEST_EXACT = 10**9  # a longer denominator comes of an earlier root, and its power could overflow


def _trimmed(value: float) -> Fraction:
    """Drops the digits in which machines may differ. That also makes a perfect root exact."""
    return Fraction(f"{value:.13g}")


def power(base: Exact, exponent: Exact) -> Fraction:
    """Exact for whole exponents and perfect roots, and otherwise good to 12 figures."""
    if exponent.denominator == 1:
        return Fraction(base) ** exponent.numerator
    if exponent < 0:
        return 1 / power(base, -exponent)
    if base.denominator > _LONGEST_EXACT:
        return _trimmed(math.pow(base, exponent))
    return _trimmed(math.pow(base.numerator, exponent)) / _trimmed(math.pow(base.denominator, exponent))


def ln(value: Exact) -> Fraction:
    return _trimmed(math.log(value))


def exp(value: Exact) -> Fraction:
    return _trimmed(math.exp(value))


def to_step(value: Exact, step: Exact) -> Fraction:
    """The nearest multiple of the step."""
    return Fraction(round(Fraction(value, step)) * step)


def to_figures(value: Exact, figures: int = 3) -> Fraction:
    units, decimals = sig(value, figures)
    return units / Fraction(10) ** decimals


def settled(value: Exact, decimals: int | None = None) -> Fraction:
    """The key, to so many decimals or else to three figures. A value that rounds narrowly is drawn again."""
    rounded = sig(value) if decimals is None else places(value, decimals)
    step = Fraction(10) ** -rounded.places
    is_carried = decimals is None and abs(Fraction(value)) < 100 * step  # 9.995 prints as 10.0, but its rival is 9.99
    from_halfway = abs(value / step * (10 if is_carried else 1) % 1 - Fraction(1, 2))
    require(from_halfway >= _CLEAR_OF_HALFWAY, "the key is nearly halfway between two roundings")
    return rounded.units * step
