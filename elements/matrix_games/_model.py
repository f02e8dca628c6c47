"""Two-player games in normal form, solved exactly. `nashpy_route` is the second route.

Actions are numbered from 0. A function that finds actions or cells returns all of them, in ascending order.
"""

from collections.abc import Sequence
from dataclasses import dataclass
from fractions import Fraction
from operator import ge, gt

from ._simplex import maximise

ROW, COLUMN = 0, 1

Matrix = tuple[tuple[int, ...], ...]
Actions = tuple[int, ...]
Cell = tuple[int, int]
Mix = tuple[Fraction, ...]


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
            return tuple(zip(*self.column_payoffs, strict=True))
        raise ValueError(f"a player is ROW (0) or COLUMN (1), not {player!r}")


@dataclass(frozen=True)
class Removal:
    """The course of iterated removal, in the actions' original numbers."""

    rounds: tuple[tuple[Actions, Actions], ...]  # the rows and the columns that each round removes
    rows: Actions  # the survivors
    columns: Actions


def restrict(game: Game, rows: Sequence[int], columns: Sequence[int]) -> Game:
    """The game on these actions only, renumbered in the order given."""

    def cut(matrix: Matrix) -> Matrix:
        return tuple([tuple(map(matrix[row].__getitem__, columns)) for row in rows])

    return Game(cut(game.row_payoffs), cut(game.column_payoffs))


def swap_players(game: Game) -> Game:
    """The same game with the column player choosing rows."""
    return Game(_transpose(game.column_payoffs), _transpose(game.row_payoffs))


def best_responses(game: Game, player: int, opponent_action: int) -> Actions:
    """The player's best responses to a pure action."""
    return _maximisers([payoffs[opponent_action] for payoffs in game.payoffs(player)])


def expected_payoffs(game: Game, player: int, opponent_mix: Sequence[Fraction]) -> tuple[Fraction, ...]:
    """What each of the player's actions earns against a mixed strategy."""
    matrix = game.payoffs(player)
    if len(opponent_mix) != len(matrix[0]) or sum(opponent_mix) != 1 or min(opponent_mix) < 0:
        raise ValueError("a mixed strategy needs one probability for each action, and they must add up to 1")
    return tuple(
        sum((chance * payoff for chance, payoff in zip(opponent_mix, payoffs, strict=True)), Fraction(0))
        for payoffs in matrix
    )


def best_responses_to_mix(game: Game, player: int, opponent_mix: Sequence[Fraction]) -> Actions:
    """The player's pure best responses to a mixed strategy."""
    return _maximisers(expected_payoffs(game, player, opponent_mix))


def pure_equilibria(game: Game) -> tuple[Cell, ...]:
    """The pure Nash equilibria, strict or not: cells from which neither player gains by deviating alone."""
    best_in_column = list(map(max, zip(*game.row_payoffs, strict=True)))
    found = []
    for row, payoffs in enumerate(game.column_payoffs):
        best = max(payoffs)
        for column, payoff in enumerate(payoffs):
            if payoff == best and game.row_payoffs[row][column] == best_in_column[column]:
                found.append((row, column))
    return tuple(found)


def dominators(game: Game, player: int, action: int, *, weak: bool = False) -> Actions:
    """The pure actions that dominate this one.

    Strict dominance is always better. Weak dominance is never worse and sometimes better, so it includes strict.
    """
    matrix = game.payoffs(player)
    worse, beats = matrix[action], ge if weak else gt
    return tuple([other for other, line in enumerate(matrix) if all(map(beats, line, worse)) and line != worse])


def dominant_action(game: Game, player: int, *, weak: bool = False) -> int | None:
    """The action that dominates each of the player's others, if there is one."""
    matrix = game.payoffs(player)
    # Only the lexicographically greatest payoffs can dominate all the rest.
    best = matrix.index(max(matrix))
    for action, payoffs in enumerate(matrix):
        if action != best and not _dominates(matrix[best], payoffs, weak):
            return None
    return best


def dominating_mix(game: Game, player: int, action: int, *, weak: bool = False) -> Mix | None:
    """A mixed strategy, perhaps a pure one, that dominates this action, if there is one."""
    matrix = game.payoffs(player)
    # One row for each action of the opponent: how far each of the player's actions falls short of this one.
    shortfalls = [[column[action] - payoff for payoff in column] for column in _transpose(matrix)]
    # Where no action does better, nothing dominates strictly, which settles most draws without a linear program.
    if not weak and any(min(row) >= 0 for row in shortfalls):
        return None
    # The variables are the mix and its least gain. Weak dominance needs a positive total gain instead.
    objective = [*(-sum(column) for column in _transpose(shortfalls)), 0] if weak else [0] * len(matrix) + [1]
    constraints = [[*row, 1] for row in shortfalls] + [[1] * len(matrix) + [0]]
    solution = maximise(objective, constraints, [0] * len(shortfalls) + [1])
    gain = sum(weight * value for weight, value in zip(objective, solution, strict=True))
    return solution[:-1] if gain > 0 else None


def dominated_actions(game: Game, player: int, *, weak: bool = False, mixed: bool = False) -> Actions:
    """The actions that some pure action dominates or, with `mixed`, some mixed strategy."""
    matrix = game.payoffs(player)
    return tuple(
        action
        for action, payoffs in enumerate(matrix)
        if any(_dominates(other, payoffs, weak) for other in matrix)
        or (mixed and dominating_mix(game, player, action, weak=weak) is not None)
    )


def iterated_removal(game: Game, *, mixed: bool = False) -> Removal:
    """Iterated removal of strictly dominated actions. A round removes all such actions of both players at once."""
    row_lines, column_lines = game.row_payoffs, game.payoffs(COLUMN)
    row_bests = [payoffs.index(max(payoffs)) for payoffs in zip(*row_lines, strict=True)]
    column_bests = [payoffs.index(max(payoffs)) for payoffs in game.column_payoffs]
    rows, columns = tuple(range(len(row_lines))), tuple(range(len(column_lines)))
    lost_rows, lost_columns = rows, columns  # so that the first round looks at both players
    rounds: list[tuple[Actions, Actions]] = []
    while True:
        if mixed:
            remaining = restrict(game, rows, columns)
            lost_rows = tuple([rows[index] for index in dominated_actions(remaining, ROW, mixed=True)])
            lost_columns = tuple([columns[index] for index in dominated_actions(remaining, COLUMN, mixed=True)])
        else:
            # Only a removal of the opponent's can expose an action.
            lost_rows, lost_columns = (
                _beaten(row_lines, row_bests, rows, columns) if lost_columns else (),
                _beaten(column_lines, column_bests, columns, rows) if lost_rows else (),
            )
        if not lost_rows and not lost_columns:
            return Removal(tuple(rounds), rows, columns)
        rounds.append((lost_rows, lost_columns))
        if lost_rows:
            rows = tuple([row for row in rows if row not in lost_rows])
        if lost_columns:
            columns = tuple([column for column in columns if column not in lost_columns])


def _beaten(matrix: Matrix, bests: Sequence[int], actions: Actions, replies: Actions) -> Actions:
    """The actions that are dominated against these replies. `bests` has a best response to each, which cannot be."""
    safe = [bests[reply] for reply in replies]
    lost = []
    for action in actions:
        if action in safe:
            continue
        line = matrix[action]
        # An action that is gone may count as the better one, since one that remains is better still.
        for other in matrix:
            for reply in replies:
                if other[reply] <= line[reply]:
                    break
            else:
                lost.append(action)
                break
    return tuple(lost)


def _dominates(better: tuple[int, ...], worse: tuple[int, ...], weak: bool) -> bool:
    return better != worse and all(map(ge if weak else gt, better, worse))


def _maximisers(values: Sequence[int | Fraction]) -> Actions:
    best = max(values)
    return tuple([index for index, value in enumerate(values) if value == best])


def _transpose(matrix: Sequence[Sequence[int]]) -> Matrix:
    return tuple(zip(*matrix, strict=True))
