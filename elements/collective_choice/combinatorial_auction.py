from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property
from math import gcd
from typing import Any

from autosteer.element import AnswerElement, Brief, Heuristic, Level, Redraw, Rng, require

from .._siblings import other_steps, require_told_apart
from ._best_first import best_first
from ._packing import NOBODY, Bid, Packing, contenders, greedy, total

_FURTHEST_STEP = 3  # of `other_steps`
_LAST_ROUND_LEVEL = 3  # up to which bids are multiples of ten of the story's steps


@dataclass(frozen=True)
class Auction:
    bids: tuple[Bid, ...]  # a bidder may win any number of them

    @cached_property
    def bidders(self) -> list[int]:
        return sorted({bid.bidder for bid in self.bids})

    @cached_property
    def unit(self) -> int:
        return gcd(*(bid.amount for bid in self.bids))

    @cached_property
    def packings(self) -> dict[int, list[Packing]]:
        """Without each bidder, best first: those that could be the best if one bid were a few units off."""
        ranked = sorted(contenders(self.bids, _FURTHEST_STEP * self.unit), key=lambda each: (-total(each), each))
        return {
            absent: [packing for packing in ranked if all(bid.bidder != absent for bid in packing)]
            for absent in (NOBODY, *self.bidders)
        }

    @property
    def accepted(self) -> Packing:
        return self.packings[NOBODY][0]

    def revenue(self, misread: Bid | None = None, by: int = 0) -> int:
        """Each bidder pays its accepted bids, less what its presence adds to the best total."""
        best = {
            absent: max(total(packing) + by * (misread in packing) for packing in packings)
            for absent, packings in self.packings.items()
        }
        return best[NOBODY] - sum(best[NOBODY] - best[bidder] for bidder in self.bidders)


def pay_the_next_bid(problem: Auction) -> int:
    """Charges for each accepted bid the next highest bid of a rival on any of its items."""

    def next_bid(won: Bid) -> int:
        rivals = (bid for bid in problem.bids if bid.bidder != won.bidder and bid.amount <= won.amount)
        return max((bid.amount for bid in rivals if not set(bid.items).isdisjoint(won.items)), default=0)

    return sum(map(next_bid, problem.accepted))


def greedy_packing(problem: Auction) -> int:
    """Applies the payment rule to packings that take bids in order of their amount per item."""
    best = total(greedy(problem.bids))
    without = (total(greedy(bid for bid in problem.bids if bid.bidder != absent)) for absent in problem.bidders)
    return best - sum(best - each for each in without)


def pay_as_bid(problem: Auction) -> int:
    """Adds up the accepted bids."""
    return total(problem.accepted)


_HEURISTICS = pay_the_next_bid, greedy_packing, pay_as_bid


def _level(items: int, bidders: int, bids: int, smallest: int, largest: int) -> Level:
    description = f"{items} items, and {bids} bids by {bidders} bidders on bundles of {smallest} to {largest}."
    return Level(description, items=items, bidders=bidders, bids=bids, smallest=smallest, largest=largest)


class CombinatorialAuction(AnswerElement[Auction]):
    """Find the revenue of a Vickrey-Clarke-Groves auction with bids on bundles of items."""

    title = "Combinatorial Auction"
    module = "advanced/3.2"
    published = False
    prerequisites = ("constrained_optimization", "auctions_risk")
    types = {"default": "The sum of the VCG payments, where a bidder may win several bundles that don't overlap."}
    level_growth = 3
    levels = (
        _level(3, 3, 5, 1, 2),
        _level(4, 3, 8, 1, 3),
        _level(7, 4, 15, 2, 3),
        _level(10, 4, 28, 2, 4),
        _level(14, 5, 45, 2, 4),
        _level(18, 6, 60, 3, 5),
        _level(22, 7, 91, 3, 5),
        _level(26, 8, 128, 3, 5),
        _level(30, 8, 168, 3, 5),
    )
    mistakes = {"bid_misread": "Works with a slightly higher or lower amount for a losing bid that sets a payment."}

    def draw(self, rng: Rng, brief: Brief) -> Auction:
        """Bids are nearly proportional to the size of the bundle, so that bounds rule out little."""
        sizes, (low, high, step) = brief.sizes, map(int, brief.ranges["item"])
        step *= 10 if brief.level <= _LAST_ROUND_LEVEL else 1
        items = range(1, sizes["items"] + 1)
        amounts: dict[tuple[int, ...], int] = {}
        while len(amounts) < sizes["bids"]:
            size = rng.between(sizes["smallest"], sizes["largest"])
            amounts[tuple(sorted(rng.sample(items, size)))] = rng.between(size * low, size * high, step)
        require(set().union(*amounts) == set(items), "nobody wants an item")
        dealt = enumerate(rng.shuffled(list(amounts)))
        problem = Auction(tuple(sorted(Bid(turn % sizes["bidders"], each, amounts[each]) for turn, each in dealt)))
        best, *others = problem.packings[NOBODY]
        require(all(total(other) < total(best) for other in others), "two packings are best")
        require(len({bid.bidder for bid in best}) > 1, "one bidder wins everything")
        return problem

    def solve(self, problem: Auction) -> int:
        """One branch and bound finds the best packing, and the best without each bidder."""
        return problem.revenue()

    def check(self, problem: Auction) -> int:
        """Lists allocations from the best down, and charges each winner by the first one that leaves it out."""
        allocations = best_first(problem.bids)
        accepted, revenue = next(allocations), 0
        uncharged = {bid.bidder for bid in accepted}
        while uncharged:
            allocation = next(allocations)
            for winner in uncharged - {bid.bidder for bid in allocation}:
                revenue += sum(bid.amount for bid in allocation)
                revenue -= sum(bid.amount for bid in accepted if bid.bidder != winner)
                uncharged.remove(winner)
        return revenue

    def distractors(self, problem: Auction, rng: Rng) -> list[tuple[str, int]]:
        key, steps = problem.revenue(), other_steps(rng)
        replacing = {bid for packings in problem.packings.values() for bid in packings[0]} - set(problem.accepted)
        for bid in rng.shuffled(sorted(replacing)):
            others = [problem.revenue(bid, problem.unit * step) for step in steps]
            if len({key, *others}) > len(steps):
                require_told_apart([key, *others], [heuristic(problem) for heuristic in _HEURISTICS])
                return [("bid_misread", revenue) for revenue in others]
        raise Redraw("no losing bid moves the revenue at every step")

    def heuristics(self, type: str, level: int) -> Sequence[Heuristic[Auction]]:
        return _HEURISTICS

    def view(self, problem: Auction, part: int) -> Mapping[str, Any]:
        rows = [(bidder, [bid for bid in problem.bids if bid.bidder == bidder]) for bidder in problem.bidders]
        return {"rows": rows, "size": max(item for bid in problem.bids for item in bid.items)}

    def workings(self, problem: Auction) -> Mapping[str, Any]:
        winners = []
        for bidder in sorted({bid.bidder for bid in problem.accepted}):
            won = sorted(bid for bid in problem.accepted if bid.bidder == bidder)
            winners.append((bidder, won, total(problem.packings[bidder][0]), total(problem.accepted) - total(won)))
        return {"best": total(problem.accepted), "winners": winners}
