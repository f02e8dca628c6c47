"""The cost of linking each group of towns to a source, and a town's Shapley share of it."""

from dataclasses import dataclass
from fractions import Fraction
from functools import cached_property
from math import comb

import numpy as np
from numpy.typing import NDArray

SOURCE = 0
_NEVER = 2**62  # as the cost of a link


@dataclass(frozen=True)
class Network:
    costs: tuple[tuple[int, ...], ...]  # for each town from 1, of its link to the source and to each earlier town
    asked: int  # a town
    relays: bool = False  # whether a group's links may pass through other towns

    @property
    def towns(self) -> range:
        return range(1, len(self.costs) + 1)

    @cached_property
    def links(self) -> list[list[int]]:
        places = range(len(self.costs) + 1)
        return [[self.costs[max(a, b) - 1][min(a, b)] if a != b else 0 for b in places] for a in places]

    @cached_property
    def group_costs(self) -> NDArray[np.int64]:
        """With an axis for each town, which is out of the group at 0 and in it at 1."""
        costs = self._tree_costs()
        if self.relays:
            # A group builds the tree of a larger one where that is cheaper.
            for axis in range(costs.ndim):
                costs = np.minimum(costs, costs.take([1], axis))
        return costs

    def _tree_costs(self) -> NDArray[np.int64]:
        """Prim's method, for all groups at once."""
        shape, links = (2,) * len(self.towns), np.array(self.links)
        waiting = np.indices(shape, bool).reshape(len(shape), -1).T.copy()
        groups, costs = np.arange(len(waiting)), np.zeros(len(waiting), np.int64)
        offers = np.where(waiting, links[SOURCE, 1:], _NEVER)
        for _ in self.towns:
            nearest = offers.argmin(axis=1)
            costs += offers[groups, nearest] * waiting[groups, nearest]
            waiting[groups, nearest] = False
            offers = np.where(waiting, np.minimum(offers, links[1:, 1:][nearest]), _NEVER)
        return costs.reshape(shape)

    def cost(self, *towns: int) -> int:
        return int(self.group_costs[tuple(int(town in towns) for town in self.towns)])

    @cached_property
    def added_by_size(self) -> list[Fraction]:
        """The mean cost that the asked town adds to a group of each size."""
        added = np.diff(self.group_costs, axis=self.asked - 1)
        sizes, others = np.indices(added.shape).sum(axis=0), len(self.towns) - 1
        return [Fraction(int(added[sizes == size].sum()), comb(others, size)) for size in range(others + 1)]

    @property
    def share(self) -> Fraction:
        return sum(self.added_by_size) / Fraction(len(self.towns))
