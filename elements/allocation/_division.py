"""Goods to be divided, and what the shares are worth."""

from collections.abc import Sequence
from dataclasses import dataclass
from fractions import Fraction
from functools import cached_property

from ._cutting import Piece, cut_and_choose, moving_knife

Table = tuple[tuple[int, ...], ...]  # by person, and then by item or section


@dataclass(frozen=True)
class Draft:
    items: tuple[str, ...]
    values: Table
    turns: tuple[int, ...]
    holder: int
    valuer: int

    @property
    def worth(self) -> list[list[int]]:
        picks = take_turns(self.values, self.turns)
        return bundle_values(self.values, [self.turns[picks.index(item)] for item in range(len(picks))])


@dataclass(frozen=True)
class Allocation:
    items: tuple[str, ...]
    values: Table
    owners: tuple[int, ...]


@dataclass(frozen=True)
class Strip:
    values: Table
    length: int  # of a section
    asked: int
    cutter: int | None  # in cut-and-choose; the moving knife has none

    @cached_property  # without it, cutting questions take a fifth longer
    def pieces(self) -> list[Piece]:
        return moving_knife(self.values) if self.cutter is None else cut_and_choose(self.values, self.cutter)

    def lengths(self, pieces: Sequence[Piece]) -> dict[int, Fraction]:
        return {taker: (end - start) * self.length for taker, start, end in pieces}


Division = Draft | Allocation | Strip


def take_turns(values: Table, turns: Sequence[int]) -> list[int]:
    """The item picked at each turn, when everyone takes the best one left."""
    left, picks = list(range(len(values[0]))), []
    for person in turns:
        picks.append(max(left, key=lambda item: values[person][item]))
        left.remove(picks[-1])
    return picks


def bundle_values(values: Table, owners: Sequence[int]) -> list[list[int]]:
    """What each person's bundle is worth, by valuer and then by owner."""
    worth = [[0] * len(values) for _ in values]
    for totals, row in zip(worth, values, strict=True):
        for value, owner in zip(row, owners, strict=True):
            totals[owner] += value
    return worth


def guarantee(values: Table, owners: Sequence[int]) -> str:
    worth = bundle_values(values, owners)
    if all(row[person] == max(row) for person, row in enumerate(worth)):
        return "envy_free"
    return "proportional" if all(row[p] * len(row) >= sum(row) for p, row in enumerate(worth)) else "neither"
