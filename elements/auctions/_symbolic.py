"""Evaluates what sympy derives for the second routes."""

from collections.abc import Callable
from fractions import Fraction
from functools import reduce
from typing import Any

Function = Callable[[Fraction], Fraction]


def on_fractions(expression: Any, symbol: Any) -> Function:
    """A rational function as an exact Python one. `sympy.lambdify` would turn its coefficients into floats."""
    import sympy

    top, bottom = (
        [Fraction(term.p, term.q) for term in sympy.Poly(part, symbol).all_coeffs()]
        for part in sympy.fraction(sympy.cancel(expression))
    )

    def polynomial(coefficients: list[Fraction], point: Fraction) -> Fraction:
        return reduce(lambda total, coefficient: total * point + coefficient, coefficients)

    return lambda point: polynomial(top, point) / polynomial(bottom, point)
