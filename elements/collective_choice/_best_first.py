"""The second route to a combinatorial auction's allocations."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from heapq import heappop, heappush

from ._packing import Bid, Packing


def best_first(bids: Sequence[Bid]) -> Iterator[Packing]:
    """Every set of bids that share no item, from the highest total down, by uniform-cost search.

    Items are settled in a fixed order, the least wanted first, and a set of items is a bit mask in that order. A path
    costs what its items fetch less than they would at a rate that beats every bid.
    """
    demand = Counter(item for bid in bids for item in bid.items)
    bit = {item: 1 << place for place, item in enumerate(sorted(demand, key=demand.__getitem__))}
    rate = max(bid.amount // len(bid.items) + 1 for bid in bids)
    starting_at = defaultdict(list)
    for bid in bids:
        bits = [bit[item] for item in bid.items]
        starting_at[min(bits)].append((sum(bits), rate * len(bits) - bid.amount, bid))
    queue: list[tuple[int, int, Packing]] = [(0, sum(bit.values()), ())]
    while queue:
        cost, left, taken = heappop(queue)
        if not left:
            yield taken
            continue
        first = left & -left
        heappush(queue, (cost + rate, left - first, taken))
        for bundle, loss, bid in starting_at[first]:
            if bundle & left == bundle:
                heappush(queue, (cost + loss, left - bundle, (*taken, bid)))
