"""Beliefs about values, and the tables of mechanisms that turn reports into quantities and payments."""

from collections.abc import Sequence
from functools import lru_cache

from autosteer.element import cap, count, listing, money

Grid = Sequence[Sequence[int]]
# Amounts and quantities come from short ranges, so the same ones recur.
_dollars = lru_cache(maxsize=8192)(money)
_counted = lru_cache(maxsize=1024)(count)


def _table(corner: str, prefix: str, headings: Sequence[str], body: str) -> str:
    """As `tables.table`, for headings that seldom recur. Each follows `prefix`; each row follows a line break."""
    between = f" | {prefix}"
    return f"\n\n| {corner}{between}{between.join(headings)} |\n| --- |{' --- |' * len(headings)}{body}\n\n"


def amounts(values: Sequence[int], conjunction: str) -> str:
    return listing(map(_dollars, values), conjunction)


def with_chances(values: Sequence[int], percentages: Sequence[int]) -> str:
    return listing(map(_with_chance, values, percentages))


@lru_cache(maxsize=4096)
def _with_chance(value: int, percentage: int) -> str:
    return f"{money(value)} with probability {percentage}%"


def schedule_table(
    values: Sequence[int], rival_values: Sequence[int], quantities: Grid, payments: Grid, who: Sequence[str], unit: str
) -> str:
    """`who` names the participant whose reports are the rows, then the one whose reports are the columns."""
    body = ""
    for report, value in enumerate(values):
        body += f"\n| {_dollars(value)} |"
        bills = payments[report]
        for rival, units in enumerate(quantities[report]):
            body += f" {_counted(units, unit)} for {_dollars(bills[rival])} |"
    return _table(f"{cap(who[0])} reports", f"{cap(who[1])} reports ", [*map(_dollars, rival_values)], body)


def charge_table(values: Grid, charges: Sequence[Grid], names: Sequence[str]) -> str:
    """Both parties' charges for each pair of values. A party's `charges` run by its own value, then the other's."""
    first, second = charges
    body = ""
    for row, value in enumerate(values[0]):
        body += f"\n| {_dollars(value)} |"
        for column, charge in enumerate(first[row]):
            body += f" ({_dollars(charge)}, {_dollars(second[column][row])}) |"
    return _table(f"{cap(names[0])}'s value", f"{cap(names[1])}'s value is ", [*map(_dollars, values[1])], body)


def ledger_table(chances: Sequence[int], costs: Sequence[int], payments: Grid, people: Sequence[str]) -> str:
    """For each case, its chance, its cost and what each person pays or receives."""
    body = ""
    for case, row in enumerate(payments):
        body += f"\n| {case + 1} | {chances[case]}% | {_dollars(costs[case])} |"
        for paid in row:
            body += f" Pays {_dollars(paid)} |" if paid > 0 else f" Receives {_dollars(-paid)} |"
    return _table("Case", "", ["Probability", "Cost", *people], body)


def vote_table(values: Grid, member: str, choices: Sequence[str], people: Sequence[str]) -> str:
    """What each alternative is worth to each person. Spare `choices` go unused."""
    body = ""
    for voter, row in enumerate(values):
        body += f"\n| {people[voter]} | {' | '.join(map(_dollars, row))} |"
    return _table(cap(member), "", [*map(cap, choices[: len(values[0])])], body)
