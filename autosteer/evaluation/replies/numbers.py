"""Reads a number as it is written: 52.6%, 0.526, 263/500, -$1,250.50, 1.2e3 or $2.3 million."""

import re
from fractions import Fraction
from typing import NamedTuple

from autosteer.evaluation.replies.plain_text import BOX_END

_SCALES = {"thousand": 3, "k": 3, "million": 6, "billion": 9, "trillion": 12}
_NUMBER = re.compile(
    r"""
    (?P<sign>[-+]\ ?)? (?P<currency>(?:US)?[$€£]\ ?|USD\ )? (?P<late_sign>-)?
    (?>
        (?:(?P<units>\d{1,30})\ )? (?P<numerator>\d{1,30})\ ?/\ ?(?P<denominator>\d{1,30})
      | (?=\.?\d) (?P<whole>[1-9]\d{0,2}(?:,\d{3}){1,9}|\d{0,30}) (?:\.(?P<decimals>\d{1,30}))?
        (?:(?:e|\ ?[×x]\ ?10\^)(?P<exponent>[-+]?\d{1,3}))?
    )
    (?![.,]?\d)
    (?:\ ?(?P<scale>thousand|k|million|billion|trillion)\b)?
    (?:\ ?(?P<percent>%|per\ ?cent\b) | \ (?P<unit>dollars?|USD|euros?|cents?)\b)?
    """,
    re.VERBOSE | re.IGNORECASE | re.ASCII,
)
# After a number, these make it a part of a calculation, one end of a range, or a bound.
GOES_ON = re.compile(
    r"[\w%(\\!]{2}|[\w%(\\]| ?[=≈<>≤≥+×^/±÷·]|!=|:\d| ?(?:[-x]|\.\.\.?) ?[$(]?\.?\d"
    r"| (?:times|plus|minus|less|more|divided|over|out of|squared|cubed|hundred|dozen|and a (?:half|quarter|third))\b"
    rf"|{BOX_END}?,? \(?(?:(?:up |down )?to|through) -?\$?\.?\d"
    r"|,? \(?(?:at (?:least|most)|and (?:up|above|over|below|under)|give or take|minimum|maximum)(?=[^\w ]|$| \$?\d)"
)


class Number(NamedTuple):
    value: Fraction  # 52.6% is 263/500
    precision: Fraction  # what a one in the last written place is worth; 0 for a fraction, which is exact
    is_percentage: bool
    is_money: bool


def stated_number(text: str) -> tuple[Number, int] | None:
    """As `leading_number`, unless the number only starts a calculation or a range."""
    found = leading_number(text)
    return None if found and GOES_ON.match(text, found[1]) else found


def leading_number(text: str) -> tuple[Number, int] | None:
    """The number that a plain text starts with, and where it ends."""
    found = _NUMBER.match(text)
    if not found:
        return None
    sign, currency, late_sign, units, numerator, denominator, whole, decimals, exponent, scale, percent, unit = (
        found.groups("")
    )
    if (sign and late_sign) or (denominator and not int(denominator)):
        return None
    is_hundredths = bool(percent) or unit.lower().startswith("cent")
    power = int(exponent or 0) + _SCALES.get(scale.lower(), 0) - len(decimals) - 2 * is_hundredths
    up, down = (10**power, 1) if power >= 0 else (1, 10**-power)
    signed = -up if "-" in sign + late_sign else up
    if denominator:
        parts = int(units or 0) * int(denominator) + int(numerator)
        value, precision = Fraction(signed * parts, down * int(denominator)), Fraction(0)
    else:
        value, precision = Fraction(signed * int(whole.replace(",", "") + decimals), down), Fraction(up, down)
    return Number(value, precision, bool(percent), bool(currency or unit)), found.end()
