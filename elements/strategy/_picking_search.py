"""The second route to the pickers' totals."""

from collections.abc import Sequence
from fractions import Fraction
from functools import cache
from itertools import permutations
from math import factorial


def searched_totals(
    values: Sequence[Sequence[int]], order: Sequence[int], by_lot: bool = False, considered: int | None = None
) -> list[Fraction]:
    """Backward induction. With `considered`, each picker weighs only so many of the items that they like best."""
    rankings = [sorted(range(len(row)), key=row.__getitem__, reverse=True) for row in values]
    pickers = len(values)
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
        picker, later = line[0], (len(left) - 1) // pickers
        own, liked = values[picker], [item for item in rankings[picker] if item in left]
        best, weight, best_others = (0,) * pickers, lots**later, sum(own[item] for item in liked[:later])
        for place, item in enumerate(liked[:considered]):
            # Even with the best of the other items, this one and all that are liked less could do no better.
            if weight * (best_others + own[liked[max(place, later)]]) <= best[picker]:
                break
            gains = from_turn(left - {item}, line[1:]) if line[1:] else from_round(left - {item})
            if (total := gains[picker] + weight * own[item]) > best[picker]:
                best = (*gains[:picker], total, *gains[picker + 1 :])
        return best

    return [Fraction(total, lots ** (len(order) // pickers)) for total in from_round(frozenset(range(len(order))))]
