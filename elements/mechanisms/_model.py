"""Finite direct mechanisms with payments: incentives, participation and the budget.

Types and reports are indices. Probabilities are whole percentages, so that sums stay whole.
"""

from collections.abc import Sequence
from dataclasses import dataclass
from fractions import Fraction
from functools import cached_property
from itertools import chain
from operator import mul, sub
from typing import NamedTuple

Grid = tuple[tuple[int, ...], ...]
SCALE = 100 * 100  # makes a mean over two independent percentages whole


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
    def loss_table(self) -> list[list[tuple[int, ...]]]:
        """All `losses`, by true value and report."""
        types, rivals = len(self.values), len(self.payments[0])
        # One pass over all cells is much quicker than one for each row.
        cells = list(zip(chain(*self.quantities), chain(*self.payments), strict=True))
        table = []
        for truth, value in enumerate(self.values):
            payoffs = [value * units - paid for units, paid in cells]
            losses = map(sub, payoffs[truth * rivals : (truth + 1) * rivals] * types, payoffs)
            table.append(list(zip(*[losses] * rivals, strict=True)))
        return table

    def losses(self, truth: int, report: int) -> list[int]:
        """What the report costs compared with the truth, against each report of the rival."""
        return list(self.loss_table[truth][report])

    def profitable_lies(self) -> list[Lie]:
        """Truth is a weakly dominant strategy if there are none."""
        return [
            Lie(truth, report, rival)
            for truth, rows in enumerate(self.loss_table)
            for report, losses in enumerate(rows)
            for rival, loss in enumerate(losses)
            if loss < 0
        ]

    def encouraged(self, report: int, raised: bool) -> list[tuple[int, int]]:
        """The misreports that gain when all payments for a report are raised, or else cut."""
        return [(report, other) if raised else (other, report) for other in range(len(self.values)) if other != report]

    def invited_losses(self, report: int, raised: bool) -> list[tuple[int, ...]]:
        """The `losses` of each `encouraged` misreport."""
        losses = self.loss_table[report].copy() if raised else [rows[report] for rows in self.loss_table]
        del losses[report]
        return losses

    def dominant_margin(self, report: int, raised: bool) -> int:
        """How far all payments for a report can move before truth stops being dominant."""
        return min(chain(*self.invited_losses(report, raised)))

    @cached_property
    def dominant_margins(self) -> list[tuple[int, int]]:
        """For each report, the `dominant_margin` of a cut and of an increase."""
        least = [list(map(min, rows)) for rows in self.loss_table]
        margins = []
        for report, column in enumerate(list(zip(*least, strict=True))):
            del least[report][report]
            margins.append((min(column[:report] + column[report + 1 :]), min(least[report])))
        return margins

    def bayesian_cents(self, report: int, raised: bool, beliefs: Grid) -> int:
        """How far all payments for a report can move before truth stops being a best reply to truth.

        `beliefs` gives each type's percentages for the truthful rival's types.
        """
        cents = []
        for other in range(len(self.values)):
            if other != report:
                truth, lie = (report, other) if raised else (other, report)
                cents.append(sum(map(mul, self.loss_table[truth][lie], beliefs[truth])))
        return min(cents)


class Stages(NamedTuple):
    """The least that joining gains a participant over staying out, by what it knows when it decides."""

    ex_post: Fraction
    interim: Fraction
    ex_ante: Fraction


def scaled_gains(gains: Sequence[Sequence[int]], own: Sequence[int], rival: Sequence[int]) -> tuple[int, int, int]:
    """`SCALE` times each of the `participation_gains`."""
    by_type = [sum(map(mul, row, rival)) for row in gains]
    return SCALE * min(chain(*gains)), 100 * min(by_type), sum(map(mul, by_type, own))


def participation_gains(gains: Sequence[Sequence[int]], own: Sequence[int], rival: Sequence[int]) -> Stages:
    """`gains` run by own type, then by the rival's. The two types are independent, with these percentages."""
    return Stages(*[Fraction(gain, SCALE) for gain in scaled_gains(gains, own, rival)])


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
