"""Random two-player games with a chosen structure, and the way that a story presents them."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from itertools import chain, permutations
from typing import TypeVar

from autosteer.element import Brief, Rng

from ._model import Game, Lines, transposed

T = TypeVar("T")

MOST_CELLS_IN_PROSE = 9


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


def game_of(player: int, own: Lines, other: Lines) -> Game:
    """The game in which `player` has the payoffs `own`. Each side's are indexed [own action][opponent's action]."""
    rows, columns = (other, own) if player else (own, other)
    return Game(tuple(map(tuple, rows)), transposed(columns))


def cut(payoffs: Sequence[T], width: int) -> tuple[tuple[T, ...], ...]:
    """A run of payoffs, cut into lines of this width."""
    return tuple(tuple(payoffs[start : start + width]) for start in range(0, len(payoffs), width))


def random_lines(rng: Rng, actions: int, replies: int, high: int = 30) -> Lines:
    """One player's payoffs, all different."""
    return cut(rng.sample(range(1, high + 1), actions * replies), replies)


def reordered(lines: Lines, actions: Sequence[int], replies: Sequence[int]) -> Lines:
    """A player's payoffs for these actions against these replies, in the order given."""
    return [[lines[action][reply] for reply in replies] for action in actions]


def scrambled(rng: Rng, lines: Lines) -> Lines:
    """A player's payoffs, with both sides' actions in random order."""
    return reordered(lines, rng.shuffled(range(len(lines))), rng.shuffled(range(len(lines[0]))))


def ranked(rng: Rng, order: Sequence[int]) -> list[int]:
    """Payoffs by action that fall in this order, 1 to 4 apart.

    Their common level varies more than they differ, so that a best response need not be a large number.
    """
    # Released questions take the level and all the gaps from one draw.
    gaps, payoff = divmod(rng.below(24 * 4 ** len(order)), 24)
    payoffs = [0] * len(order)
    for action in reversed(order):
        gaps, gap = divmod(gaps, 4)
        payoff += 1 + gap
        payoffs[action] = payoff
    return payoffs


def led_by(rng: Rng, best: int, actions: int) -> list[int]:
    """Payoffs by action, of which this action's is the highest."""
    others = [action for action in range(actions) if action != best]
    return ranked(rng, [best, *rng.choice(list(permutations(others)))])


def top(values: Iterable[int]) -> int:
    """The place of the first highest value."""
    listed = list(values)
    return listed.index(max(listed))
