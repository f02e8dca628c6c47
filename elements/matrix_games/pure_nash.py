from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import partial
from itertools import product
from typing import Any

from autosteer.element import AnswerElement, Brief, Level, Rng, RuleOfThumb, only, require

from .._draws import by_chance
from . import _check as nashpy_route
from . import _nash_rules as thumb
from ._draw import Stage, game_of, led_by, staged, top
from ._model import COLUMN, ROW, Cell, Game, Lines, best_responses, pure_equilibria, transposed
from ._text import Telling

NO_EQUILIBRIUM = ()


@dataclass(frozen=True)
class Search:
    stage: Stage
    offered: tuple[tuple[int, int], ...]  # the outcomes among the options; none if the question asks how many


@dataclass(frozen=True)
class Tally(Search):
    most: int  # the highest count on offer


def best_replies(rng: Rng, size: int, equilibria: Sequence[Cell], decoys: Sequence[Cell]) -> list[list[int]]:
    """Each player's best response to each action. They meet only at the equilibria; one of them lies on each decoy."""
    while True:
        replies = [list(rng.integers(0, size - 1, size)), list(rng.integers(0, size - 1, size))]
        for cell in decoys:
            player = rng.below(2)
            replies[player][cell[1 - player]] = cell[player]
        for row, column in equilibria:
            replies[ROW][column], replies[COLUMN][row] = row, column
        if sum(replies[COLUMN][row] == column for column, row in enumerate(replies[ROW])) == len(equilibria):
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
    return game_of(ROW, transposed(by_column), transposed(by_row))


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


def richest(game: Game, cells: Sequence[Cell]) -> Cell:
    """The one of these cells with the highest total payoff. A tie makes a redraw."""
    totals = [sum(game.outcome(*cell)) for cell in cells]
    require(totals.count(max(totals)) == 1, "two cells have the highest total")
    return cells[top(totals)]


def instability(game: Game, row: int, column: int) -> str:
    """The mistake of taking this cell for an equilibrium."""
    one_is_content = row in best_responses(game, ROW, column) or column in best_responses(game, COLUMN, row)
    return "one_sided" if one_is_content else "no_best_response"


class PureNash(AnswerElement[Search | Tally]):
    """Find the outcomes of a simultaneous game from which neither player gains by deviating alone."""

    id = "3.1.f"
    title = "Pure Nash Equilibrium"
    module = "3.1"
    prerequisites = ("best_response",)
    types = {
        "which": "Which outcome, if any, is the equilibrium.",
        "count": "How many pure equilibria there are.",
        "close_count": "How many there are, when nearly every action is a best response to something.",
    }
    levels = (
        Level("Two actions each.", actions=2),
        Level("Three actions each.", actions=3),
        Level("Four actions each.", actions=4),
    )
    mistakes = {
        "best_joint_outcome": "Picks the outcome with the highest total payoff.",
        "one_sided": "Picks an outcome in which only one player is best responding.",
        "no_best_response": "Picks an outcome that both players would leave.",
        "equilibrium_missed": "Overlooks an equilibrium.",
        "too_many": "Counts an outcome that a player would leave.",
    }

    def option_count(self, type: str, level: int) -> int:
        actions = int(self.levels[level - 1].sizes["actions"])
        return {"which": 4, "count": actions + 1, "close_count": max(actions, 3)}[type]

    def is_retired(self, type: str, level: int) -> bool:
        # The number of one side's actions that are ever best hints at the count. `close_count` keeps its level 1.
        return type == "count"

    def draw(self, rng: Rng, brief: Brief) -> Search:
        size = brief.sizes["actions"]
        spread = tuple(zip(rng.shuffled(range(size)), rng.shuffled(range(size)), strict=True))
        if brief.type == "count":
            count = brief.evenly(range(size + 1))
            replies = best_replies(rng, size, spread[:count], spread[count:])
            return Search(staged(rng, brief, game_around(rng, replies, spread, None)), ())
        if brief.type == "close_count":
            count = brief.evenly(range(brief.options))
            replies = best_replies(rng, size, spread[:count], spread[count:])
            require(all(len(set(side)) >= size - 1 for side in replies), "few actions are ever best")
            return Tally(staged(rng, brief, game_around(rng, replies, spread, None)), (), brief.options - 1)
        place = brief.evenly(range(4))  # the fourth stands for "no equilibrium"
        cells = list(product(range(size), range(size)))
        if size == 2:
            # The cells share rows and columns, so they can't be given like payoffs one by one.
            offered = rng.sample(cells, 3)
            replies = best_replies(rng, size, offered[place : place + 1], ())
            rows, columns = (small_side(rng, p, replies[p], offered, place, by_chance(brief, 3)) for p in (ROW, COLUMN))
            game = game_of(ROW, rows, columns)
            require(richest(game, cells) in offered, "the highest total is not on offer")
        else:
            # The key and the richest cell are drawn independently.
            offered, lure = spread[:3], spread[brief.evenly(range(3))]
            game = game_around(rng, best_replies(rng, size, offered[place : place + 1], offered), offered, lure)
            require(richest(game, cells) == lure, "another cell has the highest total")
        return Search(staged(rng, brief, game), tuple(sorted(offered)))

    def solve(self, problem: Search) -> int | tuple[int, ...]:
        """Finds the cells that hold both the row player's column maximum and the column player's row maximum."""
        equilibria = pure_equilibria(problem.stage.game)
        if not problem.offered:
            return len(equilibria)
        return only(equilibria) if equilibria else NO_EQUILIBRIUM

    def check(self, problem: Search) -> int | tuple[int, ...]:
        """Has Nashpy test every cell for mutual best responses."""
        stable = nashpy_route.pure_equilibria(problem.stage.game)
        # Each option claims to list all the equilibria.
        claims: dict[tuple[Cell, ...], tuple[int, ...]] = {(cell,): cell for cell in problem.offered}
        claims[()] = NO_EQUILIBRIUM
        return only(claims[claim] for claim in claims if claim == stable) if problem.offered else len(stable)

    def distractors(self, problem: Search, rng: Rng) -> Iterator[tuple[str, int | tuple[int, ...]]]:
        game, equilibria = problem.stage.game, pure_equilibria(problem.stage.game)
        if not problem.offered:
            most = problem.most if isinstance(problem, Tally) else game.shape[ROW]
            for count in range(most + 1):
                if count != len(equilibria):
                    yield "too_many" if count > len(equilibria) else "equilibrium_missed", count
            return
        if equilibria:
            yield "equilibrium_missed", NO_EQUILIBRIUM
        lure = richest(game, problem.offered)
        for cell in problem.offered:
            if cell not in equilibria:
                yield "best_joint_outcome" if cell == lure else instability(game, *cell), cell

    def rules_of_thumb(self, type: str, level: int) -> Sequence[RuleOfThumb[Search]]:
        if self.is_retired(type, level):
            return ()  # no choice among seeds could hold them
        if type == "close_count":
            by_size = thumb.good_for_both, thumb.efficient_outcomes
            # In a 2x2 game each of the others is half of the solution, and holding it would only feed the other half.
            return by_size if level == 1 else (*by_size, thumb.rows_replies, thumb.columns_replies, thumb.diagonal_only)
        return (
            thumb.best_joint_outcome,
            thumb.worst_joint_outcome,
            thumb.best_for_the_worse_off,
            thumb.rows_favorite,
            thumb.columns_favorite,
            thumb.best_on_average,
            thumb.safest_actions,
            thumb.boldest_actions,
        )

    def view(self, problem: Search, part: int) -> Mapping[str, Any]:
        return {"tell": partial(Telling, problem.stage)}

    def workings(self, problem: Search) -> Mapping[str, Any]:
        game = problem.stage.game
        actions = range(game.shape[ROW])
        replies = [[only(best_responses(game, player, other)) for other in actions] for player in (ROW, COLUMN)]
        return {"replies": replies, "equilibria": pure_equilibria(game)}
