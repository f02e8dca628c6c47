"""Beliefs about values, and the table of a mechanism that turns two reports into a quantity and a payment."""

from collections.abc import Sequence

from autosteer.wording.numbers import money
from autosteer.wording.phrases import count, listing
from autosteer.wording.tables import table

Grid = Sequence[Sequence[int]]


def with_chances(values: Sequence[int], percentages: Sequence[int]) -> str:
    pairs = zip(values, percentages, strict=True)
    return listing([f"{money(value)} with probability {percentage}%" for value, percentage in pairs])


def schedule_table(
    values: Sequence[int], rival_values: Sequence[int], quantities: Grid, payments: Grid, who: Sequence[str], unit: str
) -> str:
    """`who` names the participant whose reports are the rows, then the one whose reports are the columns."""
    rows = [
        [
            money(value),
            " | ".join([f"{count(units, unit)} for {money(paid)}" for units, paid in zip(amounts, bills, strict=True)]),
        ]
        for value, amounts, bills in zip(values, quantities, payments, strict=True)
    ]
    return table([f"{who[0]} reports", *[f"{who[1]} reports {money(value)}" for value in rival_values]], rows)
