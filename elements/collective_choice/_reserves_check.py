"""The second route to the best sale, which follows who buys and what they pay."""

from collections.abc import Sequence
from fractions import Fraction
from functools import cache
from itertools import combinations
from math import prod

Chances = Sequence[Sequence[int]]  # in percent, by bidder, then value


def expected_receipts(
    values: Sequence[int], chances: Chances, fallback: int, reserves: Sequence[int], posted: bool
) -> Fraction:
    """Adds one bidder at a time to the distribution of the leading bid and the price. Reserves are in dollars."""
    outcomes = {(0, fallback): 1}
    for row, reserve in zip(chances, reserves, strict=True):
        bids = [(value, chance) for value, chance in zip(values, row, strict=True) if value >= reserve]
        before = outcomes
        outcomes = {state: weight * (100 - sum(chance for _, chance in bids)) for state, weight in before.items()}
        for (leading, price), weight in before.items():
            for bid, chance in bids:
                offer = reserve if posted else bid
                state = (offer, max(leading, reserve)) if offer > leading else (leading, max(price, offer))
                outcomes[state] = outcomes.get(state, 0) + weight * chance
    return Fraction(sum(price * weight for (_, price), weight in outcomes.items()), 100 ** len(chances))


def best_personal_reserves(values: Sequence[int], chances: Chances, fallback: int) -> list[int]:
    """From the top value down, tries every set of the remaining bidders as those who have it for their reserve."""

    @cache
    def absent(place: int, bidders: frozenset[int]) -> int:
        return prod(100 - sum(chances[bidder][place:]) for bidder in bidders)

    @cache
    def best(place: int, bidders: frozenset[int]) -> tuple[int, frozenset[int]]:
        """The most from these bidders if no price can pass this value, times 100 for each; and whose reserve it is."""
        sure = values[place] * 100 ** len(bidders)
        if not place:
            return sure - absent(0, bidders) * (values[0] - fallback), bidders
        sets = (frozenset(each) for size in range(len(bidders) + 1) for each in combinations(bidders, size))
        chosen = min(sets, key=lambda held: absent(place, held) * forgone(place, bidders - held))
        return sure - absent(place, chosen) * forgone(place, bidders - chosen), chosen

    @cache
    def forgone(place: int, bidders: frozenset[int]) -> int:
        """How far short of this value they leave the price if their reserves are lower: it takes two to reach it."""
        everything = 100 ** len(bidders)
        alone = sum(sum(chances[bidder][place:]) * absent(place, bidders - {bidder}) for bidder in bidders)
        contested = everything - absent(place, bidders) - alone
        earned = best(place - 1, bidders)[0] + contested * (values[place] - values[place - 1])
        return int(values[place] * everything - earned)

    reserves: dict[int, int] = {}
    left = frozenset(range(len(chances)))
    for place in reversed(range(len(values))):
        _, chosen = best(place, left)
        reserves |= dict.fromkeys(chosen, values[place])
        left -= chosen
    return [reserves[bidder] for bidder in range(len(chances))]
