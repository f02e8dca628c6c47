"""Best responses and pure equilibria by Nashpy: the second route to what `normal_form` finds.

Nashpy compares expected payoffs with `==`, so floats would break ties at random. It is given Python's own
integers, which neither round nor overflow. Scaling payoffs or probabilities changes no best response.
"""

from collections.abc import Callable, Sequence
from fractions import Fraction
from functools import cache, lru_cache
from itertools import product
from math import lcm
from typing import Any

from ._model import Actions, Cell, Game


# Subgames ask about the same few payoffs again and again.
@lru_cache(maxsize=4096)
def best_responses(game: Game, player: int, opponent_action: int) -> Actions:
    """The player's best responses to a pure action."""
    return best_responses_to_mix(game, player, _pure_strategies(game.shape[1 - player])[opponent_action])


def best_responses_to_mix(game: Game, player: int, opponent_mix: Sequence[int | Fraction]) -> Actions:
    """The player's pure best responses to a mixed strategy."""
    is_best, matrix, (opponent,) = (
        _best_response_test(),
        _whole_numbers(game.payoffs(player)),
        _whole_numbers([opponent_mix]),
    )
    return tuple(action for action, own in enumerate(_pure_strategies(len(matrix))) if is_best(matrix, opponent, own))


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


def dominations(game: Game, player: int) -> list[tuple[int, int]]:
    """Each strictly dominated action, paired with each action that dominates it.

    With only those two actions left, the dominated one is a best response to nothing.
    """
    is_best, matrix = _best_response_test(), _whole_numbers(game.payoffs(player))
    replies = _pure_strategies(game.shape[1 - player])

    def never_best(lines: Any, action: int) -> bool:
        own = _pure_strategies(len(lines))[action]
        return not any(is_best(lines, reply, own) for reply in replies)

    actions = range(len(matrix))
    # An action that is a best response to something can't be dominated, which spares most of the pairs.
    pairs = product([action for action in actions if never_best(matrix, action)], actions)
    return [(worse, better) for worse, better in pairs if worse != better and never_best(matrix[[worse, better]], 0)]


@cache
def _best_response_test() -> Callable[[Any, Any, Any], bool]:
    """Nashpy's test for one player alone. It takes their payoffs, the opponent's strategy and their own."""
    from nashpy.utils.is_best_response import is_best_response

    test: Callable[[Any, Any, Any], bool] = is_best_response
    return test


def _nashpy_game(game: Game) -> Any:
    import nashpy

    return nashpy.Game(_whole_numbers(game.row_payoffs), _whole_numbers(game.column_payoffs))


@cache
def _pure_strategies(count: int) -> tuple[Any, ...]:
    import numpy as np

    return tuple(np.eye(count, dtype=object))


def _whole_numbers(matrix: Sequence[Sequence[int | Fraction]]) -> Any:
    import numpy as np

    scale = lcm(*(entry.denominator for row in matrix for entry in row))
    return np.array([[int(entry * scale) for entry in row] for row in matrix], dtype=object)
