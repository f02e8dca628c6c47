"""Procedures for cutting a strip. Each row of values is one person's, section by section. Lengths are in sections."""

from collections.abc import Sequence
from fractions import Fraction
from typing import NamedTuple

from autosteer.element import only, require

Values = Sequence[Sequence[int]]


class Piece(NamedTuple):
    taker: int
    start: Fraction
    end: Fraction


def cut_and_choose(values: Values, cutter: int) -> list[Piece]:
    """The cutter halves the strip by their own values. Redraws if the chooser is indifferent."""
    chooser, start, end = 1 - cutter, Fraction(0), Fraction(len(values[0]))
    cut, choosers_half = mark(values[cutter], start, 2), mark(values[chooser], start, 2)
    require(choosers_half != cut, "the chooser is indifferent")
    first, second = (chooser, cutter) if choosers_half < cut else (cutter, chooser)
    return [Piece(first, start, cut), Piece(second, cut, end)]


def moving_knife(values: Values) -> list[Piece]:
    """Each of n people calls at 1/n of the whole, and the last gets the rest. Redraws if two call at once."""
    waiting, start, pieces = list(range(len(values))), Fraction(0), []
    while len(waiting) > 1:
        marks = {person: mark(values[person], start, len(values)) for person in waiting}
        cut = min(marks.values())
        caller = only(person for person in waiting if marks[person] == cut)
        pieces.append(Piece(caller, start, cut))
        waiting.remove(caller)
        start = cut
    return [*pieces, Piece(waiting[0], start, Fraction(len(values[0])))]


def mark(row: Sequence[int], start: Fraction, shares: int) -> Fraction:
    """Where a piece from `start` is worth 1/`shares` of the whole. Every section has a positive value."""
    section, passed = divmod(start, 1)
    wanted = Fraction(sum(row), shares) + passed * row[section]  # counted from the start of the section
    while wanted > row[section]:
        wanted -= row[section]
        section += 1
    return section + wanted / row[section]
