from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property, partial
from itertools import product
from typing import Any

from autosteer.element import AnswerElement, Brief, Rng, only, require

from .._draws import by_chance
from . import _check as nashpy_route
from ._draw import Lines, Stage, game_of, led_by, richest, staged, top, transposed
from ._model import COLUMN, ROW, Cell, Game, best_responses, pure_equilibria
from ._text import Telling

NO_EQUILIBRIUM = ()


@dataclass(frozen=True)
class Search:
    stage: Stage
    offered: tuple[tuple[int, int], ...]  # the outcomes among the options; none if the question asks how many

    @cached_property
    def stable_cells(self) -> tuple[Cell, ...]:
        return pure_equilibria(self.stage.game)


def best_replies(rng: Rng, size: int, equilibria: Sequence[Cell], decoys: Sequence[Cell]) -> list[list[int]]:
    """Each player's best response to each action. They meet only at the equilibria; one of them lies on each decoy."""
    while True:
        replies = [list(rng.integers(0, size - 1, size)), list(rng.integers(0, size - 1, size))]
        for cell in decoys:
            player = rng.below(2)
            replies[player][cell[1 - player]] = cell[player]
        for row, column in equilibria:
            replies[ROW][column], replies[COLUMN][row] = row, column
        meetings = 0
        for column, row in enumerate(replies[ROW]):
            meetings += replies[COLUMN][row] == column
        if meetings == len(equilibria):
            return replies


def game_around(rng: Rng, replies: Sequence[Sequence[int]], offered: Sequence[Cell], lure: Cell | None) -> Game:
    """The offered cells get payoffs of like size, equilibrium or not, and the lure gets larger ones."""
    size = len(replies[ROW])
    by_column = [led_by(rng, best, size) for best in replies[ROW]]
    by_row = [led_by(rng, best, size) for best in replies[COLUMN]]
    for cell in offered:
        row, column = cell
        low, high = (24, 32) if cell == lure else (13, 26)
        for payoffs, own in ((by_column[column], row), (by_row[row], column)):
            shift = rng.between(low, high) - payoffs[own]
            for action in range(size):
                payoffs[action] += shift
    return Game(transposed(by_column), tuple(map(tuple, by_row)))


def small_side(
    rng: Rng, player: int, replies: Sequence[int], offered: Sequence[Cell], place: int, favorite: bool
) -> Lines:
    """A player's payoffs in a 2x2 game, in which the offered cell at `place` is their favorite of the three, or not."""
    spots = [(cell[1 - player], cell[player]) for cell in offered]
    while True:
        columns = led_by(rng, replies[0], 2), led_by(rng, replies[1], 2)
        payoffs = [columns[other][own] for other, own in spots]
        if place == len(offered) or (payoffs.count(max(payoffs)) == 1 and (top(payoffs) == place) == favorite):
            return transposed(columns)


def instability(game: Game, row: int, column: int) -> str:
    """The mistake of taking this cell for an equilibrium."""
    line = game.column_payoffs[row]
    if line[column] == max(line) or game.row_payoffs[row][column] == max([own[column] for own in game.row_payoffs]):
        return "one_sided"
    return "no_best_response"


def answer(problem: Search, equilibria: Sequence[Cell]) -> int | tuple[int, ...]:
    return only(equilibria or [NO_EQUILIBRIUM]) if problem.offered else len(equilibria)


class PureNash(AnswerElement[Search]):
    """Find the outcomes of a simultaneous game from which neither player gains by deviating alone."""

    id = "3.1.f"
    title = "Pure Nash Equilibrium"
    module = "3.1"
    prerequisites = ("best_response",)
    types = {"which": "Which outcome, if any, is the equilibrium.", "count": "How many pure equilibria there are."}
    levels = ("Two actions each.", "Three actions each.", "Four actions each.")
    mistakes = {
        "best_joint_outcome": "Picks the outcome with the highest total payoff.",
        "one_sided": "Picks an outcome in which only one player is best responding.",
        "no_best_response": "Picks an outcome that both players would leave.",
        "equilibrium_missed": "Overlooks an equilibrium.",
        "too_many": "Counts an outcome that a player would leave.",
    }

    def option_count(self, type: str, level: int) -> int:
        return level + 2 if type == "count" else 4

    def draw(self, rng: Rng, brief: Brief) -> Search:
        size = brief.level + 1
        spread = tuple(zip(rng.shuffled(range(size)), rng.shuffled(range(size)), strict=True))
        if brief.type == "count":
            count = brief.evenly(range(size + 1))
            replies = best_replies(rng, size, spread[:count], spread[count:])
            return Search(staged(rng, brief, game_around(rng, replies, spread, None)), ())
        place = brief.evenly(range(4))  # the fourth stands for "no equilibrium"
        if size == 2:
            # The cells share rows and columns, so they can't be given like payoffs one by one.
            offered = rng.sample(product(range(2), range(2)), 3)
            replies = best_replies(rng, size, offered[place : place + 1], ())
            rows, columns = (small_side(rng, p, replies[p], offered, place, by_chance(brief, 3)) for p in (ROW, COLUMN))
            game = game_of(ROW, rows, columns)
            require(richest(game) in offered, "the highest total is not on offer")
        else:
            # The key and the richest cell are drawn independently.
            offered, lure = spread[:3], spread[brief.evenly(range(3))]
            game = game_around(rng, best_replies(rng, size, offered[place : place + 1], offered), offered, lure)
            require(richest(game) == lure, "another cell has the highest total")
        return Search(staged(rng, brief, game), tuple(sorted(offered)))

    def solve(self, problem: Search) -> int | tuple[int, ...]:
        """Finds the cells that hold both the row player's column maximum and the column player's row maximum."""
        return answer(problem, problem.stable_cells)

    def check(self, problem: Search) -> int | tuple[int, ...]:
        """Has Nashpy test every cell for mutual best responses."""
        return answer(problem, nashpy_route.pure_equilibria(problem.stage.game))

    def distractors(self, problem: Search, rng: Rng) -> Iterator[tuple[str, int | tuple[int, ...]]]:
        game, equilibria = problem.stage.game, problem.stable_cells
        if not problem.offered:
            for count in range(game.shape[ROW] + 1):
                if count != len(equilibria):
                    yield "too_many" if count > len(equilibria) else "equilibrium_missed", count
            return
        if equilibria:
            yield "equilibrium_missed", NO_EQUILIBRIUM
        lure = richest(game, problem.offered)
        for cell in problem.offered:
            if cell not in equilibria:
                yield "best_joint_outcome" if cell == lure else instability(game, *cell), cell

    def view(self, problem: Search, part: int) -> Mapping[str, Any]:
        return {"tell": partial(Telling, problem.stage)}

    def workings(self, problem: Search) -> Mapping[str, Any]:
        game = problem.stage.game
        actions = range(game.shape[ROW])
        replies = [[only(best_responses(game, player, other)) for other in actions] for player in (ROW, COLUMN)]
        return {"replies": replies, "equilibria": pure_equilibria(game)}
