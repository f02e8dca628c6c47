"""Formulas in plain text that can be read in only one way."""

import re
from fractions import Fraction

from autosteer.element import Exact, fraction, number, signed


def _is_short_decimal(value: Exact) -> bool:
    return 10**4 % value.denominator == 0


def constant(value: Exact) -> str:
    """0.25, or 1/3."""
    return number(value) if _is_short_decimal(value) else fraction(value)


def raised(base: str, exponent: Exact) -> str:
    """x, x^0.4, x^(1/3) or x^(-2). A base of several symbols must come in brackets."""
    if exponent == 1:
        return base
    is_plain = exponent >= 0 and _is_short_decimal(exponent)
    return f"{base}^{constant(exponent)}" if is_plain else f"{base}^({constant(exponent)})"


def times(coefficient: Exact, factor: str) -> str:
    """x, -x, 3x, 3 ln(x) or (2/3)x. With no factor, the number alone."""
    if not factor:
        return constant(coefficient)
    size = abs(Fraction(coefficient))
    printed = constant(size) if _is_short_decimal(size) else f"({constant(size)})"
    gap = " " if re.match(r"[a-z]{2,}\(", factor) else ""
    return ("-" if coefficient < 0 else "") + (factor if size == 1 else printed + gap + factor)


def summed(*terms: tuple[Exact, str]) -> str:
    """Pairs of a coefficient and a factor, as 12x - x^2 + 5. Terms that are zero are left out."""
    first, *later = [times(*term) for term in terms if term[0]] or ["0"]
    return " ".join([first, *map(signed, later)])
