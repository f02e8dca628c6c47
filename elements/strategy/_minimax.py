"""Exact mixed strategies in a constant-sum game, given as the row player's payoffs, all positive whole numbers."""

from collections.abc import Sequence
from fractions import Fraction

from autosteer.element import require

from ..matrix_games._simplex import pivot

Payoffs = Sequence[Sequence[int]]
Mix = list[Fraction]


def equilibrium(payoffs: Payoffs) -> tuple[Mix, Mix]:
    """The row player's mix and the column player's, by the simplex method. Unless both are unique, it redraws.

    It maximizes the total weight on the columns while no row earns more than 1. The rows' mix is the dual solution.
    """
    height, width = len(payoffs), len(payoffs[0])
    tableau = [*([*row, 1] for row in payoffs), [-1] * width + [0]]
    basic, outside, divisor = list(range(height)), list(range(height, height + width)), 1
    while improving := [column for column in range(width) if tableau[-1][column] < 0]:
        # Bland's rule prevents cycling at a degenerate vertex.
        priority = tableau[-1] if all(row[-1] for row in tableau[:-1]) else outside
        column = min(improving, key=priority.__getitem__)
        limits = (
            (Fraction(row[-1], row[column]), basic[at], at) for at, row in enumerate(tableau[:-1]) if row[column] > 0
        )
        *_, leaving = min(limits)
        divisor = pivot(tableau, leaving, column, divisor)
        basic[leaving], outside[column] = outside[column], basic[leaving]
    *prices, total = tableau[-1]
    levels = [row[-1] for row in tableau[:-1]]
    require(all(prices) and all(levels), "the equilibrium may not be unique")
    duals, weights = dict(zip(outside, prices, strict=True)), dict(zip(basic, levels, strict=True))
    return (
        [Fraction(duals.get(row, 0), total) for row in range(height)],
        [Fraction(weights.get(height + column, 0), total) for column in range(width)],
    )


def equalizer(payoffs: Payoffs) -> Mix:
    """Weights on the columns of a square game that add up to 1 and give all rows one payoff. Some may be negative."""
    tableau, divisor = [[*row, 1] for row in payoffs], 1
    for column in range(len(tableau)):
        usable = [row for row in range(column, len(tableau)) if tableau[row][column]]
        require(bool(usable), "the payoffs are linearly dependent")
        tableau[column], tableau[usable[0]] = tableau[usable[0]], tableau[column]
        divisor = pivot(tableau, column, column, divisor)
    total = sum(row[-1] for row in tableau)
    require(total != 0, "no weights equalize the rows")
    return [Fraction(row[-1], total) for row in tableau]
