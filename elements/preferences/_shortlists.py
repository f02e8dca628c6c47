"""Lists of alternatives. Those that every part of a pairwise question repeats are cached."""

from collections.abc import Iterable, Sequence
from functools import lru_cache

from autosteer.element import a, cap, listing, number, table, word

from ..lotteries._text import dollars


@lru_cache(maxsize=16)
def attribute_table(names: tuple[str, ...], attributes: tuple[tuple[int, ...], ...], *header: str) -> str:
    """Headings beyond the last attribute are left out."""
    rows = [f"| {cap(name)} | {' | '.join(map(number, row))} |" for name, row in zip(names, attributes, strict=True)]
    return "\n".join([_heading(header[: len(attributes[0]) + 1]), *rows])


@lru_cache(maxsize=256)
def _heading(header: tuple[str, ...]) -> str:
    return table(header, ()).strip()


def brand_rows(
    names: Sequence[str], shown: Iterable[int], costs: Sequence[Sequence[int]], features: Sequence[Sequence[int]]
) -> str:
    """A table row for each of the brands shown. `costs` and `features` are by column, then brand."""
    rows = []
    for brand in shown:
        row = f"| {names[brand]} |"
        for column in costs:
            row += f" {dollars(column[brand])} |"
        for column in features:
            row += f" {number(column[brand])} |"
        rows.append(row)
    return "\n".join(rows)


def holding(amounts: Sequence[int], goods: Sequence[Sequence[str]]) -> str:
    """A lamp, two rugs and $40. `amounts` are of the two `goods`, each a singular and a plural, and of money."""
    items = []
    for amount, (one, several) in zip(amounts, goods, strict=False):
        if amount:
            items.append(a(one) if amount == 1 else f"{word(amount)} {several}")
    if amounts[2]:
        items.append(dollars(amounts[2]))
    return listing(items)


def long_shot_rows(names: Sequence[str], lotteries: Iterable[Sequence[tuple[int, int]]]) -> str:
    """A table row for each lottery, with its one prize and the chance of it."""
    pairs = zip(names, lotteries, strict=True)
    return "\n".join([f"| {name} | {dollars(prize)} | {chance}% |" for name, ((prize, chance), _) in pairs])


def preference_list(names: Iterable[str], statements: Iterable[tuple[int, int, bool]], offer: str) -> str:
    """A list item for each strict preference or indifference. `offer` has a slot for the name."""
    offers = list(map(offer.format, names))
    items = [
        f"- <He> strictly <prefers> {offers[left]} to {offers[right]}."
        if strict
        else f"- <He> <is> indifferent between {offers[left]} and {offers[right]}."
        for left, right, strict in statements
    ]
    return "\n".join(items)


@lru_cache(maxsize=16)
def lottery_list(
    names: tuple[str, ...], lotteries: tuple[tuple[tuple[int, int], ...], ...], offer: str, pays: str
) -> str:
    """A list item for each lottery of prizes and percentages. `offer` has a slot for the name."""
    items = []
    for name, branches in zip(names, lotteries, strict=True):
        outcomes = [
            f"{dollars(prize) if prize else 'nothing'} with probability {chance}%" for prize, chance in branches
        ]
        items.append(f"- {cap(offer.format(name))} {pays} {listing(outcomes)}.")
    return "\n".join(items)


def stage_list(names: Sequence[str], stages: Sequence[tuple[int, int, int]], offer: str) -> str:
    """A list item for each two-stage offer: a lottery, its chance and the other lottery. They have the last names."""
    items = []
    for place, (named, chance, other) in enumerate(stages, -len(stages)):
        items.append(
            f"- {cap(offer.format(names[place]))} leads to {offer.format(names[named])} with probability {chance}%, "
            f"and otherwise to {offer.format(names[other])}."
        )
    return "\n".join(items)
