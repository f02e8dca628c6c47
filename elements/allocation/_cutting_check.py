"""Cutting a strip by inverting cumulative values: the second route to what `_cutting.py` finds.

Each row of values is one person's, section by section. Lengths are in sections.
"""

from collections.abc import Sequence
from fractions import Fraction
from itertools import accumulate


def length_by_cut_and_choose(values: Sequence[tuple[int, ...]], cutter: int, person: int) -> Fraction:
    cut = _point_worth(values[cutter], Fraction(sum(values[cutter]), 2))
    chooser = values[1 - cutter]
    chooses_first = 2 * worth_up_to(chooser, cut) > sum(chooser)
    return cut if chooses_first != (person == cutter) else len(chooser) - cut


def length_by_moving_knife(values: Sequence[tuple[int, ...]], person: int) -> Fraction:
    waiting, knife = set(range(len(values))), Fraction(0)
    while len(waiting) > 1:
        marks = {
            p: _point_worth(values[p], worth_up_to(values[p], knife) + Fraction(sum(values[p]), len(values)))
            for p in waiting
        }
        caller, *tied = [p for p in waiting if marks[p] == min(marks.values())]
        if tied:
            raise ValueError("two people call at once")
        if caller == person:
            return marks[caller] - knife
        waiting, knife = waiting - {caller}, marks[caller]
    return len(values[0]) - knife


def _clamped(share: Fraction) -> Fraction:
    return min(max(share, Fraction(0)), Fraction(1))


def worth_up_to(row: tuple[int, ...], point: Fraction) -> Fraction:
    return sum((_clamped(point - section) * value for section, value in enumerate(row)), Fraction(0))


def _point_worth(row: tuple[int, ...], target: Fraction) -> Fraction:
    """The inverse of `worth_up_to`."""
    return sum((_clamped((target - upto + v) / v) for v, upto in zip(row, accumulate(row), strict=True)), Fraction(0))
