"""People take turns picking items: the subgame-perfect picks, and those of less careful pickers."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from fractions import Fraction
from functools import cached_property
from itertools import permutations

import numpy as np

from autosteer.element import Exact

Picks = tuple[int, ...]  # an item for each turn
_OUT_OF_REACH = 2**62


@dataclass(frozen=True)
class Draft:
    values: tuple[tuple[int, ...], ...]  # by picker, then item; a picker's values all differ
    order: tuple[int, ...]  # a picker for each turn, until no item is left
    asked: int  # a picker
    by_lot: bool = False  # whether a lot decides which picker has each place in `order`

    @cached_property
    def games(self) -> list["Draft"]:
        """Those that may be played, all equally likely."""
        if not self.by_lot:
            return [self]
        lines = permutations(range(len(self.values)))
        return [Draft(self.values, tuple(line[place] for place in self.order), self.asked) for line in lines]

    @property
    def items(self) -> frozenset[int]:
        return frozenset(range(len(self.order)))

    @cached_property
    def rankings(self) -> list[list[int]]:
        return [sorted(self.items, key=row.__getitem__, reverse=True) for row in self.values]

    @cached_property
    def equilibrium(self) -> Picks:
        return foreseeing_picks(self)

    def totals(self, picks: Picks) -> list[int]:
        totals = [0] * len(self.values)
        for picker, item in zip(self.order, picks, strict=True):
            totals[picker] += self.values[picker][item]
        return totals

    def mean_totals(self, play: Callable[["Draft"], Picks] = lambda game: game.equilibrium) -> list[Exact]:
        by_picker = zip(*(game.totals(play(game)) for game in self.games), strict=True)
        return [Fraction(sum(totals), len(totals)) if self.by_lot else totals[0] for totals in by_picker]


def foreseeing_picks(draft: Draft) -> Picks:
    """Backward induction over all sets of remaining items, the smallest first. A set is a bit mask."""
    count, values = len(draft.order), np.array(draft.values)
    sizes = np.indices((2,) * count, np.int8).sum(axis=0).ravel()
    gains, taken = np.zeros((len(sizes), len(values)), int), np.zeros(len(sizes), int)
    for size, picker in enumerate(reversed(draft.order), 1):
        sets, liked = np.flatnonzero(sizes == size), np.array(draft.rankings[picker])
        rests = sets[:, None] ^ 1 << liked
        totals = np.where(rests < sets[:, None], gains[rests, picker] + values[picker, liked], -_OUT_OF_REACH)
        taken[sets] = liked[totals.argmax(axis=1)]  # the first of equals, which is liked best
        gains[sets] = gains[sets ^ 1 << taken[sets]]
        gains[sets, picker] = totals.max(axis=1)
    return picks_by(draft, lambda _, gone: int(taken[len(taken) - 1 - sum(1 << item for item in gone)]))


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


def popular_picks(draft: Draft) -> Picks:
    return tuple(sorted(draft.items, key=lambda item: (-sum(row[item] for row in draft.values), item)))


def _left(ranking: Sequence[int], gone: Picks) -> list[int]:
    return [item for item in ranking if item not in gone]
