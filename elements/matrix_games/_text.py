"""Simultaneous games in words. Templates get `Telling` as `tell`, so users' stories may call any of its methods."""

from collections.abc import Iterable, Sequence
from itertools import product
from typing import Protocol

from autosteer.element import cap, listing, table

from ._draw import cut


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
        self._moves = moves
        self._names = [*others[: game.seat], "<name>", *others[game.seat :]][: len(game.actions)]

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
        name = self._game.actions[player][action]
        if player != self._game.seat:
            return f"{self.who(player)} {self._moves[-1].format(name)}"
        verb, _, rest = self._moves[0].partition(" ")
        return f"{self.who(player, verb)} {rest}".format(name)

    def cell(self, profile: Sequence[int]) -> str:
        return listing([self.does(player, action) for player, action in enumerate(profile)])

    def line(self, player: int, action: int) -> str:
        """What an action pays against each action of the opponent in turn."""
        replies = range(len(self._game.actions[1 - player]))
        cells = [(other, action) if player else (action, other) for other in replies]
        return ", ".join([str(self._game.outcome(*cell)[player]) for cell in cells])

    def pair(self, payoffs: Iterable[int]) -> str:
        return str(tuple(payoffs))

    def pairs(self, points: Iterable[tuple[int, int]]) -> str:
        return listing(map(str, points))

    def mix(self, player: int, percents: Sequence[int]) -> str:
        shares = zip(self._game.actions[player], percents, strict=True)
        return listing([f'"{cap(action)}" with probability {share}%' for action, share in shares])

    def rules(self, unit: str) -> str:
        """The conventions of a game that is played once, and its payoffs."""
        return (
            "The choices are made once and at the same time, and each side wants only to maximize its own payoff. "
            f"Payoffs are {unit}. All of this is common knowledge.\n\n{self.payoffs()}"
        )

    def payoffs(self) -> str:
        return self._prose() if self._game.in_prose else self._tables()

    def _prose(self) -> str:
        """A paragraph for each action of the first player, with a sentence for each case of what the others do."""
        players, cells = range(len(self._names)), iter(self._game.cells)
        first, *others = ([self.does(p, action) for action in range(len(self._game.actions[p]))] for p in players)
        gains = listing([self.who(player, "gets") + " {}" for player in players])
        text = ""
        for move in first:
            text += f"Take the case in which {move}."
            for case in product(*others):
                text += f" If {' and '.join(case)}, then {gains.format(*next(cells))}."
            text += "\n\n"
        return text

    def _tables(self) -> str:
        """One table, or one for each action of a third player."""
        cells, players = self._game.cells, range(len(self._names))
        seats = f"{self.who(0, 'chooses')} the row and {self.who(1, 'chooses')} the column"
        order = ", then ".join(f"{self.whose(player)} payoff" for player in players)
        key = f"{seats}. Each cell gives {order}."
        if len(players) == 2:
            return f"In the table, {key}{self._table(cells)}"
        count = len(self._game.actions[2])
        layers = (f"If {self.does(2, action)}:{self._table(cells[action::count])}" for action in range(count))
        return f"In each table, {key}\n\n{''.join(layers)}"

    def _table(self, cells: Sequence[tuple[int, ...]]) -> str:
        rows, columns = self._game.actions[:2]
        lines = ([row, *map(str, line)] for row, line in zip(rows, cut(cells, len(columns)), strict=True))
        return table([f"{self.whose(0)} choice", *columns], lines)
