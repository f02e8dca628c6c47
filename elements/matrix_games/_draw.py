"""Random two-player games with a chosen structure, and the way that a story presents them."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import cache
from itertools import chain, permutations
from operator import add, itemgetter

from autosteer.element import Brief, Rng, require

from ._model import Cell, Game

MOST_CELLS_IN_PROSE = 9

Lines = Sequence[Sequence[int]]


@dataclass(frozen=True)
class Stage:
    game: Game
    actions: tuple[tuple[str, ...], ...]  # the names of the rows, then of the columns
    seat: int  # of the story's decision maker
    in_prose: bool

    @property
    def cells(self) -> list[tuple[int, int]]:
        return list(zip(chain(*self.game.row_payoffs), chain(*self.game.column_payoffs), strict=True))

    def outcome(self, *profile: int) -> tuple[int, int]:
        return self.game.outcome(*profile)


def staged(rng: Rng, brief: Brief, game: Game) -> Stage:
    """Names the actions from the story's `actions`: the decision maker's list, then the rival's if it differs."""
    seat, names = rng.below(2), brief.words["actions"]
    rows, columns = game.shape
    actions = rng.sample(names[-1 if seat else 0], rows), rng.sample(names[0 if seat else -1], columns)
    return Stage(game, actions, seat, rows * columns <= MOST_CELLS_IN_PROSE and rng.coin())


def transposed(lines: Lines) -> tuple[tuple[int, ...], ...]:
    return tuple(zip(*lines, strict=True))


def game_of(player: int, own: Lines, other: Lines) -> Game:
    """The game in which `player` has the payoffs `own`. Each side's are indexed [own action][opponent's action]."""
    rows, columns = (other, own) if player else (own, other)
    return Game(tuple(map(tuple, rows)), tuple(zip(*columns, strict=True)))


@cache
def cutter(actions: int, replies: int) -> Callable[[tuple[int, ...]], tuple[tuple[int, ...], ...]]:
    """A function that cuts a run of payoffs into a line for each of two or more actions."""
    return itemgetter(*[slice(start, start + replies) for start in range(0, actions * replies, replies)])


def random_lines(rng: Rng, actions: int, replies: int, high: int = 30) -> Lines:
    """One player's payoffs, all different."""
    return cutter(actions, replies)(rng.sample(range(1, high + 1), actions * replies))


def ranked(rng: Rng, order: Sequence[int]) -> list[int]:
    """Payoffs by action that fall in this order.

    Their common level varies more than they differ, so that a best response need not be a large number.
    """
    # One draw holds the level and, two bits at a time, the gaps.
    gaps, value = divmod(rng.below(24 << 2 * len(order)), 24)
    payoffs = [0] * len(order)
    for action in reversed(order):
        value += 1 + (gaps & 3)
        gaps >>= 2
        payoffs[action] = value
    return payoffs


@cache
def _orders(best: int, actions: int) -> list[tuple[int, ...]]:
    return [order for order in permutations(range(actions)) if order[0] == best]


def led_by(rng: Rng, best: int, actions: int) -> list[int]:
    """Payoffs by action, of which this action's is the highest."""
    return ranked(rng, rng.choice(_orders(best, actions)))


def richest(game: Game, cells: Sequence[Cell] = ()) -> Cell:
    """The cell with the highest total payoff, of these or of all. A tie makes a redraw."""
    if cells:
        totals = [game.row_payoffs[row][column] + game.column_payoffs[row][column] for row, column in cells]
    else:
        totals = list(map(add, chain(*game.row_payoffs), chain(*game.column_payoffs)))
    best = max(totals)
    require(totals.count(best) == 1, "two cells have the highest total")
    return cells[totals.index(best)] if cells else divmod(totals.index(best), len(game.row_payoffs[0]))


def top(values: Sequence[int]) -> int:
    """The place of the first highest value."""
    return values.index(max(values))
