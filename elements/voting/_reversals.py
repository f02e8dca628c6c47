"""Rankings looked up by the pairs that they reverse, so that a filler can draw one without rejection."""

from collections.abc import Callable
from functools import cache
from itertools import combinations, permutations
from operator import itemgetter
from typing import Any

import numpy as np
from numpy.typing import NDArray

from ._model import Ranking

Pair = tuple[int, int]
Arranger = Callable[[Ranking], Ranking]  # applies a ranking to the alternatives' labels


@cache
def _reversals(size: int) -> tuple[list[Pair], NDArray[Any], NDArray[Any]]:
    """The pairs, every ranking's `Arranger`, and for each a bit for each pair that it puts in descending order."""
    pairs, rankings = list(combinations(range(size), 2)), list(permutations(range(size)))
    bits = {(b, a): 1 << place for place, (a, b) in enumerate(pairs)}
    patterns = [sum([bits.get(pair, 0) for pair in combinations(ranking, 2)]) for ranking in rankings]
    return pairs, np.array([itemgetter(*ranking) for ranking in rankings]), np.array(patterns)


@cache  # there are about 2,000 masks
def rankings_reversing(size: int, mask: int) -> dict[int, list[Arranger]]:
    """The rankings that put none, just one or all of the masked pairs in descending order, by those pairs' bits."""
    _, rankings, patterns = _reversals(size)
    masked, bits = patterns & mask, [1 << place for place in range(mask.bit_length()) if mask >> place & 1]
    return {pattern: rankings[masked == pattern].tolist() for pattern in (0, *bits, mask)}


def pairs_by_bit(size: int) -> list[Pair]:
    return _reversals(size)[0]
