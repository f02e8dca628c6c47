"""Finite direct mechanisms with payments: incentives, participation and the budget.

Types and reports are indices. Probabilities are whole percentages, so that sums stay whole.
"""

from collections.abc import Sequence
from dataclasses import dataclass
from fractions import Fraction
from functools import cached_property
from operator import mul, sub
from typing import NamedTuple

Grid = tuple[tuple[int, ...], ...]


def expectation(amounts: Sequence[int], percentages: Sequence[int]) -> Fraction:
    return Fraction(sum(map(mul, amounts, percentages)), sum(percentages))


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
        value = self.values[truth]
        return [
            value * units - paid for units, paid in zip(self.quantities[report], self.payments[report], strict=True)
        ]

    @cached_property
    def _payoffs(self) -> list[list[list[int]]]:
        rows = [list(zip(*row, strict=True)) for row in zip(self.quantities, self.payments, strict=True)]
        return [[[value * units - paid for units, paid in row] for row in rows] for value in self.values]

    def losses(self, truth: int, report: int) -> list[int]:
        """What the report costs compared with the truth, against each report of the rival."""
        payoffs = self._payoffs[truth]
        return list(map(sub, payoffs[truth], payoffs[report]))

    def misreports(self) -> list[tuple[int, int]]:
        types = range(len(self.values))
        return [(truth, report) for truth in types for report in types if truth != report]

    def profitable_lies(self) -> list[Lie]:
        """Truth is a weakly dominant strategy if there are none."""
        return [
            Lie(truth, report, rival)
            for truth, report in self.misreports()
            if self.least_losses[truth][report] < 0
            for rival, loss in enumerate(self.losses(truth, report))
            if loss < 0
        ]

    def encouraged(self, report: int, raised: bool) -> list[tuple[int, int]]:
        """The misreports that gain when all payments for a report are raised, or else cut."""
        others = [other for other in range(len(self.values)) if other != report]
        return [(report, other) if raised else (other, report) for other in others]

    @cached_property
    def least_losses(self) -> list[list[int]]:
        """By true value and report, the loss against the rival's report that favors the lie most."""
        return [[min(map(sub, rows[truth], row)) for row in rows] for truth, rows in enumerate(self._payoffs)]

    def dominant_margin(self, report: int, raised: bool) -> int:
        """How far all payments for a report can move before truth stops being dominant."""
        least = self.least_losses[report] if raised else [row[report] for row in self.least_losses]
        return min(least[:report] + least[report + 1 :])

    def expected_loss(self, truth: int, report: int, beliefs: Grid) -> Fraction:
        """`beliefs` gives each type's percentages for the truthful rival's types."""
        return expectation(self.losses(truth, report), beliefs[truth])

    def bayesian_margin(self, report: int, raised: bool, beliefs: Grid) -> Fraction:
        """How far all payments for a report can move before truth stops being a best reply to truth."""
        return min([self.expected_loss(*pair, beliefs) for pair in self.encouraged(report, raised)])


class Stages(NamedTuple):
    """The least that joining gains a participant over staying out, by what it knows when it decides."""

    ex_post: Fraction
    interim: Fraction
    ex_ante: Fraction


def participation_gains(gains: Sequence[Sequence[int]], own: Sequence[int], rival: Sequence[int]) -> Stages:
    """`gains` run by own type, then by the rival's. The two types are independent, with these percentages."""
    by_type = [sum(map(mul, row, rival)) for row in gains]
    return Stages(
        Fraction(min(map(min, gains))), Fraction(min(by_type), 100), Fraction(sum(map(mul, by_type, own)), 100 * 100)
    )


class Pivot(NamedTuple):
    choice_without: int  # the alternative that is best for the others
    tax: int


def clarke_taxes(values: Sequence[Sequence[int]]) -> list[int]:
    """What the choice costs the others, for each participant. `values` run by participant."""
    totals = list(map(sum, zip(*values, strict=True)))
    best = max(totals)
    chosen = totals.index(best)
    return [max(map(sub, totals, own)) - best + own[chosen] for own in values]


def clarke(values: Sequence[Sequence[int]]) -> tuple[int, list[Pivot]]:
    """The alternative with the highest total, and each participant's tax with the reason for it."""
    totals = list(map(sum, zip(*values, strict=True)))
    chosen = totals.index(max(totals))
    pivots = []
    for own, tax in zip(values, clarke_taxes(values), strict=True):
        others = list(map(sub, totals, own))
        pivots.append(Pivot(others.index(max(others)) if tax else chosen, tax))
    return chosen, pivots
