"""Signed elasticities of a quantity with respect to what drives it: a price, an income or a wage."""

from collections.abc import Sequence
from fractions import Fraction

from autosteer.element import Exact

Move = Sequence[Exact]  # the value before, and the value after


def change_from_start(move: Move) -> Fraction:
    before, after = move
    return Fraction(after - before, before)


def change_from_midpoint(move: Move) -> Fraction:
    before, after = move
    return Fraction(2 * (after - before), before + after)


def point_elasticity(slope: Exact, quantity: Exact, driver: Exact) -> Fraction:
    """The slope is the derivative of the quantity with respect to the driver."""
    return Fraction(slope * driver, quantity)


def midpoint_elasticity(quantities: Move, drivers: Move) -> Fraction:
    """The arc elasticity, which is the same in both directions."""
    return change_from_midpoint(quantities) / change_from_midpoint(drivers)


def elasticity_from_start(quantities: Move, drivers: Move) -> Fraction:
    return change_from_start(quantities) / change_from_start(drivers)
