"""What an organizer collects and pays out: case by case, or under a Clarke tax."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple

from ._model import Grid


@dataclass(frozen=True)
class Ledger:
    chances: tuple[int, ...]  # percentages, by case
    costs: tuple[int, ...]
    payments: Grid  # to the organizer, by case and then participant

    @property
    def balances(self) -> list[int]:
        return [sum(row) - cost for row, cost in zip(self.payments, self.costs, strict=True)]


@dataclass(frozen=True)
class ClarkeVote:
    values: Grid  # by participant, then alternative
    cost: int


class Pivot(NamedTuple):
    choice_without: int  # the alternative that is best for the others
    tax: int


def clarke(values: Sequence[Sequence[int]]) -> tuple[int, list[Pivot]]:
    """The alternative with the highest total, and what that choice costs the others of each participant."""
    totals = [sum(column) for column in zip(*values, strict=True)]
    chosen = totals.index(max(totals))
    pivots = []
    for own in values:
        others = [total - value for total, value in zip(totals, own, strict=True)]
        tax = max(others) - others[chosen]
        pivots.append(Pivot(others.index(max(others)) if tax else chosen, tax))
    return chosen, pivots


def clarke_taxes(values: Grid) -> list[int]:
    _, pivots = clarke(values)
    return [pivot.tax for pivot in pivots]
