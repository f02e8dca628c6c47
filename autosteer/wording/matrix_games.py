"""Simultaneous games in words, as tables or as prose."""

from collections.abc import Iterable, Sequence
from itertools import product
from typing import Protocol

from autosteer.wording.phrases import cap, listing
from autosteer.wording.tables import table


class Told(Protocol):
    @property
    def actions(self) -> Sequence[Sequence[str]]: ...
    @property
    def seat(self) -> int: ...
    @property
    def in_prose(self) -> bool: ...
    @property
    def cells(self) -> Sequence[tuple[int, ...]]:
        """Everyone's payoffs in each outcome. The last player's action changes fastest."""

    def outcome(self, *profile: int) -> Sequence[int]: ...


class Telling:
    """Phrases about one game. Players are numbered as in the table: rows, columns, then a third if there is one.

    `moves` are verb phrases with a slot for the action, such as "opens near the {}": the decision maker's, then
    that of the `others` if it differs.
    """

    def __init__(self, game: Told, moves: Sequence[str], *others: str) -> None:
        self._game = game
        self._players = range(len(game.actions))
        self._names = [*others[: game.seat], "<name>", *others[game.seat :]]
        verb, _, rest = moves[0].partition(" ")
        self._moves = [
            f"<name> <{verb}> {rest}" if player == game.seat else f"{self._names[player]} {moves[-1]}"
            for player in self._players
        ]

    def who(self, player: int, verb: str = "") -> str:
        """The player as a subject, with a verb that agrees."""
        if not verb:
            return self._names[player]
        return f"<name> <{verb}>" if player == self._game.seat else f"{self._names[player]} {verb}"

    def whom(self, player: int) -> str:
        return "<name_obj>" if player == self._game.seat else self._names[player]

    def whose(self, player: int) -> str:
        return "<name's>" if player == self._game.seat else f"{self._names[player]}'s"

    def action(self, player: int, action: int) -> str:
        """An action's name, as it heads its row or column."""
        return cap(self._game.actions[player][action])

    def listed(self, player: int, actions: Iterable[int]) -> str:
        return listing([self.action(player, action) for action in actions])

    def does(self, player: int, action: int) -> str:
        return self._moves[player].format(self._game.actions[player][action])

    def cell(self, profile: Sequence[int]) -> str:
        return listing([self.does(player, action) for player, action in enumerate(profile)])

    def line(self, player: int, action: int) -> str:
        """What an action pays against each action of the opponent in turn."""
        replies = range(len(self._game.actions[1 - player]))
        cells = [(other, action) if player else (action, other) for other in replies]
        return ", ".join([str(self._game.outcome(*cell)[player]) for cell in cells])

    def pair(self, payoffs: Iterable[int]) -> str:
        return "(" + ", ".join(map(str, payoffs)) + ")"

    def rules(self, unit: str) -> str:
        """The conventions of a game that is played once, and its payoffs."""
        return (
            "The choices are made once and at the same time, and each side wants only to maximize its own payoff. "
            f"Payoffs are {unit}, and all of this is common knowledge.\n\n{self.payoffs()}"
        )

    def payoffs(self) -> str:
        return self._prose() if self._game.in_prose else self._tables()

    def _prose(self) -> str:
        first, *rest = [
            list(map(move.format, names)) for move, names in zip(self._moves, self._game.actions, strict=True)
        ]
        gains = listing([self.who(player, "gets") + " {}" for player in self._players]).format
        cases = list(map(" and ".join, product(*rest)))
        cells = iter(self._game.cells)
        paragraphs = []
        for row in first:
            sentences = [f" If {case}, then {gains(*next(cells))}." for case in cases]
            paragraphs.append(f"Take the case in which {row}.{''.join(sentences)}\n\n")
        return "".join(paragraphs)

    def _tables(self) -> str:
        seats = f"{self.who(0, 'chooses')} the row and {self.who(1, 'chooses')} the column"
        order = "Each cell gives " + ", then ".join([f"{self.whose(player)} payoff" for player in self._players])
        if len(self._players) == 2:
            return f"In the table, {seats}. {order}.{self._table()}"
        layers = [f"If {self.does(2, layer)}:{self._table(layer)}" for layer in range(len(self._game.actions[2]))]
        return f"In each table, {seats}. {order}.\n\n{''.join(layers)}"

    def _table(self, layer: int = 0) -> str:
        rows, columns, *layers = self._game.actions
        width, cells = len(columns), self._game.cells[layer :: len(layers[0]) if layers else 1]
        shape = "(" + ", ".join(["%d"] * len(self._players)) + ")"
        texts = [shape % cell for cell in cells]
        # A row's payoffs are joined here, which spares `table` a pass over each.
        lines = [[name, " | ".join(texts[row * width : (row + 1) * width])] for row, name in enumerate(rows)]
        return table([f"{self.whose(0)} choice", *columns], lines)
