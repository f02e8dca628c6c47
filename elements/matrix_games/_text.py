"""Simultaneous games in words, as tables or as prose."""

from collections.abc import Iterable, Sequence
from functools import cache, lru_cache
from itertools import chain, product
from typing import Protocol

from autosteer.element import cap, listing, table

_PAYOFF = "\0"  # marks the place of one in prose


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


@lru_cache(maxsize=1024)
def _phrases(
    seat: int, players: int, moves: tuple[str, ...], others: tuple[str, ...]
) -> tuple[list[str], list[str], str, str]:
    """What a story's games share: the players' names, their moves, a cell in prose, and how to read a table."""
    names = [*others[:seat], "<name>", *others[seat:]][:players]
    verb, _, rest = moves[0].partition(" ")
    acts = [f"<name> <{verb}> {rest}" if name == "<name>" else f"{name} {moves[-1]}" for name in names]
    gains = listing([f"{_subject(name, 'gets')} {_PAYOFF}" for name in names])
    seats = f"{_subject(names[0], 'chooses')} the row and {_subject(names[1], 'chooses')} the column"
    order = ", then ".join([f"{_possessive(name)} payoff" for name in names])
    return names, acts, gains, f"In {'the' if players == 2 else 'each'} table, {seats}. Each cell gives {order}."


@cache
def _blank_table(rows: int, columns: int, players: int) -> str:
    """A table with `%d` for each payoff. Once those are filled in, it has `%s` for each heading."""
    cell = f"({', '.join(['%d'] * players)})"
    return table(["%%s"] * (1 + columns), [["%%s", *[cell] * columns]] * rows)


def _subject(name: str, verb: str) -> str:
    return f"<name> <{verb}>" if name == "<name>" else f"{name} {verb}"


def _possessive(name: str) -> str:
    return "<name's>" if name == "<name>" else f"{name}'s"


class Telling:
    """Phrases about one game. Players are numbered as in the table: rows, columns, then a third if there is one.

    `moves` are verb phrases with a slot for the action, such as "opens near the {}": the decision maker's, then
    that of the `others` if it differs.
    """

    def __init__(self, game: Told, moves: Sequence[str], *others: str) -> None:
        self._game = game
        self._names, self._moves, self._gains, self._key = _phrases(game.seat, len(game.actions), tuple(moves), others)

    def who(self, player: int, verb: str = "") -> str:
        """The player as a subject, with a verb that agrees."""
        return _subject(self._names[player], verb) if verb else self._names[player]

    def whom(self, player: int) -> str:
        return "<name_obj>" if player == self._game.seat else self._names[player]

    def whose(self, player: int) -> str:
        return _possessive(self._names[player])

    def action(self, player: int, action: int) -> str:
        """An action's name, as it heads its row or column."""
        return cap(self._game.actions[player][action])

    def listed(self, player: int, actions: Iterable[int]) -> str:
        return listing([self.action(player, action) for action in actions])

    def does(self, player: int, action: int) -> str:
        return self._moves[player].format(self._game.actions[player][action])

    def cell(self, profile: Sequence[int]) -> str:
        if len(profile) == 2:
            return f"{self.does(0, profile[0])} and {self.does(1, profile[1])}"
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
        return listing([f"{cap(action)} with probability {share}%" for action, share in shares])

    def rules(self, unit: str) -> str:
        """The conventions of a game that is played once, and its payoffs."""
        return (
            "The choices are made once and at the same time, and each side wants only to maximize its own payoff. "
            f"Payoffs are {unit}, and all of this is common knowledge.\n\n{self.payoffs()}"
        )

    def payoffs(self) -> str:
        return self._prose() if self._game.in_prose else self._tables()

    def _prose(self) -> str:
        moves, actions = self._moves, self._game.actions
        cases: Iterable[str] = map(moves[1].format, actions[1])
        if len(actions) == 3:
            cases = map(" and ".join, product(cases, map(moves[2].format, actions[2])))
        # Every row has the same sentences but for the payoffs, which go in last and all at once.
        sentences = "".join([f" If {case}, then {self._gains}." for case in cases])
        blank = "".join([f"Take the case in which {moves[0].format(row)}.{sentences}\n\n" for row in actions[0]])
        return blank.replace("%", "%%").replace(_PAYOFF, "%d") % tuple(chain(*self._game.cells))

    def _tables(self) -> str:
        actions, cells = self._game.actions, self._game.cells
        blank = _blank_table(len(actions[0]), len(actions[1]), len(actions))
        headings = tuple(map(cap, (f"{_possessive(self._names[0])} choice", *actions[1], *actions[0])))
        if len(actions) == 2:
            return self._key + blank % tuple(chain(*cells)) % headings
        count = len(actions[2])
        layers = [f"If {self.does(2, at)}:{blank % tuple(chain(*cells[at::count])) % headings}" for at in range(count)]
        return f"{self._key}\n\n{''.join(layers)}"
