"""Offers mistakes that always err in one direction, without giving away the key's rank among the options."""

from collections.abc import Sequence
from fractions import Fraction
from typing import TypeVar

from autosteer.element import Rng, require

N = TypeVar("N", int, Fraction)


def swap_in(key: N, siblings: Sequence[tuple[str, N]], mistake: str, value: N) -> list[tuple[str, N]]:
    """The mistake replaces the nearest sibling on its own side of the key, if there is one."""
    offered = list(siblings)
    same_side = [place for place, (_, sibling) in enumerate(offered) if (sibling > key) == (value > key)]
    if same_side:
        offered[min(same_side, key=lambda place: abs(offered[place][1] - value))] = mistake, value
    return offered


def around(rng: Rng, key: N, pool: Sequence[tuple[str, N]], classic: str) -> list[tuple[str, N]]:
    """Three of these positive values, 1% apart. With the key they make a run, in which it has a random place."""
    middle = key.numerator / key.denominator
    ladder: list[tuple[str, N]] = []
    sizes = [middle]
    for name, value in sorted(pool, key=lambda entry: entry[0] != classic):
        size = value.numerator / value.denominator
        if min([abs(size - other) for other in sizes]) > size / 100:
            sizes.append(size)
            ladder.append((name, value))
    ladder = [entry for _, entry in sorted(zip(sizes[1:], ladder, strict=True))]
    lower = sum([size < middle for size in sizes])
    require(3 <= lower <= len(ladder) - 3, "too few mistakes lie on one side of the key")
    start = lower - rng.below(4)
    return ladder[start : start + 3]
