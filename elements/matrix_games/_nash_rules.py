"""Rules of thumb for `pure_nash`."""

from collections.abc import Callable, Sequence
from itertools import product
from statistics import fmean
from typing import Protocol

from autosteer.element import highest, nearest

from ._draw import Stage, top
from ._model import COLUMN, ROW, pure_equilibria, transposed

Outcome = tuple[int, ...]  # empty for "no equilibrium"


class Search(Protocol):
    @property
    def stage(self) -> Stage: ...


def best_cells(problem: Search, options: Sequence[Outcome], score: Callable[[tuple[int, int]], int]) -> list[Outcome]:
    return highest(filter(None, options), lambda cell: score(problem.stage.outcome(*cell)))


def nearest_to_choices(
    problem: Search, options: Sequence[Outcome], measure: Callable[[Sequence[int]], int]
) -> list[Outcome]:
    """The outcomes that share the most with each side's choice of its action with the highest measure."""
    row, column = (top(map(measure, problem.stage.game.payoffs(side))) for side in (ROW, COLUMN))
    return highest(filter(None, options), lambda cell: (cell[ROW] == row) + (cell[COLUMN] == column))


def best_joint_outcome(problem: Search, options: Sequence[Outcome]) -> list[Outcome]:
    """Takes the outcome with the highest total payoff."""
    return best_cells(problem, options, sum)


def worst_joint_outcome(problem: Search, options: Sequence[Outcome]) -> list[Outcome]:
    """Takes the outcome with the lowest total payoff, which a guesser would strike out."""
    return best_cells(problem, options, lambda payoffs: -sum(payoffs))


def best_for_the_worse_off(problem: Search, options: Sequence[Outcome]) -> list[Outcome]:
    """Takes the outcome whose lower payoff is highest."""
    return best_cells(problem, options, min)


def rows_favorite(problem: Search, options: Sequence[Outcome]) -> list[Outcome]:
    """Takes the outcome that pays the first player most."""
    return best_cells(problem, options, lambda payoffs: payoffs[ROW])


def columns_favorite(problem: Search, options: Sequence[Outcome]) -> list[Outcome]:
    """Takes the outcome that pays the second player most."""
    return best_cells(problem, options, lambda payoffs: payoffs[COLUMN])


def best_on_average(problem: Search, options: Sequence[Outcome]) -> list[Outcome]:
    """Has each side take its action with the best average."""
    return nearest_to_choices(problem, options, sum)


def safest_actions(problem: Search, options: Sequence[Outcome]) -> list[Outcome]:
    """Has each side take its action with the best worst case."""
    return nearest_to_choices(problem, options, min)


def boldest_actions(problem: Search, options: Sequence[Outcome]) -> list[Outcome]:
    """Has each side take the action that holds its highest payoff."""
    return nearest_to_choices(problem, options, max)


def good_for_both(problem: Search, options: Sequence[int]) -> list[int]:
    """Counts the outcomes that pay both sides more than their averages."""
    cells = problem.stage.cells
    first, second = map(fmean, zip(*cells, strict=True))
    return nearest(options, sum(x > first and y > second for x, y in cells))


def efficient_outcomes(problem: Search, options: Sequence[int]) -> list[int]:
    """Counts the outcomes that no other beats for both sides."""
    cells = problem.stage.cells
    beaten = {worse for worse, better in product(cells, cells) if worse[0] < better[0] and worse[1] < better[1]}
    return nearest(options, sum(cell not in beaten for cell in cells))


def replies_used(problem: Search, player: int) -> int:
    return len(set(map(top, transposed(problem.stage.game.payoffs(player)))))


def rows_replies(problem: Search, options: Sequence[int]) -> list[int]:
    """Counts the first player's actions that are a best response to something."""
    return nearest(options, replies_used(problem, ROW))


def columns_replies(problem: Search, options: Sequence[int]) -> list[int]:
    """Counts the second player's actions that are a best response to something."""
    return nearest(options, replies_used(problem, COLUMN))


def diagonal_only(problem: Search, options: Sequence[int]) -> list[int]:
    """Tests only the outcomes on the table's diagonal."""
    return nearest(options, sum(row == column for row, column in pure_equilibria(problem.stage.game)))
