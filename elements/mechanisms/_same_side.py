"""Offers mistakes that always err in one direction, without giving away the key's rank among the options."""

from collections.abc import Sequence
from fractions import Fraction
from typing import TypeVar

from autosteer.element import Rng, require

Ratio = tuple[int, int]
N = TypeVar("N", int, Fraction)


def swap_in(key: N, siblings: Sequence[tuple[str, N]], mistake: str, value: N) -> list[tuple[str, N]]:
    """The mistake replaces the nearest sibling on its own side of the key, if there is one."""
    offered = list(siblings)
    same_side = [place for place, (_, sibling) in enumerate(offered) if (sibling > key) == (value > key)]
    if same_side:
        offered[min(same_side, key=lambda place: abs(offered[place][1] - value))] = mistake, value
    return offered


def around(rng: Rng, key: Ratio, pool: Sequence[tuple[str, Ratio]]) -> list[tuple[str, Fraction]]:
    """Three of these positive values, 1% apart. With the key they make a run, in which it has a random place.

    Of two values that are too close, the earlier is kept.
    """
    middle = key[0] / key[1]
    ladder: list[tuple[float, str, Ratio]] = []
    sizes, lower = [middle], 0
    for name, value in pool:
        size = value[0] / value[1]
        for other in sizes:
            if abs(size - other) <= size / 100:
                break
        else:
            sizes.append(size)
            ladder.append((size, name, value))
            lower += size < middle
    require(3 <= lower <= len(ladder) - 3, "too few mistakes lie on one side of the key")
    start = lower - rng.below(4)
    return [(name, Fraction(*value)) for _, name, value in sorted(ladder)[start : start + 3]]
