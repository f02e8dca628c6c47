"""The names of a game's two parties, and of a tree's moves and histories."""

from collections.abc import Sequence
from typing import NamedTuple

from autosteer.element import table

from ._model import History, mover


class Party(NamedTuple):
    who: str
    whom: str
    whose: str


def parties(seat: int, other: str) -> tuple[Party, ...]:
    """The two players in order. The decision maker is the one at `seat`."""
    both = Party("<name>", "<name_obj>", "<name's>"), Party(other, other, f"{other}'s")
    return both[::-1] if seat else both


class TreeText:
    """`moves` has a story's verb phrases for each turn, the one that ends the game last."""

    def __init__(self, seat: int, other: str, moves: Sequence[Sequence[str]]) -> None:
        self.players = parties(seat, other)
        self._moves = moves

    def mover(self, history: History) -> Party:
        return self.players[mover(history)]

    def move(self, turn: int, action: int) -> str:
        return self._moves[turn][action]

    def path(self, history: History) -> str:
        return " → ".join([self._moves[turn][action] for turn, action in enumerate(history)])

    def where(self, history: History) -> str:
        return f'after "{self.path(history)}"' if history else "at the start"

    def outcomes(self, endings: Sequence[History], payoffs: Sequence[tuple[int, int]]) -> str:
        header = ["moves, in order", *(f"{player.whose} payoff" for player in self.players)]
        return table(header, [(self.path(ending), *pair) for ending, pair in zip(endings, payoffs, strict=True)])
