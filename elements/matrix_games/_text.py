"""Simultaneous games in words. Templates get `Telling` as `tell`, so users' stories may call any of its methods."""

from collections.abc import Container, Iterable, Mapping, Sequence
from itertools import product
from typing import Protocol

from autosteer.element import cap, listing, table

# Spelled out, as the standard library's names depend on the locale.
MONTHS = "January February March April May June July August September October November December"
WEEKDAYS = "Monday Tuesday Wednesday Thursday Friday Saturday Sunday"
CALENDAR = [*MONTHS.split(), *WEEKDAYS.split()]


class Told(Protocol):
    @property
    def actions(self) -> Sequence[Sequence[str]]: ...
    @property
    def seat(self) -> int: ...
    @property
    def in_prose(self) -> bool: ...

    def outcome(self, *profile: int) -> Sequence[int]: ...


class Telling:
    """Phrases about one game. Players are numbered as in the table: rows, columns, then a third if there is one.

    `moves` are verb phrases with a slot for the action, such as "opens near the {}": the decision maker's, then
    that of the `others` if it differs. `renamed` gives what to print for a name that released problems store.
    """

    def __init__(
        self, game: Told, moves: Sequence[str], *others: str, renamed: Mapping[str, str] | None = None
    ) -> None:
        self._game = game
        self._actions = [[(renamed or {}).get(name, name) for name in names] for names in game.actions]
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

    def order(self, player: int) -> list[int]:
        """A player's actions as they are listed: months and weekdays by the calendar, and others as drawn."""
        names = self._actions[player]
        is_dated = all(name in CALENDAR for name in names)
        return [names.index(name) for name in sorted(names, key=CALENDAR.index)] if is_dated else [*range(len(names))]

    def name(self, player: int, action: int) -> str:
        """An action's name, as it stands in a sentence."""
        return self._actions[player][action]

    def action(self, player: int, action: int) -> str:
        """An action's name, as it heads its row or column."""
        return cap(self.name(player, action))

    def listed(self, player: int, actions: Iterable[int]) -> str:
        return listing([self.action(player, action) for action in sorted(actions, key=self.order(player).index)])

    def does(self, player: int, action: int) -> str:
        name = self.name(player, action)
        if player != self._game.seat:
            return f"{self.who(player)} {self._moves[-1].format(name)}"
        verb, _, rest = self._moves[0].partition(" ")
        return f"{self.who(player, verb)} {rest}".format(name)

    def cell(self, profile: Sequence[int]) -> str:
        return listing([self.does(player, action) for player, action in enumerate(profile)])

    def line(self, player: int, action: int, removed: Container[int] = ()) -> str:
        """What an action pays against each remaining action of the opponent in turn."""
        replies = [other for other in self.order(1 - player) if other not in removed]
        cells = [(other, action) if player else (action, other) for other in replies]
        return ", ".join([str(self._game.outcome(*cell)[player]) for cell in cells])

    def pair(self, payoffs: Iterable[int]) -> str:
        return str(tuple(payoffs))

    def pairs(self, points: Iterable[tuple[int, int]]) -> str:
        return listing(map(str, points))

    def mix(self, player: int, percents: Sequence[int]) -> str:
        return listing([f'"{self.action(player, at)}" with probability {percents[at]}%' for at in self.order(player)])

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
        players = range(len(self._names))
        first, *others = map(self.order, players)
        gains = listing([self.who(player, "gets") + " {}" for player in players])
        text = ""
        for action in first:
            text += f"Take the case in which {self.does(0, action)}."
            for case in product(*others):
                moves = " and ".join(self.does(player, reply) for player, reply in enumerate(case, 1))
                text += "\n- " if len(case) > 1 else " "  # three players' payoffs are too dense to run on
                text += f"If {moves}, then {gains.format(*self._game.outcome(action, *case))}."
            text += "\n\n"
        return text

    def _tables(self) -> str:
        """One table, or one for each action of a third player."""
        players = range(len(self._names))
        seats = f"{self.who(0, 'chooses')} the row and {self.who(1, 'chooses')} the column"
        order = ", then ".join(f"{self.whose(player)} payoff" for player in players)
        key = f"{seats}. Each cell gives {order}."
        if len(players) == 2:
            return f"In the table, {key}{self._table()}"
        layers = (f"If {self.does(2, action)}:{self._table(action)}" for action in self.order(2))
        return f"In each table, {key}\n\n{''.join(layers)}"

    def _table(self, *third: int) -> str:
        rows, columns = self.order(0), self.order(1)
        lines = (
            [self.name(0, row), *(self.pair(self._game.outcome(row, column, *third)) for column in columns)]
            for row in rows
        )
        return table([f"{self.whose(0)} choice", *(self.name(1, column) for column in columns)], lines)
