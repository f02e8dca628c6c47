"""Beliefs about values, and the table of a mechanism that turns two reports into a quantity and a payment."""

from collections.abc import Sequence
from functools import lru_cache

from autosteer.wording.numbers import money
from autosteer.wording.phrases import count, listing
from autosteer.wording.tables import headed

Grid = Sequence[Sequence[int]]
_counted = lru_cache(maxsize=1024)(count)


def with_chances(values: Sequence[int], percentages: Sequence[int]) -> str:
    pairs = zip(values, percentages, strict=True)
    return listing([f"{money(value)} with probability {percentage}%" for value, percentage in pairs])


def schedule_table(
    values: Sequence[int], rival_values: Sequence[int], quantities: Grid, payments: Grid, who: Sequence[str], unit: str
) -> str:
    """`who` names the participant whose reports are the rows, then the one whose reports are the columns."""
    lines = []
    for value, amounts, bills in zip(values, quantities, payments, strict=True):
        cells = [f"{_counted(units, unit)} for {money(paid)}" for units, paid in zip(amounts, bills, strict=True)]
        lines.append(f"| {money(value)} | {' | '.join(cells)} |")
    return headed((f"{who[0]} reports", *[f"{who[1]} reports {money(value)}" for value in rival_values]), lines)
