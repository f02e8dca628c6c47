"""The second route to an expected utility."""

from collections.abc import Sequence
from fractions import Fraction

from ._gambles import StatedUtility


def expected_by_layers(utility: StatedUtility, outcomes: Sequence[tuple[int, int]]) -> Fraction:
    """Sums each rise in utility times the chance of reaching it. Each outcome is an amount and its weight."""
    whole = sum(weight for _, weight in outcomes)
    total, below = Fraction(0), Fraction(0)
    for amount in sorted({amount for amount, _ in outcomes}):
        height = _height(utility, amount)
        total += (height - below) * Fraction(sum(weight for other, weight in outcomes if other >= amount), whole)
        below = height
    return total


def _height(utility: StatedUtility, amount: int) -> Fraction:
    """In sympy, which doesn't assume that the utility is a whole number."""
    from sympy import Rational, sqrt

    if utility.form == "table":
        return Fraction(next(value for prize, value in utility.points if prize == amount))
    exact = utility.constant * sqrt(amount) if utility.form == "root" else Rational(amount, utility.constant) ** 2
    return Fraction(exact.p, exact.q)
