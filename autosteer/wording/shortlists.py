"""Lists of alternatives. They are cached, as every part of a pairwise question repeats them."""

from functools import lru_cache

from autosteer.wording.numbers import money
from autosteer.wording.phrases import cap, listing
from autosteer.wording.tables import table


@lru_cache(maxsize=16)
def attribute_table(names: tuple[str, ...], attributes: tuple[tuple[int, ...], ...], *header: str) -> str:
    """Headings beyond the last attribute are left out."""
    rows: list[list[str | int]] = [[name, *row] for name, row in zip(names, attributes, strict=True)]
    return table(header[: len(rows[0])], rows)


@lru_cache(maxsize=16)
def lottery_list(
    names: tuple[str, ...], lotteries: tuple[tuple[tuple[int, int], ...], ...], offer: str, pays: str
) -> str:
    """A list item for each lottery of prizes and percentages. `offer` has a slot for the name."""
    items = []
    for name, branches in zip(names, lotteries, strict=True):
        outcomes = [f"{money(prize) if prize else 'nothing'} with probability {chance}%" for prize, chance in branches]
        items.append(f"- {cap(offer.format(name))} {pays} {listing(outcomes)}.")
    return "\n".join(items)
