"""Game trees, and the two parties to a game, as text."""

from collections.abc import Sequence
from functools import lru_cache
from operator import getitem
from typing import NamedTuple

from autosteer.element import cap, listing, ordinal, table

History = Sequence[int]
Moves = tuple[tuple[str, ...], ...]  # a story's verb phrases for each turn, the one that ends the game last


class Party(NamedTuple):
    who: str
    whom: str
    whose: str


@lru_cache(maxsize=256)
def parties(seat: int, other: str) -> tuple[Party, ...]:
    """The two players in order. The decision maker is the one at `seat`."""
    both = Party("<name>", "<name_obj>", "<name's>"), Party(other, other, f"{other}'s")
    return both[::-1] if seat else both


@lru_cache(maxsize=1024)
def _rules(players: tuple[Party, ...], moves: Moves, stages: tuple[tuple[int, ...], ...]) -> str:
    lines = ["The moves come in this order:\n"]
    for turn, actions in enumerate(stages):
        choices = listing([f"to {moves[turn][action]}" for action in actions], "or")
        last = "latter" if len(actions) == 2 else "last of these"
        stop = f" The {last} ends the game." if actions[-1] < 0 else ""
        lines.append(f"- {cap(ordinal(turn + 1))}, {players[turn % 2].who} must decide whether {choices}.{stop}")
    lines.append(
        "\nEach side sees all earlier moves, cannot commit to a later move, and maximizes its own payoff. "
        "All this and the payoffs are common knowledge."
    )
    return "\n".join(lines)


def _path(moves: Moves, history: History) -> str:
    return " → ".join([moves[turn][action] for turn, action in enumerate(history)])


@lru_cache(maxsize=1024)
def _blank_outcomes(players: tuple[Party, ...], moves: Moves, endings: tuple[tuple[int, ...], ...]) -> str:
    """The table of endings, with `%d` for each payoff."""
    header = ["moves, in order", *(f"{player.whose} payoff" for player in players)]
    blank = table(header, [(_path(moves, path), "\0", "\0") for path in endings])
    return blank.replace("%", "%%").replace("\0", "%d")


def _where(moves: Moves, history: History) -> str:
    return f'after "{_path(moves, history)}"' if history else "at the start"


class _PointTexts(NamedTuple):
    """What can be said of a tree's decision points. The last two are by point and action."""

    numbered: str
    intentions: list[list[str]]
    choices: list[list[str]]


@lru_cache(maxsize=1024)
def _point_texts(players: tuple[Party, ...], moves: Moves, points: tuple[tuple[int, ...], ...]) -> _PointTexts:
    lines, intentions, choices = [], [], []
    for number, point in enumerate(points, 1):
        mover, where = players[len(point) % 2], _where(moves, point)
        lines.append(f"- Point {number}: {mover.whose} move {where}.")
        intentions.append([f"- {where[0].upper()}{where[1:]}, {mover.who} would {move}." for move in moves[len(point)]])
        choices.append([f"{number}, {move}" for move in moves[len(point)]])
    return _PointTexts("\n".join(lines), intentions, choices)


class TreeText:
    def __init__(self, seat: int, other: str, moves: Sequence[Sequence[str]]) -> None:
        self.players = parties(seat, other)
        self._moves = tuple(map(tuple, moves))

    def mover(self, history: History) -> Party:
        return self.players[len(history) % 2]

    def move(self, turn: int, action: int) -> str:
        return self._moves[turn][action]

    def path(self, history: History) -> str:
        return _path(self._moves, history)

    def where(self, history: History) -> str:
        return _where(self._moves, history)

    def rules(self, stages: tuple[tuple[int, ...], ...]) -> str:
        """Who moves when, and who knows what."""
        return _rules(self.players, self._moves, stages)

    def outcomes(self, endings: tuple[tuple[int, ...], ...], payoffs: Sequence[tuple[int, int]]) -> str:
        return _blank_outcomes(self.players, self._moves, endings) % sum(payoffs, ())

    def numbered(self, points: tuple[tuple[int, ...], ...]) -> str:
        """A line for each decision point, with its number and its mover."""
        return _point_texts(self.players, self._moves, points).numbered

    def intentions(self, points: tuple[tuple[int, ...], ...], actions: Sequence[int]) -> str:
        """A line for each decision point, with the move that would be made there."""
        return "\n".join(map(getitem, _point_texts(self.players, self._moves, points).intentions, actions))

    def profile(self, points: tuple[tuple[int, ...], ...], actions: Sequence[int]) -> str:
        """The move at each numbered decision point."""
        return "At point " + "; at ".join(
            map(getitem, _point_texts(self.players, self._moves, points).choices, actions)
        )

    def working(self, steps: Sequence[tuple[History, int, int, Sequence[int]]]) -> str:
        """A line for each history, best action, payoff that it brings and payoffs of the other actions."""
        return "\n".join(
            f"- {cap(self.where(history))}, {self.mover(history).whose} best move is to "
            f"{self.move(len(history), action)}, which leads to a payoff of {best} rather than "
            f"{listing(map(str, others), 'or')}."
            for history, action, best, others in steps
        )
