"""Best responses and pure equilibria by Nashpy: the second route to what `_model` finds. It reads only a game's fields.

Nashpy compares expected payoffs with `==`, so floats would break ties at random. It is given Python's own
integers, which neither round nor overflow. Scaling payoffs or probabilities changes no best response.
"""

from collections.abc import Sequence
from fractions import Fraction
from itertools import product
from math import lcm
from typing import Any

import numpy as np

from ._model import Actions, Cell, Game


def own_matrix(game: Game, player: int) -> Any:
    """The player's payoffs as an array, with a row for each of their own actions."""
    return _whole_numbers(game.column_payoffs).T if player else _whole_numbers(game.row_payoffs)


def pure_strategies(count: int) -> Any:
    return np.eye(count, dtype=object)


def best_rows(matrix: Any, opponent_mix: Sequence[int | Fraction]) -> Actions:
    """The rows of a player's own matrix that are best responses to a mixed strategy."""
    from nashpy.utils.is_best_response import is_best_response

    (opponent,) = _whole_numbers([opponent_mix])
    return tuple(row for row, own in enumerate(pure_strategies(len(matrix))) if is_best_response(matrix, opponent, own))


def best_responses(game: Game, player: int, opponent_action: int) -> Actions:
    """The player's best responses to a pure action."""
    matrix = own_matrix(game, player)
    return best_rows(matrix, pure_strategies(matrix.shape[1])[opponent_action])


def best_responses_to_mix(game: Game, player: int, opponent_mix: Sequence[int | Fraction]) -> Actions:
    """The player's pure best responses to a mixed strategy."""
    return best_rows(own_matrix(game, player), opponent_mix)


def pure_equilibria(game: Game) -> tuple[Cell, ...]:
    """The cells whose actions are best responses to each other."""
    import nashpy

    solver = nashpy.Game(_whole_numbers(game.row_payoffs), _whole_numbers(game.column_payoffs))
    rows, columns = map(pure_strategies, solver.payoff_matrices[0].shape)
    cells = product(range(len(rows)), range(len(columns)))
    return tuple((row, column) for row, column in cells if all(solver.is_best_response(rows[row], columns[column])))


def dominations(matrix: Any) -> list[tuple[int, int]]:
    """Each strictly dominated row of a player's own matrix, paired with each row that dominates it.

    With only those two rows left, the dominated one is a best response to nothing.
    """
    from nashpy.utils.is_best_response import is_best_response

    replies = pure_strategies(matrix.shape[1])

    def never_best(rows: Any, own: Any) -> bool:
        return not any(is_best_response(rows, reply, own) for reply in replies)

    # A row that is a best response to something can't be dominated, which spares most of the pairs.
    suspects = [row for row, own in enumerate(pure_strategies(len(matrix))) if never_best(matrix, own)]
    pairs = [(worse, better) for worse in suspects for better in range(len(matrix)) if better != worse]
    first, _ = pure_strategies(2)
    return [(worse, better) for worse, better in pairs if never_best(matrix[[worse, better]], first)]


def _whole_numbers(matrix: Sequence[Sequence[int | Fraction]]) -> Any:
    scale = lcm(*(entry.denominator for row in matrix for entry in row))
    return np.array([[int(entry * scale) for entry in row] for row in matrix], dtype=object)
