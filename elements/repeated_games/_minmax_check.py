"""The second route to minmax values, by Nashpy's best responses. A `matrix` holds the punished player's own payoffs."""

from collections.abc import Sequence
from fractions import Fraction
from itertools import combinations, product
from typing import Any

from ..matrix_games._check import best_rows, pure_strategies


def pure_minmax(matrix: Any) -> int:
    """The least that Nashpy's best response earns against any action."""
    return int(min(_best_payoff(matrix, action) for action in pure_strategies(matrix.shape[1])))


def mixed_minmax(matrix: Any) -> Fraction:
    """The value of the zero-sum game, from mixes that Nashpy finds to be best responses to each other.

    By Shapley and Snow's theorem, the equalizing mixes of some square part of the matrix are such a pair.
    """
    punisher = -matrix.T
    return next(
        _best_payoff(matrix, punishing)
        for size in range(min(matrix.shape), 0, -1)
        for rows, columns in product(*(combinations(range(count), size) for count in matrix.shape))
        if (own := _equalizer(matrix, rows, columns))
        and (punishing := _equalizer(punisher, columns, rows))
        and set(rows) <= set(best_rows(matrix, punishing))
        and set(columns) <= set(best_rows(punisher, own))
    )


def _best_payoff(matrix: Any, opponent_mix: Sequence[int | Fraction]) -> Fraction:
    return Fraction(matrix[best_rows(matrix, opponent_mix)[0]] @ opponent_mix)


def _equalizer(lines: Sequence[Sequence[int]], used: Sequence[int], against: Sequence[int]) -> list[Fraction] | None:
    """The mix of the `used` lines that pays the same against each of these replies, by Cramer's rule."""
    weights = {
        action: _determinant([[1 if other == action else lines[other][reply] for reply in against] for other in used])
        for action in used
    }
    total = sum(weights.values())
    if not total or any(weight * total < 0 for weight in weights.values()):
        return None
    return [Fraction(weights.get(action, 0), total) for action in range(len(lines))]


def _determinant(lines: Sequence[Sequence[int]]) -> int:
    if len(lines) == 1:
        return lines[0][0]
    minors = [_determinant([[*line[:place], *line[place + 1 :]] for line in lines[1:]]) for place in range(len(lines))]
    return sum(lines[0][place] * (-minor if place % 2 else minor) for place, minor in enumerate(minors))
