"""Options for an input's amount, as shares of what the whole cost would buy. No option is above that whole."""

from collections import defaultdict
from fractions import Fraction
from itertools import combinations, pairwise

from autosteer.element import Rng, nearest, require

from ..micro._reals import ln, power, to_figures
from ..micro._rungs import Lure

# The rungs, in twentieths of the top one. All are round shares, so that the key's doesn't stand out.
_SHAPES = [
    (*lower, 20)
    for lower in combinations(range(5, 20), 3)
    if all(1.15 < high / low <= 1.6 for low, high in pairwise((*lower, 20)))
]
# The top rung as a percentage of the whole, and the key's rung. The whole is never the key, so the ladders that stop
# short of it favor their top rung.
_REACHING = [(100, place) for place in (0, 1, 2) * 7]
_SHORT = [(top, place) for top in (80, 85, 90) for place in (0, 0, 1, 1, 2, 2, 3, 3, 3)]

_LADDERS: dict[int, list[tuple[tuple[int, ...], int, bool]]] = defaultdict(list)
for _top, _place in _REACHING + _SHORT:
    for _shape in _SHAPES:
        _LADDERS[round(_top * _shape[_place] / 100)].append((_shape, _place, _top == 100))
_TWENTIETHS = [share for share, ladders in _LADDERS.items() for _ in ladders]


def drawn_share(rng: Rng) -> Fraction:
    """A share for the key, drawn so that the shape of its ladder says nothing of its place."""
    return Fraction(rng.choice(_TWENTIETHS), 20)


def up_to(key: Fraction, whole: Lure, slip: str, rng: Rng) -> list[tuple[str, Fraction]]:
    share = key / whole.value
    twentieths = nearest(_LADDERS, 20 * share)[0]
    shape, place, reaches = rng.choice(_LADDERS[twentieths])
    # Rounded inputs move the share a little, and every rung moves with it.
    stretch = ln(share) / ln(Fraction(twentieths, 20))
    values = [key * power(Fraction(rung, shape[place]), stretch) for rung in shape]
    offered = [(slip, to_figures(value, 3)) for value in values[:place] + values[place + 1 :]]
    if reaches:
        return [*offered[:-1], (whole.mistake, Fraction(whole.value))]
    require(values[-1] < 0.96 * whole.value, "the top rung is nearly the whole")
    return offered
