"""Backward induction that remembers positions, and drops a pick when even the best later items can't make it pay."""

from fractions import Fraction
from functools import cache

from elements.strategy._picking import Draft


def counted(problem: Draft) -> tuple[Fraction, int]:
    totals, steps = zip(*map(_one_game, problem.games), strict=True)
    return Fraction(sum(totals), len(totals)), sum(steps)


def _one_game(problem: Draft) -> tuple[int, int]:
    steps = 0

    @cache
    def gains_from(left: frozenset[int]) -> list[int]:
        nonlocal steps
        best = [0] * len(problem.values)
        if not left:
            return best
        later = problem.order[-len(left) :]
        picker, turns = later[0], later.count(later[0])
        values, liked = problem.values[picker], [item for item in problem.rankings[picker] if item in left]
        best_others = sum(values[item] for item in liked[: turns - 1])
        for place, item in enumerate(liked):
            steps += place > 0
            if best_others + values[liked[max(place, turns - 1)]] <= best[picker]:
                break
            gains = [*gains_from(left - {item})]
            gains[picker] += values[item]
            steps += (turns > 1) + (place > 0)
            if gains[picker] > best[picker]:
                best = gains
        return best

    return gains_from(problem.items)[problem.asked], steps
