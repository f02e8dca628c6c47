"""The second route to the best sale, which follows who buys and what they pay."""

from collections.abc import Sequence
from fractions import Fraction

import numpy as np

Chances = Sequence[Sequence[int]]  # in percent, by bidder, then value


def expected_receipts(
    values: Sequence[int], chances: Chances, fallback: int, reserves: Sequence[int], posted: bool
) -> Fraction:
    """Adds one bidder at a time to the distribution of the leading bid and the price. Reserves are in dollars."""
    outcomes = {(0, fallback): 1}
    for row, reserve in zip(chances, reserves, strict=True):
        bids = [(value, chance) for value, chance in zip(values, row, strict=True) if chance and value >= reserve]
        before = outcomes
        outcomes = {state: weight * (100 - sum(chance for _, chance in bids)) for state, weight in before.items()}
        for (leading, price), weight in before.items():
            for bid, chance in bids:
                offer = reserve if posted else bid
                state = (offer, max(leading, reserve)) if offer > leading else (leading, max(price, offer))
                outcomes[state] = outcomes.get(state, 0) + weight * chance
    return Fraction(sum(price * weight for (_, price), weight in outcomes.items()), 100 ** len(chances))


def _uncontested(reaching: Sequence[int], rise: int) -> np.ndarray:
    """By group, the rise times the chance that fewer than two members reach it, times 100 for each member."""
    nobody, at_most_one = np.array(rise, object), np.array(rise, object)
    for chance in reversed(reaching):
        at_most_one = np.array([at_most_one, at_most_one * (100 - chance) + nobody * chance], object)
        nobody = np.array([nobody, nobody * (100 - chance)], object)
    return at_most_one


def best_personal_reserves(values: Sequence[int], chances: Chances, fallback: int) -> list[int]:
    """In whole numbers: offers each value in turn to each bidder, and notes the groups that do better if it is taken.

    Arrays have an axis for each bidder, out or in. Groups start with every reserve at the lowest value.
    """
    forgone = np.array(values[0] - fallback, object)  # against a sure sale at the value, times 100 for each member
    for row in reversed(chances):
        forgone = np.array([forgone, forgone * (100 - sum(row))], object)
    offers = []
    for place in range(1, len(values)):
        reaching = [sum(row[place:]) for row in chances]
        forgone += _uncontested(reaching, values[place] - values[place - 1])
        for bidder, row in enumerate(chances):
            if row[place]:
                without, kept = forgone.take(0, bidder), forgone.take(1, bidder)
                raised = without * (100 - reaching[bidder])
                taken = raised < kept
                np.moveaxis(forgone, bidder, 0)[1] = np.where(taken, raised, kept)
                offers.append((bidder, values[place], taken))

    reserves, left = [values[0]] * len(chances), [1] * len(chances)
    for bidder, value, taken in reversed(offers):
        if left[bidder] and taken[(*left[:bidder], *left[bidder + 1 :])]:
            reserves[bidder], left[bidder] = value, 0
    return reserves
