"""One branch and bound for all the packings needed, which always settles the item with the fewest uses left.

The bound comes from the linear program's item prices, which are given free. A step is adding a bid to a packing, or
testing against the bound one that still fits. Seeing that two bundles overlap is free too.
"""

from collections import Counter

from scipy.optimize import linprog

from elements.collective_choice._packing import NOBODY
from elements.collective_choice.combinatorial_auction import Auction

Use = tuple[float, frozenset[int], int | None]  # the shortfall below the prices, the items and the bidder, if any


def counted(problem: Auction) -> tuple[int, int]:
    items = sorted({item for bid in problem.bids for item in bid.items})
    covers = [[-(item in bid.items) for item in items] for bid in problem.bids]
    program = linprog([1] * len(items), A_ub=covers, b_ub=[-bid.amount for bid in problem.bids])
    prices = dict(zip(items, program.x, strict=True))
    uses: list[Use] = [(price, frozenset([item]), None) for item, price in prices.items()]
    uses += [(sum(map(prices.__getitem__, on)) - amount, frozenset(on), who) for who, on, amount in problem.bids]
    least = dict.fromkeys([NOBODY, *problem.bidders], program.fun)
    steps = len(problem.bids)

    def extend(absent: set[int], shortfall: float, free: frozenset[int], fitting: list[Use]) -> None:
        nonlocal steps
        if not free:
            least.update({bidder: min(least[bidder], shortfall) for bidder in absent})
            return
        ways = Counter(item for _, on, _ in fitting for item in on)
        scarcest = min(sorted(free), key=ways.__getitem__)
        for short, on, who in (use for use in fitting if scarcest in use[1]):
            steps += 1
            room = max(least[bidder] for bidder in absent - {who}) - shortfall - short
            if room > 0:
                apart = [use for use in fitting if on.isdisjoint(use[1])]
                rest = [use for use in apart if use[0] < room]
                steps += min(len(rest) + 1, len(apart))  # they are sorted, so the first to fail ends the tests
                extend(absent - {who}, shortfall + short, free - on, rest)

    extend(set(least), 0, frozenset(items), sorted(uses, key=lambda use: use[0]))
    best = {absent: round(program.fun - shortfall) for absent, shortfall in least.items()}
    return best[NOBODY] - sum(best[NOBODY] - best[bidder] for bidder in problem.bidders), steps
