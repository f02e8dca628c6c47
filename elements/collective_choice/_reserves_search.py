"""Local search over personal reserves, which is how a reader who needs no proof would look for the best."""

import numpy as np

from ._reserves import PERCENT, Market, Reserves

_DECIMALS = 6  # of a dollar, so that the last bits of a float never choose between equal moves


class Search:
    """At each value, the chance of a shortfall is a product over bidders, times one plus a sum of their odds.

    A move changes one factor and one term, so all pairs of moves can be valued at once. Every bidder must have some
    chance of no interest, or their odds are infinite.
    """

    def __init__(self, market: Market) -> None:
        below = np.array(market.below) / PERCENT
        places = np.arange(len(market.values))
        self.rises = np.array(market.rises)
        # Both are by bidder, then reserve, then value.
        self.absent = below[:, np.maximum.outer(places, places)]
        self.odds = (1 / below - 1)[:, None, :] * np.less.outer(places, places)
        self.movers, self.targets = np.nonzero(np.array(market.chances))
        self.clashes = np.equal.outer(self.movers, self.movers)

    def improved(self, start: Reserves, pairs: bool) -> Reserves:
        """Makes the best change to one reserve, or to any one or two, until none pays."""
        reserves, bidders = np.array(start), np.arange(len(start))
        while True:
            absent, odds = self.absent[bidders, reserves], self.odds[bidders, reserves]
            weights, total = self.rises * absent.prod(axis=0), 1 + odds.sum(axis=0)
            factors = self.absent[self.movers, self.targets] / absent[self.movers]
            terms = self.odds[self.movers, self.targets] - odds[self.movers]
            shortfalls = (factors * (total + terms)) @ weights
            if pairs:
                halves = (weights * factors * (total / 2 + terms)) @ factors.T
                singles, shortfalls = shortfalls, np.where(self.clashes, np.inf, halves + halves.T)
                np.fill_diagonal(shortfalls, singles)
            gains = (weights @ total - shortfalls).round(_DECIMALS)
            if gains.max() <= 0:
                return tuple(reserves.tolist())
            for move in np.unravel_index(gains.argmax(), gains.shape):
                reserves[self.movers[move]] = self.targets[move]
