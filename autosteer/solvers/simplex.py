"""The simplex method in exact arithmetic, for small linear programs."""

from collections.abc import Sequence
from fractions import Fraction
from math import lcm

from autosteer.errors import AutosteerError

Numbers = Sequence[int | Fraction]
_ZERO = Fraction(0)


def maximise(objective: Numbers, constraints: Sequence[Numbers], limits: Numbers) -> tuple[Fraction, ...]:
    """A vertex x >= 0 that maximises objective . x subject to constraints . x <= limits, where no limit is negative.

    Integer pivoting keeps the tableau whole, and Bland's rule keeps degenerate programs from cycling.
    """
    if any(limit < 0 for limit in limits):
        raise AutosteerError("the simplex method starts at the origin, so no limit may be negative")
    size, slacks = len(objective), range(len(constraints))
    tableau = [
        _whole([*row, *[0] * index, 1, *[0] * (len(slacks) - index - 1), limit])
        for index, (row, limit) in enumerate(zip(constraints, limits, strict=True))
    ]
    tableau.append(_whole([-gain for gain in objective] + [0] * (len(slacks) + 1)))
    basis = [size + slack for slack in slacks]
    previous_pivot = 1
    while (entering := next((column for column, cost in enumerate(tableau[-1]) if cost < 0), None)) is not None:
        limiting = [i for i in slacks if tableau[i][entering] > 0]
        if not limiting:
            raise AutosteerError("the linear program is unbounded; add a constraint")
        common = lcm(*[tableau[i][entering] for i in limiting])
        leaving = min([(tableau[i][-1] * common // tableau[i][entering], basis[i], i) for i in limiting])[-1]
        pivot_row, pivot = tableau[leaving], tableau[leaving][entering]
        for index, row in enumerate(tableau):
            if index != leaving:
                tableau[index] = [
                    (pivot * entry - row[entering] * other) // previous_pivot
                    for entry, other in zip(row, pivot_row, strict=True)
                ]
        basis[leaving], previous_pivot = entering, pivot
    solved = {variable: tableau[i] for i, variable in enumerate(basis)}
    return tuple([Fraction(solved[x][-1], solved[x][x]) if x in solved else _ZERO for x in range(size)])


def _whole(numbers: Numbers) -> list[int]:
    scale = lcm(*[number.denominator for number in numbers])
    return [number.numerator * scale // number.denominator for number in numbers]
