"""The simplex method for two products, where it is a walk around the feasible polygon."""

from collections.abc import Iterable
from fractions import Fraction


def best_mix(margins: tuple[int, int], limits: Iterable[tuple[int, int, int]]) -> tuple[Fraction, Fraction]:
    """The most profitable x, y >= 0, where a limit (a, b, e) means ax + by <= e. Margins and each e are positive.

    The walk leaves the origin along the x axis, and turns left at each corner for as long as profit rises.
    """
    edges = [*limits, (-1, 0, 0)]
    a, b, e = 0, -1, 0  # the edge being followed, in the direction (-b, a)
    x, y, scale = 0, 0, 1  # the corner reached is (x, y) / scale
    while a * margins[1] > b * margins[0]:
        blocking = None
        for c, d, f in edges:
            if (determinant := a * d - b * c) > 0:
                u, v = e * d - b * f, a * f - e * c
                if blocking is None or (a * v - b * u) * scale < (a * y - b * x) * determinant:
                    blocking, x, y, scale = (c, d, f), u, v, determinant
        if blocking is None:
            raise ValueError("the linear program is unbounded; add a constraint")
        a, b, e = blocking
    return Fraction(x, scale), Fraction(y, scale)
