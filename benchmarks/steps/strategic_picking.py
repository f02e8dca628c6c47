"""Backward induction that remembers positions, and drops a pick when even the best later items can't make it pay."""

from fractions import Fraction
from functools import cache
from itertools import permutations
from math import factorial

from elements.strategy._picking import Draft


def counted(problem: Draft) -> tuple[Fraction, int]:
    values, order, by_lot, rankings = problem.values, problem.order, problem.by_lot, problem.rankings
    pickers, steps = len(values), 0
    lots = factorial(pickers) if by_lot else 1

    @cache
    def from_round(left: frozenset[int]) -> tuple[int, ...]:
        """What each picker gains, summed over all outcomes of the lots to come."""
        if not left:
            return (0,) * pickers
        line = tuple(order[-len(left) :][:pickers])
        endings = [from_turn(left, each) for each in (permutations(line) if by_lot else [line])]
        return tuple(map(sum, zip(*endings, strict=True)))

    @cache
    def from_turn(left: frozenset[int], line: tuple[int, ...]) -> tuple[int, ...]:
        """`line` is who has still to pick in this round."""
        nonlocal steps
        picker, later = line[0], (len(left) - 1) // pickers
        own, liked = values[picker], [item for item in rankings[picker] if item in left]
        best, weight, best_others = (0,) * pickers, lots**later, sum(own[item] for item in liked[:later])
        for place, item in enumerate(liked):
            steps += place > 0
            if weight * (best_others + own[liked[max(place, later)]]) <= best[picker]:
                break
            steps += (later > 0) + (place > 0)
            gains = from_turn(left - {item}, line[1:]) if line[1:] else from_round(left - {item})
            if (total := gains[picker] + weight * own[item]) > best[picker]:
                best = (*gains[:picker], total, *gains[picker + 1 :])
        return best

    return Fraction(from_round(problem.items)[problem.asked], lots ** len(problem.rounds)), steps
