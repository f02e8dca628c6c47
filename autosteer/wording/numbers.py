"""Exact numbers as text.

`number`, `money` and `percent` never round: they refuse a value that has no finite decimal form, so the text can't
differ from what was solved. Rounding is asked for, with `sig` or `places`, and happens once.
"""

from fractions import Fraction
from typing import NamedTuple

MOST_PLACES = 6


class Rounded(NamedTuple):
    """`units` / 10 ** `places`. Unlike a fraction, it remembers its trailing zeros."""

    units: int
    places: int


Exact = int | Fraction
Printable = Exact | Rounded


def places(value: Exact, count: int) -> Rounded:
    """Rounds to a number of decimal places, halves away from zero."""
    top, bottom = value.as_integer_ratio()
    if count >= 0:
        top *= 10**count
    else:
        bottom *= 10**-count
    units = (2 * abs(top) + bottom) // (2 * bottom)
    return Rounded(-units if top < 0 else units, count)


def sig(value: Exact, figures: int = 3) -> Rounded:
    """Rounds to significant figures."""
    top, bottom = abs(value.numerator), value.denominator
    if not top:
        return Rounded(0, 0)
    exponent = len(str(top)) - len(str(bottom))
    exponent -= top < bottom * 10**exponent if exponent >= 0 else top * 10**-exponent < bottom
    rounded = places(value, figures - 1 - exponent)
    # 0.9996 rounds up to 1.00, not 1.000.
    return rounded if abs(rounded.units) < 10**figures else Rounded(rounded.units // 10, rounded.places - 1)


def _decimal(value: Printable, shift: int = 0) -> tuple[int, int]:
    """The units and places of the value times 10 ** `shift`, exactly."""
    if isinstance(value, Rounded):
        return value.units, value.places - shift
    top, bottom = value.numerator * 10**shift, value.denominator
    for count in range(MOST_PLACES + 1):
        if top % bottom == 0:
            return top // bottom, count
        top *= 10
    raise ValueError(f"{value} has no short decimal form; print it with `fraction`, or round it with `sig` or `places`")


def _write(units: int, count: int, prefix: str = "") -> str:
    sign = "-" if units < 0 else ""
    if count <= 0:
        return f"{sign}{prefix}{abs(units) * 10**-count:,}"
    whole, part = divmod(abs(units), 10**count)
    return f"{sign}{prefix}{whole:,}.{str(part).zfill(count)}"


def number(value: Printable) -> str:
    """1,250 or 0.375."""
    return f"{value:,}" if type(value) is int else _write(*_decimal(value))


def money(value: Printable) -> str:
    """$1,250 or -$3.50."""
    units, count = _decimal(value)
    return _write(units * 10, 2, "$") if count == 1 else _write(units, count, "$")


def percent(value: Printable) -> str:
    """3/8 is 37.5%."""
    return _write(*_decimal(value, 2)) + "%"


def fraction(value: Exact) -> str:
    """3/8, in lowest terms."""
    return str(value.numerator) if value.denominator == 1 else f"{value.numerator}/{value.denominator}"


def about(value: Exact, figures: int = 4) -> Printable:
    """The value itself if it has a short decimal form, else rounded. For the steps of an explanation."""
    if 10**4 % value.denominator == 0:
        return value
    rounded = sig(value, figures)
    return rounded if rounded.places <= MOST_PLACES else places(value, MOST_PLACES)


def signed(text: str) -> str:
    """A printed number as a further term of a sum: `+ 3` or `- $5`."""
    return f"- {text[1:]}" if text.startswith("-") else f"+ {text}"


def bracketed(text: str) -> str:
    """A printed number as a factor or a subtrahend: in brackets if it is negative."""
    return f"({text})" if text.startswith("-") else text


def equals(value: Exact) -> str:
    """The sign that belongs before `about(value)`."""
    return "≈" if isinstance(about(value), Rounded) else "="
