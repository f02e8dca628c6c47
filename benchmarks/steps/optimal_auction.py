"""Tries each price or common reserve. Personal reserves come from a recursion over values and groups of bidders, far
shorter than trying every list of reserves."""

from fractions import Fraction
from functools import cache

from elements.collective_choice.optimal_auction import Sale


def counted(problem: Sale) -> tuple[Fraction, int]:
    market, steps = problem.market, 0
    bidders, top = frozenset(range(len(market.chances))), len(market.values) - 1

    @cache
    def reaching(place: int, group: frozenset[int]) -> tuple[Fraction, Fraction]:
        """The chances that none of the group reaches a value, and that just one does."""
        nonlocal steps
        if not group:
            return Fraction(1), Fraction(0)
        steps += 1
        below = Fraction(market.below[min(group)][place], 100)
        none, lone = reaching(place, group - {min(group)})
        return none * below, lone * below + none * (1 - below)

    @cache
    def shortfall(place: int, group: frozenset[int]) -> Fraction:
        nonlocal steps
        if not group:
            return Fraction(market.values[place] - market.fallback)
        candidates = group if place else [min(group)]  # at the lowest value there is no choice
        ways = [market.below[each][place] * shortfall(place, group - {each}) / 100 for each in candidates]
        if place:
            ways.append(shortfall(place - 1, group) + market.rises[place] * sum(reaching(place, group)))
            steps += 1
        steps += len(ways) - 1
        return min(ways)

    if problem.rule == "personal":
        return market.values[top] - shortfall(top, bidders), steps
    found, contested = [], Fraction(0)  # what rivalry adds to the reserve
    for place in reversed(range(top + 1)):
        none, lone = reaching(place, bidders)
        found.append(none * market.fallback + (1 - none) * market.values[place] + contested)
        steps += 2
        if problem.rule == "common":
            contested += market.rises[place] * (1 - none - lone)
            steps += 3
    return max(found), steps
