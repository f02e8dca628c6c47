"""Offers mistakes that always err in one direction, without giving away the key's rank among the options."""

from collections.abc import Sequence
from fractions import Fraction
from typing import TypeVar

N = TypeVar("N", int, Fraction)


def swap_in(key: N, siblings: Sequence[tuple[str, N]], mistake: str, value: N) -> list[tuple[str, N]]:
    """The mistake replaces the nearest sibling on its own side of the key, if there is one."""
    offered = list(siblings)
    same_side = [place for place, (_, sibling) in enumerate(offered) if (sibling > key) == (value > key)]
    if same_side:
        offered[min(same_side, key=lambda place: abs(offered[place][1] - value))] = mistake, value
    return offered
