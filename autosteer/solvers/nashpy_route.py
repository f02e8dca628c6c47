"""Best responses and pure equilibria by Nashpy: the second route to what `normal_form` finds.

Nashpy compares expected payoffs with `==`, so floats would break ties at random. It is given Python's own
integers, which neither round nor overflow. Scaling payoffs or probabilities changes no best response.
"""

from collections.abc import Sequence
from fractions import Fraction
from itertools import product
from math import lcm
from typing import Any

from autosteer.solvers.normal_form import Actions, Cell, Game, restrict


def best_responses(game: Game, player: int, opponent_action: int) -> Actions:
    """The player's best responses to a pure action."""
    return best_responses_to_mix(game, player, _pure_strategies(game.shape[1 - player])[opponent_action])


def best_responses_to_mix(game: Game, player: int, opponent_mix: Sequence[int | Fraction]) -> Actions:
    """The player's pure best responses to a mixed strategy."""
    solver, (opponent,) = _nashpy_game(game), _whole_numbers([opponent_mix])
    return tuple(
        action
        for action, own in enumerate(_pure_strategies(game.shape[player]))
        if solver.is_best_response(*((own, opponent), (opponent, own))[player])[player]
    )


def pure_equilibria(game: Game) -> tuple[Cell, ...]:
    """The cells whose actions are best responses to each other."""
    solver = _nashpy_game(game)
    rows, columns = (_pure_strategies(count) for count in game.shape)
    cells = product(range(len(rows)), range(len(columns)))
    return tuple((row, column) for row, column in cells if all(solver.is_best_response(rows[row], columns[column])))


def outcome(game: Game, row: int, column: int) -> tuple[int, int]:
    """Both payoffs of a cell, as the utilities of a pair of pure strategies."""
    rows, columns = (_pure_strategies(count) for count in game.shape)
    first, second = _nashpy_game(game)[rows[row], columns[column]]
    return int(first), int(second)


def dominates(game: Game, player: int, better: int, worse: int) -> bool:
    """Strict dominance: with only these two actions left, the worse is a best response to nothing."""
    pair, replies = (better, worse), range(game.shape[1 - player])
    solver = _nashpy_game(restrict(game, replies, pair) if player else restrict(game, pair, replies))
    own = _pure_strategies(2)[1]
    return not any(
        solver.is_best_response(*((own, reply), (reply, own))[player])[player]
        for reply in _pure_strategies(len(replies))
    )


def dominations(game: Game, player: int) -> list[tuple[int, int]]:
    """Each strictly dominated action, paired with each action that dominates it."""
    actions = range(game.shape[player])
    # An action that is a best response to something can't be dominated, which spares most of the pairs.
    safe = {action for reply in range(game.shape[1 - player]) for action in best_responses(game, player, reply)}
    pairs = product([action for action in actions if action not in safe], actions)
    return [(worse, better) for worse, better in pairs if dominates(game, player, better, worse)]


def _nashpy_game(game: Game) -> Any:
    import nashpy

    return nashpy.Game(_whole_numbers(game.row_payoffs), _whole_numbers(game.column_payoffs))


def _pure_strategies(count: int) -> Any:
    import numpy as np

    return np.eye(count, dtype=object)


def _whole_numbers(matrix: Sequence[Sequence[int | Fraction]]) -> Any:
    import numpy as np

    scale = lcm(*(entry.denominator for row in matrix for entry in row))
    return np.array([[int(entry * scale) for entry in row] for row in matrix], dtype=object)
