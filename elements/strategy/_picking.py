"""People take turns picking items: the subgame-perfect picks, and those of less careful pickers."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from fractions import Fraction
from functools import cache, cached_property
from itertools import permutations
from operator import add
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

Picks = tuple[int, ...]  # an item for each turn
_OUT_OF_REACH = 2**62


@dataclass(frozen=True)
class Draft:
    values: tuple[tuple[int, ...], ...]  # by picker, then item; a picker's values all differ
    order: tuple[int, ...]  # a picker for each turn, until no item is left
    asked: int  # a picker
    by_lot: bool = False  # whether the order of each round is drawn afresh, just before it

    @cached_property
    def rounds(self) -> list[list[tuple[int, ...]]]:
        """The orders that each may have, all equally likely."""
        size = len(self.values)
        given = (self.order[start : start + size] for start in range(0, len(self.order), size))
        return [list(permutations(line)) if self.by_lot else [line] for line in given]

    @property
    def items(self) -> frozenset[int]:
        return frozenset(range(len(self.order)))

    @cached_property
    def rankings(self) -> list[list[int]]:
        return [sorted(self.items, key=row.__getitem__, reverse=True) for row in self.values]

    @cached_property
    def solution(self) -> "Solution":
        return _solved(self)

    @property
    def equilibrium(self) -> Picks:
        """Where there is no lot."""
        return picks_by(self, lambda _, gone: int(self.solution.taken[-1 - sum(1 << item for item in gone)]))

    def totals(self, picks: Picks) -> list[int]:
        totals = [0] * len(self.values)
        for picker, item in zip(self.order, picks, strict=True):
            totals[picker] += self.values[picker][item]
        return totals


class Solution(NamedTuple):
    totals: list[Fraction]  # expected, of each picker
    by_opening: list[list[Fraction]]  # the same, for each order of the first round
    taken: NDArray[np.int64]  # from each set of remaining items


@cache  # level 4 solves about 19 games a question
def _sets_by_size(items: int) -> list[NDArray[np.intp]]:
    sizes = np.indices((2,) * items, np.int8).sum(axis=0).ravel()
    return [np.flatnonzero(sizes == size) for size in range(items + 1)]


def _solved(draft: Draft) -> Solution:
    """Backward induction over all sets of remaining items, the smallest first. A set is a bit mask.

    Gains are summed over a round's orders and not averaged, so they are whole numbers: `scale` times the true ones.
    """
    pickers, scale = len(draft.values), 1
    of_size = _sets_by_size(len(draft.order))
    gains, taken = np.zeros((2 ** len(draft.order), pickers), int), np.zeros(2 ** len(draft.order), int)
    for later, lines in enumerate(reversed(draft.rounds)):
        values, by_line = scale * np.array(draft.values), []
        for line in lines:
            for size, picker in enumerate(reversed(line), later * pickers + 1):
                sets, liked = of_size[size], np.array(draft.rankings[picker])
                rests = sets[:, None] ^ 1 << liked
                totals = np.where(rests < sets[:, None], gains[rests, picker] + values[picker, liked], -_OUT_OF_REACH)
                taken[sets] = liked[totals.argmax(axis=1)]  # the first of equals, which is liked best
                gains[sets] = gains[sets ^ 1 << taken[sets]]
                gains[sets, picker] = totals.max(axis=1)
            by_line.append(gains[sets])
        gains[sets], scale = sum(by_line), scale * len(lines)
    by_opening = [[Fraction(gain * len(lines), scale) for gain in each[0].tolist()] for each in by_line]
    return Solution([Fraction(gain, scale) for gain in gains[-1].tolist()], by_opening, taken)


def totals_by_rankings(draft: Draft, rankings: Sequence[Sequence[int]]) -> list[Fraction]:
    """The expected totals if each picker always takes the first item left in a ranking."""

    lots = len(draft.rounds[0])

    @cache
    def gains(left: frozenset[int], round: int) -> list[int]:
        """Summed over all outcomes of the lots to come."""
        summed = [0] * len(rankings)
        for line in draft.rounds[round] if left else ():
            rest = left
            for picker in line:
                item = next(item for item in rankings[picker] if item in rest)
                summed[picker] += lots ** (len(draft.rounds) - round - 1) * draft.values[picker][item]
                rest -= {item}
            summed = list(map(add, summed, gains(rest, round + 1)))
        return summed

    return [Fraction(gain, lots ** len(draft.rounds)) for gain in gains(draft.items, 0)]


def picks_by(draft: Draft, choose: Callable[[int, Picks], int], start: Picks = ()) -> Picks:
    """Plays on from the first picks. `choose` is told who picks and what has gone."""
    picks = start
    for picker in draft.order[len(start) :]:
        picks += (choose(picker, picks),)
    return picks


def sincere_picks(draft: Draft, start: Picks = ()) -> Picks:
    return picks_by(draft, lambda picker, gone: _left(draft.rankings[picker], gone)[0], start)


def wary_picks(draft: Draft) -> Picks:
    """Each pick is the best one if all later picks were sincere."""

    def choose(picker: int, gone: Picks) -> int:
        left = _left(draft.rankings[picker], gone)
        return max(left, key=lambda item: draft.totals(sincere_picks(draft, (*gone, item)))[picker])

    return picks_by(draft, choose)


def _left(ranking: Sequence[int], gone: Picks) -> list[int]:
    return [item for item in ranking if item not in gone]
