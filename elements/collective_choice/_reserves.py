"""Second-price auctions in which bids below their own reserves are removed before the rest are ranked.

A reserve is a place in the list of values: one between two values admits the same bids as the higher, for less. So a
personal reserve is one of the bidder's own values. Nor does shutting a bidder out beat asking for their highest.
"""

from dataclasses import dataclass
from fractions import Fraction
from functools import cached_property
from itertools import accumulate
from math import prod

import numpy as np

PERCENT = 100
Reserves = tuple[int, ...]  # by bidder
_ROUNDING = 1e-13  # relative, and more than floats gather on the way to one shortfall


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

    def unsold(self, reserves: Reserves) -> Fraction:
        absences = (below[reserve] for below, reserve in zip(self.below, reserves, strict=True))
        return Fraction(prod(absences), PERCENT ** len(reserves))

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
    def holders(self) -> list[list[int]]:
        """By value, the bidders who may have it."""
        return [[bidder for bidder, chance in enumerate(row) if chance] for row in zip(*self.chances, strict=True)]

    def _least_shortfalls(self) -> list[np.ndarray]:
        """By value, then group, the least expected shortfall of the price from that value, with no reserve above it.

        Either a member's reserve is that value, and a shortfall needs their absence, or every reserve is lower.
        A table has an axis for each bidder, on which 1 stands for a member.
        """
        table = np.full((2,) * len(self.chances), float(self.values[-1]))  # worse than any choice of reserves
        table.flat[0] = 0
        tables = []
        for place, rise in enumerate(self.rises):
            below = [row[place] / PERCENT for row in self.below]
            none = few = np.array(float(rise))  # times the chance that no member reaches the value, or fewer than two
            for chance in reversed(below):
                none, few = np.array([none, chance * none]), np.array([few, none + chance * (few - none)])
            table = table + few
            for bidder in self.holders[place]:
                sides = table.swapaxes(0, bidder)
                np.minimum(sides[1], below[bidder] * sides[0], out=sides[1])
            tables.append(table)
        return tables

    @cached_property
    def best_reserves(self) -> Reserves:
        """Retraces the least shortfall of the whole group. Floats only pick the plan: `revenue` values it exactly."""
        reserves, group = [0] * len(self.chances), (1,) * len(self.chances)
        for place, table in reversed(list(enumerate(self._least_shortfalls()))):
            for bidder in self.holders[place]:
                rest = (*group[:bidder], 0, *group[bidder + 1 :])
                raised = self.below[bidder][place] / PERCENT * table[rest]
                if group[bidder] and raised <= table[group] * (1 + _ROUNDING):
                    reserves[bidder], group = place, rest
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
