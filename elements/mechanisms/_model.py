"""Finite direct mechanisms with payments. Types and reports are indices, and probabilities are percentages."""

from collections.abc import Sequence
from dataclasses import dataclass
from fractions import Fraction
from itertools import permutations
from operator import mul
from typing import NamedTuple

Grid = tuple[tuple[int, ...], ...]


def expectation(amounts: Sequence[int], percentages: Sequence[int]) -> Fraction:
    return Fraction(sum(map(mul, amounts, percentages)), 100)


class Lie(NamedTuple):
    truth: int
    report: int
    rival: int


@dataclass(frozen=True)
class Schedule:
    """A mechanism as one participant faces it. The grids run by own report, then by the rival's."""

    values: tuple[int, ...]  # of a unit, for each type
    quantities: Grid
    payments: Grid

    def payoffs(self, truth: int, report: int) -> list[int]:
        """Against each report of the rival."""
        terms = zip(self.quantities[report], self.payments[report], strict=True)
        return [self.values[truth] * units - paid for units, paid in terms]

    def losses(self, truth: int, report: int) -> list[int]:
        """What the report costs compared with the truth, against each report of the rival."""
        units, paid = self.quantities, self.payments
        return [
            self.values[truth] * (units[truth][rival] - units[report][rival]) - paid[truth][rival] + paid[report][rival]
            for rival in range(len(paid[truth]))
        ]

    def misreports(self) -> list[tuple[int, int]]:
        """Each type with each of its false reports."""
        return list(permutations(range(len(self.values)), 2))

    def profitable_lies(self) -> list[Lie]:
        """Truth is a weakly dominant strategy if there are none."""
        return [
            Lie(truth, report, rival)
            for truth, report in self.misreports()
            for rival, loss in enumerate(self.losses(truth, report))
            if loss < 0
        ]

    def encouraged(self, report: int, raised: bool) -> list[tuple[int, int]]:
        """The misreports that gain when all payments for a report are raised, or else cut."""
        return [(report, other) if raised else (other, report) for other in range(len(self.values)) if other != report]

    def margins_by_rival(self, report: int, raised: bool) -> list[int]:
        """How far all payments for a report can move before a lie pays, against each report of the rival."""
        losses = [self.losses(truth, lie) for truth, lie in self.encouraged(report, raised)]
        return [min(case) for case in zip(*losses, strict=True)]

    def dominant_margin(self, report: int, raised: bool) -> int:
        """How far they can move before truth stops being dominant."""
        return min(self.margins_by_rival(report, raised))


class Change(NamedTuple):
    report: int
    raised: bool


@dataclass(frozen=True)
class Allotment:
    schedule: Schedule
    rival_values: tuple[int, ...]
    change: Change | None  # None asks which lie pays


@dataclass(frozen=True)
class SymmetricMechanism:
    """Both participants face the same schedule and hold the same beliefs."""

    schedule: Schedule
    beliefs: Grid  # percentages for the rival's types: one row for all types, or a row for each
    # A true value alone asks for the best report, and with a report for its payoff. A report and a direction ask for
    # a margin. None of the three asks for the mechanism's class.
    truth: int | None = None
    report: int | None = None
    raised: bool | None = None

    @property
    def by_type(self) -> Grid:
        return self.beliefs * (len(self.schedule.values) // len(self.beliefs))
