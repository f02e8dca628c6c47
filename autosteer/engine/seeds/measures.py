"""What a guesser can tell about each option of a draw: its shape, and how it stands to what the rules of thumb pick."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import astuple, is_dataclass
from enum import Enum
from fractions import Fraction
from itertools import pairwise
from typing import Any

# By name, a number for each option.
Measures = dict[str, list[float]]

_PICKED_BY, _PLACES_ABOVE = "picked by ", "places above "


def measures_of(values: Sequence[Any], picks: Mapping[str, list[float]], story: int) -> Measures:
    """`picks` has each rule's chance of taking each option."""
    measures: Measures = {f"story {story}": [1] * len(values)}
    decided = {name: shares for name, shares in picks.items() if min(shares) == 0}
    measures |= {_PICKED_BY + name: [share > 0 for share in shares] for name, shares in decided.items()}
    measures[f"{_PICKED_BY}how many"] = [
        sum(shares[at] > 0 for shares in decided.values()) for at in range(len(values))
    ]
    if not all(type(value) in (int, Fraction) for value in values):
        return measures | _likeness([list(_parts(value)) for value in values])
    measures |= _spacing(list(map(float, values)))
    for name, shares in decided.items():
        picked = measures["rank"][shares.index(max(shares))]
        measures[_PLACES_ABOVE + name] = [rank - picked for rank in measures["rank"]]
    return measures


def needs_rules(measure: str) -> bool:
    return measure.startswith((_PICKED_BY, _PLACES_ABOVE))


def _spacing(numbers: Sequence[float]) -> Measures:
    ordered = sorted(numbers)
    ranks = list(map(ordered.index, numbers))
    spread = ordered[-1] - ordered[0] or 1
    gaps = [0, *((high - low) / spread for low, high in pairwise(ordered)), 0]
    return {
        "value": list(numbers),
        "rank": [*ranks],
        "gap below": [gaps[rank] for rank in ranks],
        "gap above": [gaps[rank + 1] for rank in ranks],
        "place in the spread": [(number - ordered[0]) / spread for number in numbers],
        "relative spread": [spread / (max(map(abs, numbers)) or 1)] * len(numbers),
    }


def _likeness(options: Sequence[list[Any]]) -> Measures:
    """Of options that are names, kinds or several numbers."""
    measures: Measures = {
        "parts": [len(parts) for parts in options],
        "total": [float(sum(part for part in parts if type(part) in (int, Fraction))) for parts in options],
        "parts in common": [
            sum(mine == theirs for other in options for mine, theirs in zip(parts, other, strict=False)) - len(parts)
            for parts in options
        ],
    }
    for place, parts in enumerate(options):
        measures.setdefault(f"is {', '.join(map(str, parts))}", [0] * len(options))[place] = 1
    return measures


def _parts(value: Any) -> Iterator[Any]:
    if is_dataclass(value) and not isinstance(value, type):
        value = astuple(value)
    if isinstance(value, set | frozenset):
        value = sorted(value, key=str)
    if isinstance(value, tuple | list):
        yield from (part for item in value for part in _parts(item))
    elif isinstance(value, Enum):
        yield value.name
    elif isinstance(value, int | Fraction | str | None):
        yield value
