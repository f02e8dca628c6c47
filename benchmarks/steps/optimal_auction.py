"""Tries each price or common reserve. For personal reserves, counts the shorter of two ways: an exact recursion over
values and groups of bidders, and a local search that proves nothing and is stopped once it settles on the key."""

from collections.abc import Iterator
from fractions import Fraction
from functools import cache
from itertools import permutations, product
from random import Random

import numpy as np

from elements.collective_choice._reserves import Reserves
from elements.collective_choice.optimal_auction import Sale

_NEAR = 2  # how many of their own values two bidders may pass when both move, unless they trade places
_MOST_STATES = 200_000  # beyond these the recursion takes minutes, and beats only the unluckiest searches
_PATIENCE = 4  # failures, after which one more reserve is shaken


def counted(problem: Sale) -> tuple[Fraction, int]:
    if problem.rule != "personal":
        return _exact(problem)
    found, steps = _searched(problem)
    states = 2 ** len(problem.market.chances) * len(problem.market.values)
    if steps < 2 * states or states > _MOST_STATES:  # the recursion takes about two steps a state
        return found, steps
    key, exact_steps = _exact(problem)
    return key, min(steps, exact_steps)


def _neighbors(plan: Reserves, own: list[list[int]]) -> Iterator[Reserves]:
    """Changes one reserve, or raises one and lowers another."""
    moves = [{bidder: place} for bidder, row in enumerate(own) for place in row if place != plan[bidder]]
    for one, other in permutations(range(len(plan)), 2):
        ups = [place for place in own[one] if place > plan[one]]
        downs = [place for place in reversed(own[other]) if place < plan[other]]
        pairs = set(product(ups[:_NEAR], downs[:_NEAR]))
        if ups and downs and plan[one] < plan[other]:
            pairs.add((min(ups, key=lambda up: abs(up - plan[other])), min(downs, key=lambda at: abs(at - plan[one]))))
        moves += [{one: up, other: down} for up, down in sorted(pairs)]
    return (tuple(move.get(bidder, place) for bidder, place in enumerate(plan)) for move in moves)


def _searched(problem: Sale) -> tuple[Fraction, int]:
    """From the best common reserve, takes the shortest move that pays. If none does, shakes the best plan so far.

    A fresh plan costs a step for each chance in the text. A trial costs one for each value that a reserve passes, as
    the other terms can be reused.
    """
    market, search, random = problem.market, problem.search, Random(0)
    bidders, steps = list(range(len(market.chances))), 0
    own = [[place for place, chance in enumerate(row) if chance] for row in market.chances]

    def settled(plan: Reserves) -> Reserves:
        nonlocal steps
        steps += sum(map(len, own))
        while True:
            trials = np.array([plan, *_neighbors(plan, own)])
            chances = search.absent[bidders, trials].prod(axis=1) * (1 + search.odds[bidders, trials].sum(axis=1))
            shortfalls, costs = chances @ search.rises, abs(trials - plan).sum(axis=1)
            for trial in costs.argsort(kind="stable"):
                steps += int(costs[trial])
                if shortfalls[trial] < shortfalls[0] - 1e-9:
                    plan = tuple(trials[trial].tolist())
                    break
            else:
                return plan

    best = settled(tuple(next((place for place in row if place >= problem.best_common[0]), row[-1]) for row in own))
    failures = 0
    while market.revenue(best) < problem.best_revenue:
        shaken = random.sample(bidders, min(len(bidders), 3 + failures // _PATIENCE))
        plan = tuple(random.choice(own[each]) if each in shaken else best[each] for each in bidders)
        best, failures = max(best, settled(plan), key=market.revenue), failures + 1
    return market.revenue(best), steps


def _exact(problem: Sale) -> tuple[Fraction, int]:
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
        # At the lowest value there is no choice.
        candidates = group.intersection(market.holders[place]) if place else [min(group)]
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
