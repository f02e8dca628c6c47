"""What is asked about a game in turns."""

from dataclasses import dataclass

from ._bargaining import Talks
from ._model import History, Tree


@dataclass(frozen=True)
class GameInTurns:
    tree: Tree
    asked: int | None  # the player whose payoff is wanted, or None for the moves
    rivals: tuple[int, ...]  # the endings offered besides the right one

    def value(self, ending: int) -> History | int:
        return self.tree.endings[ending] if self.asked is None else self.tree.payoffs[ending][self.asked]


@dataclass(frozen=True)
class Opening:
    """Only the first move is wanted."""

    tree: Tree


@dataclass(frozen=True)
class Bargain:
    talks: Talks
    asked: int  # the player whose payoff is wanted


@dataclass(frozen=True)
class Search:
    tree: Tree
    rivals: tuple[tuple[int, ...], ...]  # the profiles offered besides the right one


@dataclass(frozen=True)
class Proposal:
    tree: Tree
    profile: tuple[int, ...]


@dataclass(frozen=True)
class Threat:
    tree: Tree
    opening: int
    reply: int  # what the second mover threatens to do after that opening


@dataclass(frozen=True)
class Warnings:
    """The second mover threatens a reply to each opening, so that the first would rather end the game."""

    tree: Tree
    replies: tuple[int, ...]
