"""Fair division with additive values, given by person and then by item or by section of a strip."""

from collections.abc import Sequence
from fractions import Fraction

Values = Sequence[Sequence[int]]


def take_turns(values: Values, turns: Sequence[int]) -> list[int]:
    """The item picked at each turn, when everyone takes the best one left."""
    left, picks = list(range(len(values[0]))), []
    for person in turns:
        picks.append(max(left, key=values[person].__getitem__))
        left.remove(picks[-1])
    return picks


def bundle_values(values: Values, owners: Sequence[int]) -> list[list[int]]:
    """What each person's bundle is worth, by valuer and then by owner."""
    people = range(len(values))
    return [[sum(v for v, owner in zip(row, owners, strict=True) if owner == p) for p in people] for row in values]


def guarantee(values: Values, owners: Sequence[int]) -> str:
    worth = bundle_values(values, owners)
    if all(row[person] == max(row) for person, row in enumerate(worth)):
        return "envy_free"
    return "proportional" if all(row[p] * len(row) >= sum(row) for p, row in enumerate(worth)) else "neither"


def reach(row: Sequence[int], start: Fraction, wanted: Fraction) -> Fraction:
    """Where a piece from `start` comes to be worth `wanted`. Sections have length 1 and positive, even value."""
    section = int(start)
    wanted += (start - section) * row[section]
    while wanted > row[section]:
        wanted -= row[section]
        section += 1
    return section + wanted / row[section]


def moving_knife(values: Values) -> list[tuple[int, Fraction, Fraction]]:
    """Each piece's taker, start and end. People call at 1/n of the whole; a tie goes to the one listed first."""
    waiting, start, pieces = list(range(len(values))), Fraction(0), []
    while len(waiting) > 1:
        end, caller = min((reach(values[p], start, Fraction(sum(values[p]), len(values))), p) for p in waiting)
        pieces.append((caller, start, end))
        waiting.remove(caller)
        start = end
    return [*pieces, (waiting[0], start, Fraction(len(values[0])))]
