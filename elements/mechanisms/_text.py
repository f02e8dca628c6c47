"""The table of a schedule."""

from collections.abc import Sequence

from autosteer.element import count, money, table

from ._model import Schedule


def schedule_table(schedule: Schedule, rival_values: Sequence[int], who: Sequence[str], unit: str) -> str:
    """`who` names the participant whose reports are the rows, then the one whose reports are the columns."""
    header = [f"{who[0]} reports", *(f"{who[1]} reports {money(value)}" for value in rival_values)]
    rows = []
    for value, quantities, payments in zip(schedule.values, schedule.quantities, schedule.payments, strict=True):
        terms = [f"{count(units, unit)} for {money(paid)}" for units, paid in zip(quantities, payments, strict=True)]
        rows.append([money(value), *terms])
    return table(header, rows)
