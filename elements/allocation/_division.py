"""Fair division with additive values, given by person and then by item or by section of a strip."""

from collections.abc import Sequence
from fractions import Fraction

Values = Sequence[Sequence[int]]
# A piece's taker, and where it ends as a numerator and a denominator. Whole numbers are much quicker than fractions.
Stop = tuple[int, int, int]


def take_turns(values: Values, turns: Sequence[int]) -> list[int]:
    """The item picked at each turn, when everyone takes the best one left."""
    left, picks = list(range(len(values[0]))), []
    for person in turns:
        picks.append(max(left, key=values[person].__getitem__))
        left.remove(picks[-1])
    return picks


def bundle_values(values: Values, owners: Sequence[int]) -> list[list[int]]:
    """What each person's bundle is worth, by valuer and then by owner."""
    worth = [[0] * len(values) for _ in values]
    for totals, row in zip(worth, values, strict=True):
        for value, owner in zip(row, owners, strict=True):
            totals[owner] += value
    return worth


def guarantee(values: Values, owners: Sequence[int]) -> str:
    worth = bundle_values(values, owners)
    if all(row[person] == max(row) for person, row in enumerate(worth)):
        return "envy_free"
    return "proportional" if all(row[p] * len(row) >= sum(row) for p, row in enumerate(worth)) else "neither"


def _reach(row: Sequence[int], numerator: int, denominator: int, shares: int) -> tuple[int, int]:
    """Where a piece from this point is worth 1/`shares` of the whole, as a numerator and a denominator.

    Sections have length 1 and positive, even value.
    """
    # In units of 1/scale of a point.
    section, passed = divmod(numerator, denominator)
    scale = denominator * shares
    left = sum(row) * denominator + passed * row[section] * shares
    while left > row[section] * scale:
        left -= row[section] * scale
        section += 1
    return section * row[section] * scale + left, row[section] * scale


def cutting_stops(values: Values, cutter: int) -> tuple[list[Stop], bool]:
    """The stops of `cut_and_choose`, and whether the chooser is indifferent."""
    top, bottom = _reach(values[cutter], 0, 1, 2)
    numerator, denominator = _reach(values[1 - cutter], 0, 1, 2)
    later = numerator * bottom - top * denominator
    first = 1 - cutter if later < 0 else cutter
    return [(first, top, bottom), (1 - first, len(values[0]), 1)], later == 0


def knife_stops(values: Values) -> tuple[list[Stop], bool]:
    """The stops of `moving_knife`, and whether two people ever call at once."""
    people = len(values)
    waiting, stops, ever_tied = list(range(people)), [], False
    start, scale = 0, 1
    while len(waiting) > 1:
        caller, top, bottom, tied = -1, 1, 0, False  # 1/0 lies beyond every call
        for person in waiting:
            numerator, denominator = _reach(values[person], start, scale, people)
            later = numerator * bottom - top * denominator
            if later < 0:
                caller, top, bottom, tied = person, numerator, denominator, False
            elif later == 0:
                tied = True
        stops.append((caller, top, bottom))
        waiting.remove(caller)
        start, scale, ever_tied = top, bottom, ever_tied or tied
    return [*stops, (waiting[0], len(values[0]), 1)], ever_tied


def piece_lengths(stops: Sequence[Stop], section_length: int) -> dict[int, Fraction]:
    """By taker, in the order of the pieces."""
    lengths, start, scale = {}, 0, 1
    for person, top, bottom in stops:
        lengths[person] = Fraction((top * scale - start * bottom) * section_length, bottom * scale)
        start, scale = top, bottom
    return lengths


def _pieces(stops: Sequence[Stop]) -> list[tuple[int, Fraction, Fraction]]:
    ends = [Fraction(0), *[Fraction(top, bottom) for _, top, bottom in stops]]
    return [(stop[0], ends[place], ends[place + 1]) for place, stop in enumerate(stops)]


def cut_and_choose(values: Values, cutter: int) -> list[tuple[int, Fraction, Fraction]]:
    """Each piece's taker, start and end. The cutter halves the strip's value; an indifferent chooser takes the end."""
    return _pieces(cutting_stops(values, cutter)[0])


def moving_knife(values: Values) -> list[tuple[int, Fraction, Fraction]]:
    """Each piece's taker, start and end. People call at 1/n of the whole; a tie goes to the one listed first."""
    return _pieces(knife_stops(values)[0])
