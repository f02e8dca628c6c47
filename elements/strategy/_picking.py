"""People take turns picking items: the subgame-perfect picks, and those of less careful pickers."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from fractions import Fraction
from functools import cache, cached_property
from itertools import permutations

from autosteer.element import Exact

Picks = tuple[int, ...]  # an item for each turn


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


def foreseeing_picks(draft: Draft, considered: int | None = None) -> Picks:
    """Backward induction. With `considered`, each picker weighs only so many of the items that they like best."""

    @cache
    def play(left: frozenset[int]) -> tuple[tuple[int, ...], Picks]:
        """What each picker gains from here on, and the picks."""
        if not left:
            return (0,) * len(draft.values), ()
        later = draft.order[-len(left) :]
        picker, turns = later[0], later.count(later[0])
        values, liked = draft.values[picker], [item for item in draft.rankings[picker] if item in left]
        best_others = sum(values[item] for item in liked[: turns - 1])
        best = None
        for place, item in enumerate(liked[:considered]):
            # Even with the best of the other items, this one and all that are liked less could do no better.
            if best and best_others + values[liked[max(place, turns - 1)]] <= best[0][picker]:
                break
            gains, picks = play(left - {item})
            if not best or gains[picker] + values[item] > best[0][picker]:
                best = (*gains[:picker], gains[picker] + values[item], *gains[picker + 1 :]), (item, *picks)
        assert best
        return best

    return play(draft.items)[1]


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
