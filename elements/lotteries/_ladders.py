"""Options on an even ladder that leads away from the answer of someone who goes by the mean.

Worked slips, such as swapped probabilities, would be more natural, but their uneven gaps give the key away.
"""

from collections.abc import Sequence
from fractions import Fraction

from autosteer.element import Rng

# Each pair is the key's rung and the first of the four rungs on offer. Going by the mean gives rung 0.
Ladders = Sequence[tuple[int, int]]
RUNG = 0.04  # as a share of rung 0, give or take an eighth


def is_on_rung(share: float, rung: int) -> bool:
    """Whether a key that is this share away from rung 0 stands on the rung."""
    return abs(share / RUNG / rung - 1) < 0.12


def other_rungs(rng: Rng, ladders: Ladders, share: Fraction) -> tuple[int, list[int]]:
    """The rung of a key that is this share away from rung 0, and the three rungs to offer beside it."""
    key_rung = round(abs(share) / RUNG)
    first = rng.choice([first for rung, first in ladders if rung == key_rung])
    return key_rung, [rung for rung in range(first, first + 4) if rung != key_rung]
