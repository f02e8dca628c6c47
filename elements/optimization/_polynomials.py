"""Polynomials with whole coefficients, which run from the highest power down."""

from collections.abc import Sequence
from math import isqrt

from autosteer.element import number


def evaluate(coefficients: Sequence[int], point: int) -> int:
    value = 0
    for coefficient in coefficients:
        value = value * point + coefficient
    return value


def derivative(coefficients: Sequence[int]) -> tuple[int, ...]:
    degree = len(coefficients) - 1
    return tuple((degree - place) * coefficient for place, coefficient in enumerate(coefficients[:-1]))


def stationary_points(coefficients: Sequence[int]) -> list[int]:
    """Those of a quadratic or cubic, in ascending order. They must be whole numbers."""
    if len(coefficients) == 3:
        top, spread, bottom = -coefficients[1], 0, 2 * coefficients[0]
        is_exact = True
    else:
        a, b, c, _ = coefficients
        if (discriminant := b * b - 3 * a * c) < 0:
            return []
        top, spread, bottom = -b, isqrt(discriminant), 3 * a
        is_exact = spread * spread == discriminant
    if not is_exact or (top - spread) % bottom or (top + spread) % bottom:
        raise ValueError("the polynomial's stationary points are not whole numbers")
    return sorted({(top - spread) // bottom, (top + spread) // bottom})


def written(coefficients: Sequence[int], powers: Sequence[str] = ("x³", "x²", "x", "")) -> str:
    """2x² - x + 5."""
    terms = []
    for coefficient, power in zip(coefficients, powers[-len(coefficients) :], strict=True):
        size = "" if power and abs(coefficient) == 1 else number(abs(coefficient))
        terms.append(f"{'-' if coefficient < 0 else '+'} {size}{power}")
    text = " ".join(terms)
    return text[2:] if text[0] == "+" else "-" + text[2:]
