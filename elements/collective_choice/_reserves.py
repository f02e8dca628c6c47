"""Second-price auctions in which bids below their own reserves are removed before the rest are ranked.

A reserve is a place in the list of values: one between two values admits the same bids as the higher, for less.
"""

from dataclasses import dataclass
from fractions import Fraction
from functools import cache, cached_property
from itertools import accumulate, combinations

PERCENT = 100
Reserves = tuple[int, ...]  # by bidder


@cache
def _groups(bidders: int) -> list[list[tuple[int, int]]]:
    """Every group, smallest first, as its members, each with the place in this list of the group without them."""
    groups = [group for size in range(bidders + 1) for group in combinations(range(bidders), size)]
    place = {group: index for index, group in enumerate(groups)}
    return [[(member, place[group[:at] + group[at + 1 :]]) for at, member in enumerate(group)] for group in groups]


@dataclass(frozen=True)
class Market:
    values: tuple[int, ...]  # rising
    chances: tuple[tuple[int, ...], ...]  # in percent, by bidder, then value; otherwise the bidder has no interest
    fallback: int  # what the seller gets without a sale, which is less than any value

    @cached_property
    def below(self) -> list[list[int]]:
        """By bidder, then value, the percent chance of falling short of it."""
        return [list(accumulate(row[:-1], initial=PERCENT - sum(row))) for row in self.chances]

    @cached_property
    def rises(self) -> list[int]:
        return [high - low for low, high in zip((self.fallback, *self.values), self.values, strict=False)]

    def revenue(self, reserves: Reserves) -> Fraction:
        """The price falls short of a value if no valid bid reaches it, or just one does and has a lower reserve."""
        shortfall = 0
        for place, rise in enumerate(self.rises):
            none, lone = 1, 0
            for below, reserve in zip(self.below, reserves, strict=True):
                if reserve < place:
                    none, lone = none * below[place], lone * below[place] + none * (PERCENT - below[place])
                else:
                    none, lone = none * below[reserve], lone * below[reserve]
            shortfall += rise * (none + lone)
        return self.values[-1] - Fraction(shortfall, PERCENT ** len(reserves))

    @cached_property
    def best_reserves(self) -> Reserves:
        """For each value in turn and each group, finds the least expected shortfall of the price from that value.

        Either a member's reserve is that value, and a shortfall needs their absence, or every reserve is lower.
        """
        groups = _groups(len(self.chances))
        shortfalls: list[int] = []
        choices = []
        for place, rise in enumerate(self.rises):
            below = [row[place] for row in self.below]
            lower, shortfalls = shortfalls, [self.values[place] - self.fallback]
            none, lone = [1], [0]
            chosen: list[tuple[int, int] | None] = [None]
            for index, group in enumerate(groups[1:], 1):
                member, rest = group[0]
                none.append(none[rest] * below[member])
                lone.append(lone[rest] * below[member] + none[rest] * (PERCENT - below[member]))
                raised = [below[member] * shortfalls[rest] for member, rest in group]
                least = min(raised)
                if place and (kept := lower[index] + rise * (none[index] + lone[index])) < least:
                    shortfalls.append(kept)
                    chosen.append(None)
                else:
                    shortfalls.append(least)
                    chosen.append(group[raised.index(least)])
            choices.append(chosen)
        reserves, left = [0] * len(self.chances), len(groups) - 1
        for place in reversed(range(len(self.values))):
            while choice := choices[place][left]:
                member, left = choice
                reserves[member] = place
        return tuple(reserves)

    def common_reserves(self) -> list[Reserves]:
        return [(place,) * len(self.chances) for place in range(len(self.values))]

    def monopoly_reserves(self) -> Reserves:
        """The price that would be best for each bidder alone."""
        gains = (
            [(value - self.fallback) * (PERCENT - short) for value, short in zip(self.values, below, strict=True)]
            for below in self.below
        )
        return tuple(row.index(max(row)) for row in gains)

    def improved(self, reserves: Reserves, swapping: bool = False) -> Reserves:
        """Resets one reserve at a time, and perhaps swaps two, until no such change pays."""
        revenue, bidders = cache(self.revenue), range(len(reserves))
        while True:
            before = reserves
            for bidder in bidders:
                resets = (_changed(reserves, {bidder: place}) for place in range(len(self.values)))
                reserves = max(reserves, *resets, key=revenue)
            if swapping and reserves == before:
                for one, other in combinations(bidders, 2):
                    swapped = _changed(reserves, {one: reserves[other], other: reserves[one]})
                    reserves = max(reserves, swapped, key=revenue)
            if reserves == before:
                return reserves


def _changed(reserves: Reserves, changes: dict[int, int]) -> Reserves:
    return tuple(changes.get(bidder, reserve) for bidder, reserve in enumerate(reserves))
