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


def _reach(row: Sequence[int], start: Fraction, shares: int) -> tuple[int, int]:
    """Where a piece from `start` is worth 1/`shares` of the whole, as a numerator and a denominator.

    Sections have length 1 and positive, even value.
    """
    # Whole numbers, in units of 1/scale of a point, are much quicker than fractions.
    numerator, denominator = start.as_integer_ratio()
    section, passed = divmod(numerator, denominator)
    scale = denominator * shares
    left = sum(row) * denominator + passed * row[section] * shares
    while left > row[section] * scale:
        left -= row[section] * scale
        section += 1
    return section * row[section] * scale + left, row[section] * scale


def halfway(row: Sequence[int]) -> Fraction:
    return Fraction(*_reach(row, Fraction(0), 2))


def cut_and_choose(values: Values, cutter: int) -> list[tuple[int, Fraction, Fraction]]:
    """Each piece's taker, start and end. The cutter halves the strip's value; an indifferent chooser takes the end."""
    cut, chooser = halfway(values[cutter]), 1 - cutter
    first = chooser if halfway(values[chooser]) < cut else cutter
    return [(first, Fraction(0), cut), (1 - first, cut, Fraction(len(values[0])))]


def moving_knife(values: Values) -> list[tuple[int, Fraction, Fraction]]:
    """Each piece's taker, start and end. People call at 1/n of the whole; a tie goes to the one listed first."""
    waiting, start, pieces = list(range(len(values))), Fraction(0), []
    while len(waiting) > 1:
        caller, (top, bottom) = waiting[0], _reach(values[waiting[0]], start, len(values))
        for person in waiting[1:]:
            numerator, denominator = _reach(values[person], start, len(values))
            if numerator * bottom < top * denominator:
                caller, top, bottom = person, numerator, denominator
        end = Fraction(top, bottom)
        pieces.append((caller, start, end))
        waiting.remove(caller)
        start = end
    return [*pieces, (waiting[0], start, Fraction(len(values[0])))]
