"""Winner determination: the best sets of bids that share no item."""

from collections import Counter
from collections.abc import Iterable, Sequence
from itertools import chain
from typing import NamedTuple


class Bid(NamedTuple):
    bidder: int
    items: tuple[int, ...]  # numbered from 1, in order
    amount: int


class _Use(NamedTuple):
    """Some items go to a bid, or one stays unsold."""

    shortfall: int  # of what they fetch, below their ceilings
    items: frozenset[int]
    bids: tuple[Bid, ...]


Packing = tuple[Bid, ...]
NOBODY = -1  # as the bidder who is left out


def total(bids: Iterable[Bid]) -> int:
    return sum(bid.amount for bid in bids)


def greedy(bids: Iterable[Bid]) -> Packing:
    """Takes each bid that still fits, from the highest amount per item down."""
    sold: set[int] = set()
    taken = []
    for bid in sorted(bids, key=lambda bid: -bid.amount / len(bid.items)):
        if sold.isdisjoint(bid.items):
            sold.update(bid.items)
            taken.append(bid)
    return tuple(taken)


def ceilings(bids: Sequence[Bid]) -> dict[int, int]:
    """A price for each item, such that no bid exceeds the prices of its items and no price could be lower."""
    wanted = sorted({item for bid in bids for item in bid.items})
    bids_on = {item: [bid for bid in bids if item in bid.items] for item in wanted}
    prices = {item: max(-(-bid.amount // len(bid.items)) for bid in bids_on[item]) for item in wanted}
    for item in wanted:
        room = min(sum(prices[each] for each in bid.items) - bid.amount for bid in bids_on[item])
        prices[item] = max(0, prices[item] - room)
    return prices


def contenders(bids: Sequence[Bid], margin: int) -> list[Packing]:
    """Every packing within the margin of the best, or of the best without some bidder, by branch and bound."""
    prices = ceilings(bids)
    uses = [_Use(sum(prices[item] for item in bid.items) - bid.amount, frozenset(bid.items), (bid,)) for bid in bids]
    uses += [_Use(price, frozenset([item]), ()) for item, price in prices.items()]
    least = dict.fromkeys([NOBODY, *(bid.bidder for bid in bids)], sum(prices.values()))  # shortfall without each
    found: list[tuple[int, set[int], Packing]] = []

    def extend(taken: Packing, absent: set[int], shortfall: int, free: frozenset[int], fitting: list[_Use]) -> None:
        if not free:
            found.append((shortfall, absent, taken))
            least.update({bidder: min(least[bidder], shortfall) for bidder in absent})
            return
        ways = Counter(chain.from_iterable(use.items for use in fitting))
        if len(ways) < len(free):
            return
        scarcest = min(ways, key=ways.__getitem__)
        for use in fitting:
            if scarcest in use.items:
                still_absent = absent.difference(bid.bidder for bid in use.bids)
                room = max(map(least.__getitem__, still_absent)) + margin - shortfall - use.shortfall
                if room >= 0:
                    rest = [each for each in fitting if each.shortfall <= room and use.items.isdisjoint(each.items)]
                    extend(taken + use.bids, still_absent, shortfall + use.shortfall, free - use.items, rest)

    extend((), set(least), 0, frozenset(prices), sorted(uses, key=lambda use: use.shortfall))
    return [taken for shortfall, absent, taken in found if any(shortfall <= least[each] + margin for each in absent)]
