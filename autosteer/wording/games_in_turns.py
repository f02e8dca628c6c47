"""Game trees as text. `moves` holds a story's verb phrases for each turn, the one that ends the game last."""

from collections.abc import Sequence
from typing import NamedTuple

from autosteer.wording.phrases import cap, listing, ordinal
from autosteer.wording.tables import table

History = Sequence[int]


class Party(NamedTuple):
    who: str
    whom: str
    whose: str


def parties(seat: int, other: str) -> list[Party]:
    """The two players in order. The decision maker is the one at `seat`."""
    both = [Party("<name>", "<name_obj>", "<name's>"), Party(other, other, f"{other}'s")]
    return both[::-1] if seat else both


class TreeText:
    def __init__(self, seat: int, other: str, moves: Sequence[Sequence[str]]) -> None:
        self.players = parties(seat, other)
        self._moves = moves

    def mover(self, history: History) -> Party:
        return self.players[len(history) % 2]

    def move(self, turn: int, action: int) -> str:
        return self._moves[turn][action]

    def path(self, history: History) -> str:
        return " → ".join([self._moves[turn][action] for turn, action in enumerate(history)])

    def where(self, history: History) -> str:
        return f'after "{self.path(history)}"' if history else "at the start"

    def rules(self, stages: Sequence[Sequence[int]]) -> str:
        """Who moves when, and who knows what."""
        lines = ["The moves come in this order:\n"]
        for turn, actions in enumerate(stages):
            choices = listing([f"to {self.move(turn, action)}" for action in actions], "or")
            last = "latter" if len(actions) == 2 else "last of these"
            stop = f" The {last} ends the game." if actions[-1] < 0 else ""
            lines.append(
                f"- {cap(ordinal(turn + 1))}, {self.players[turn % 2].who} must decide whether {choices}.{stop}"
            )
        lines.append(
            "\nEach side sees all earlier moves, cannot commit to a later move, and maximizes its own payoff. "
            "All this and the payoffs are common knowledge."
        )
        return "\n".join(lines)

    def outcomes(self, endings: Sequence[History], payoffs: Sequence[tuple[int, int]]) -> str:
        header = ["moves, in order", *(f"{player.whose} payoff" for player in self.players)]
        return table(header, [(self.path(path), *pair) for path, pair in zip(endings, payoffs, strict=True)])

    def working(self, steps: Sequence[tuple[History, int, int, Sequence[int]]]) -> str:
        """A line for each history, best action, payoff that it brings and payoffs of the other actions."""
        return "\n".join(
            f"- {cap(self.where(history))}, {self.mover(history).whose} best move is to "
            f"{self.move(len(history), action)}, which leads to a payoff of {best} rather than "
            f"{listing(map(str, others), 'or')}."
            for history, action, best, others in steps
        )
