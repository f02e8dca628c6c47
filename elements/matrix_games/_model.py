"""Two-player games in normal form, solved exactly. `_check` is the second route.

Actions are numbered from 0. A function that finds actions or cells returns all of them, in ascending order.
"""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from itertools import permutations
from operator import gt

ROW, COLUMN = 0, 1

Matrix = tuple[tuple[int, ...], ...]
Lines = Sequence[Sequence[int]]  # one player's payoffs, indexed [own action][opponent's action]
Actions = tuple[int, ...]
Cell = tuple[int, int]


@dataclass(frozen=True)
class Game:
    """A bimatrix game. Both matrices are indexed [row][column], as the table is printed."""

    row_payoffs: tuple[tuple[int, ...], ...]
    column_payoffs: tuple[tuple[int, ...], ...]

    def __post_init__(self) -> None:
        widths = set(map(len, (*self.row_payoffs, *self.column_payoffs)))
        if len(self.row_payoffs) != len(self.column_payoffs) or len(widths) != 1 or 0 in widths:
            raise ValueError("a game needs two non-empty payoff matrices of the same shape")

    @property
    def shape(self) -> tuple[int, int]:
        """The number of actions of each player, so `shape[player]` is that player's."""
        return len(self.row_payoffs), len(self.row_payoffs[0])

    def outcome(self, row: int, column: int) -> tuple[int, int]:
        """Both payoffs of a cell, the row player's first."""
        return self.row_payoffs[row][column], self.column_payoffs[row][column]

    def payoffs(self, player: int) -> Matrix:
        """A player's payoffs from their own side: indexed [own action][opponent's action]."""
        if player == ROW:
            return self.row_payoffs
        if player == COLUMN:
            return transposed(self.column_payoffs)
        raise ValueError(f"a player is ROW (0) or COLUMN (1), not {player!r}")


def transposed(lines: Iterable[Sequence[int]]) -> Matrix:
    return tuple(zip(*lines, strict=True))


def best_responses(game: Game, player: int, opponent_action: int) -> Actions:
    """The player's best responses to a pure action."""
    payoffs = [line[opponent_action] for line in game.payoffs(player)]
    best = max(payoffs)
    return tuple(action for action, payoff in enumerate(payoffs) if payoff == best)


def best_payoffs(lines: Lines) -> list[int]:
    """The most that a player can get against each action of the opponent."""
    return list(map(max, transposed(lines)))


def pure_equilibria(game: Game) -> tuple[Cell, ...]:
    """The pure Nash equilibria, strict or not: cells from which neither player gains by deviating alone."""
    best_in_column, best_in_row = best_payoffs(game.payoffs(ROW)), best_payoffs(game.payoffs(COLUMN))
    return tuple(
        (row, column)
        for row, columns_best in enumerate(best_in_row)
        for column, rows_best in enumerate(best_in_column)
        if game.outcome(row, column) == (rows_best, columns_best)
    )


def dominations(lines: Lines) -> list[tuple[int, int]]:
    """Each strictly dominated action of a player, paired with each action that dominates it."""
    pairs = permutations(range(len(lines)), 2)
    return [(worse, better) for worse, better in pairs if all(map(gt, lines[better], lines[worse]))]
