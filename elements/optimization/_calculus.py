"""Polynomials and logarithms on an interval, and Cobb-Douglas demand. Coefficients run from the highest power down."""

from collections.abc import Callable, Sequence
from decimal import Context
from fractions import Fraction
from functools import cache
from math import isqrt


def evaluate(coefficients: Sequence[int], point: int) -> int:
    value = 0
    for coefficient in coefficients:
        value = value * point + coefficient
    return value


def derivative(coefficients: Sequence[int]) -> tuple[int, ...]:
    degree = len(coefficients) - 1
    return tuple([(degree - place) * coefficient for place, coefficient in enumerate(coefficients[:-1])])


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


@cache
def logarithm(value: int) -> Fraction:
    """The natural logarithm to 30 significant figures, the same on every platform."""
    return Fraction(Context(prec=30).ln(value))


@cache
def root_and_log_model() -> tuple[Callable[..., Fraction], Callable[..., float]]:
    """For a√x - b ln(x), from sympy: the stationary point given a and b, and the value given a, b and x."""
    import sympy

    a, b, x = sympy.symbols("a b x", positive=True)
    function = a * sympy.sqrt(x) - b * sympy.log(x)
    (stationary,) = sympy.solve(function.diff(x), x)
    return sympy.lambdify([a, b], stationary, "math"), sympy.lambdify([a, b, x], function, "math")


def cobb_douglas_demand(exponents: Sequence[int], prices: Sequence[int], budget: int) -> list[Fraction]:
    """Each good takes its exponent's share of the budget."""
    total = sum(exponents)
    return [Fraction(budget * exponent, total * price) for exponent, price in zip(exponents, prices, strict=True)]


@cache
def lagrange_demand(goods: int) -> Callable[..., list[Fraction]]:
    """The same demand, from sympy's solution of the first-order conditions. Call it with Fractions."""
    import sympy

    amounts, exponents, prices = (sympy.symbols(f"{letter}:{goods}", positive=True) for letter in "xap")
    budget, multiplier = sympy.symbols("m k", positive=True)
    unspent = budget - sum(price * amount for price, amount in zip(prices, amounts, strict=True))
    log_output = sum(exponent * sympy.log(amount) for exponent, amount in zip(exponents, amounts, strict=True))
    lagrangian = log_output + multiplier * unspent
    unknowns = [*amounts, multiplier]
    (solution,) = sympy.solve([lagrangian.diff(unknown) for unknown in unknowns], unknowns, dict=True)
    demand: Callable[..., list[Fraction]] = sympy.lambdify(
        [exponents, prices, budget], [solution[amount] for amount in amounts], "math"
    )
    return demand
