"""The simplex method in exact arithmetic, for small linear programs."""

from collections.abc import Sequence
from fractions import Fraction
from math import lcm

Numbers = Sequence[int | Fraction]


def maximise(objective: Numbers, constraints: Sequence[Numbers], limits: Numbers) -> tuple[Fraction, ...]:
    """A vertex x >= 0 that maximises objective . x subject to constraints . x <= limits, where no limit is negative.

    Integer pivoting keeps the tableau whole, and Bland's rule keeps degenerate programs from cycling.
    """
    if min(limits, default=0) < 0:
        raise ValueError("the simplex method starts at the origin, so no limit may be negative")
    size = len(objective)
    # The tableau has a row for each variable in the basis, and a column only for each of the others.
    outside, basis = list(range(size)), list(range(size, size + len(constraints)))
    tableau = [_whole([*row, limit]) for row, limit in zip(constraints, limits, strict=True)]
    tableau.append(_whole([-gain for gain in objective] + [0]))
    scale = 1
    while gainful := [variable for column, variable in enumerate(outside) if tableau[-1][column] < 0]:
        entering = outside.index(min(gainful))
        leaving = _leaving(tableau, basis, entering)
        scale = pivot(tableau, leaving, entering, scale)
        basis[leaving], outside[entering] = outside[entering], basis[leaving]
    return tuple(Fraction(tableau[basis.index(x)][-1] if x in basis else 0, scale) for x in range(size))


def pivot(tableau: list[list[int]], row: int, column: int, divisor: int) -> int:
    """Exchanges two variables in place. Entries are numerators over `divisor`, and it returns their new divisor."""
    chosen = tableau[row]
    entry = chosen[column]
    for at, other in enumerate(tableau):
        if at != row:
            factor = other[column]
            tableau[at] = [(own * entry - factor * each) // divisor for own, each in zip(other, chosen, strict=True)]
            tableau[at][column] = -factor
    chosen[column] = divisor
    return entry


def _leaving(tableau: list[list[int]], basis: list[int], entering: int) -> int:
    """The row that limits the entering variable most. Of several, that of the first variable."""
    limiting = [row for row in range(len(basis)) if tableau[row][entering] > 0]
    if not limiting:
        raise ValueError("the linear program is unbounded; add a constraint")
    return min(limiting, key=lambda row: (Fraction(tableau[row][-1], tableau[row][entering]), basis[row]))


def _whole(numbers: Numbers) -> list[int]:
    scale = lcm(*(number.denominator for number in numbers))
    return [int(number * scale) for number in numbers]
