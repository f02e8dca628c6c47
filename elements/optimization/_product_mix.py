"""A linear program in two products. A limit (a, b, e) means ax + by <= e."""

from collections.abc import Iterable
from dataclasses import dataclass
from fractions import Fraction
from functools import partial
from itertools import combinations
from math import gcd
from typing import NamedTuple

from autosteer.element import Brief, Rng, apart, only, require

Limit = tuple[int, int, int]

# Directions in the positive quadrant, in order of angle.
_DIRECTIONS = sorted(((a, b) for a in range(1, 7) for b in range(1, 7) if gcd(a, b) == 1), key=lambda d: d[1] / d[0])


class Resource(NamedTuple):
    first: int  # used by a unit of each product
    second: int
    limit: int


@dataclass(frozen=True)
class Program:
    margins: tuple[int, int]
    resources: tuple[Resource, ...]
    seasonal: int  # the resource that is limited in only one period
    limited: bool  # whether that is the period asked about
    asked: int  # a product

    def in_force(self) -> list[Resource]:
        return [row for place, row in enumerate(self.resources) if self.limited or place != self.seasonal]

    def plan(self) -> tuple[Fraction, Fraction]:
        return best_mix(self.margins, self.in_force())

    def solve(self) -> Fraction:
        return self.plan()[self.asked]

    def check(self) -> Fraction:
        """Lists the vertices where any two limits meet, and takes the best that breaks none that applies."""
        limits: list[Limit] = [*self.resources, (-1, 0, 0), (0, -1, 0)]
        waived = None if self.limited else self.seasonal
        profits = {}
        for (a, b, e), (c, d, f) in combinations(limits, 2):
            if determinant := a * d - b * c:
                x, y = Fraction(e * d - b * f, determinant), Fraction(a * f - e * c, determinant)
                if all(p * x + q * y <= most or place == waived for place, (p, q, most) in enumerate(limits)):
                    profits[x, y] = self.margins[0] * x + self.margins[1] * y
        return only(vertex for vertex, profit in profits.items() if profit == max(profits.values()))[self.asked]


def best_mix(margins: tuple[int, int], limits: Iterable[Limit]) -> tuple[Fraction, Fraction]:
    """The most profitable x, y >= 0, by the simplex method. Margins and each e are positive.

    With two products the method is a walk around the feasible polygon. It leaves the origin along the x axis, and turns
    left at each corner for as long as profit rises.
    """
    behind, edge = (-1, 0, 0), (0, -1, 0)
    edges = [*limits, behind]
    while _is_left_of(edge, margins):
        ahead = [other for other in edges if _is_left_of(edge, other)]
        if not ahead:
            raise ValueError("the linear program is unbounded; add a constraint")
        behind, edge = edge, min(ahead, key=partial(_distance, edge))
    (a, b, e), (c, d, f) = behind, edge
    return Fraction(e * d - b * f, a * d - b * c), Fraction(a * f - e * c, a * d - b * c)


def _is_left_of(edge: Limit, direction: tuple[int, ...]) -> bool:
    """Whether a direction lies to the left of the edge's outward normal, which is the way that the walk goes."""
    return edge[0] * direction[1] > edge[1] * direction[0]


def _distance(edge: Limit, other: Limit) -> Fraction:
    """How far along an edge another one crosses it: ay - bx at the crossing."""
    (a, b, e), (c, d, f) = edge, other
    return Fraction((a * a + b * b) * f - (a * c + b * d) * e, a * d - b * c)


def draw_program(rng: Rng, brief: Brief) -> Program:
    """Builds the limits around two optima: (u, v) with the seasonal limit, and (x, y) without."""
    # The limit that binds at both is drawn first, so that its slope does not tell which optimum is which.
    shared, side = rng.between(5, len(_DIRECTIONS) - 6), rng.coin()
    middle = rng.between(3, shared - 2) if side else rng.between(shared + 2, len(_DIRECTIONS) - 4)
    kept = _DIRECTIONS[shared]
    left, seasonal = rng.sample(_DIRECTIONS[: middle - 1] if side else _DIRECTIONS[middle + 2 :], 2)
    x, y = rng.integers(20, 90, 2)
    step = rng.between(2, 9) * (-1 if side else 1)
    if rng.coin():  # Either optimum may be the one drawn, so that size does not tell them apart.
        x, y = x - step * kept[1], y + step * kept[0]
    u, v = x + step * kept[1], y - step * kept[0]
    require(min(x, y, u, v) > 4, "too little of a product is made")
    require(apart((x, y, u, v)), "two options are nearly equal")
    rows = [Resource(a, b, a * x + b * y) for a, b in (kept, left)]
    for a, b in rng.sample([d for d in _DIRECTIONS if d not in (kept, left, seasonal)], brief.sizes["resources"] - 3):
        rows.append(Resource(a, b, max(a * x + b * y, a * u + b * v) + rng.between(3, 30)))
    rows = list(rng.shuffled(rows))
    place = rng.below(len(rows) + 1)
    rows.insert(place, Resource(*seasonal, seasonal[0] * u + seasonal[1] * v))
    scale, (a, b) = rng.whole(brief.ranges["margin"]), _DIRECTIONS[middle]
    return Program((scale * a, scale * b), tuple(rows), place, brief.evenly((True, True, True, False)), rng.below(2))
