"""The second route to the pickers' totals."""

from collections.abc import Sequence
from functools import cache


def searched_totals(
    values: Sequence[Sequence[int]], order: Sequence[int], considered: int | None = None
) -> tuple[int, ...]:
    """Backward induction. With `considered`, each picker weighs only so many of the items that they like best."""
    rankings = [sorted(range(len(row)), key=row.__getitem__, reverse=True) for row in values]

    @cache
    def gains_from(left: frozenset[int]) -> tuple[int, ...]:
        best = (0,) * len(values)
        if not left:
            return best
        later = order[-len(left) :]
        picker, turns = later[0], later.count(later[0])
        own, liked = values[picker], [item for item in rankings[picker] if item in left]
        best_others = sum(own[item] for item in liked[: turns - 1])
        for place, item in enumerate(liked[:considered]):
            # Even with the best of the other items, this one and all that are liked less could do no better.
            if best_others + own[liked[max(place, turns - 1)]] <= best[picker]:
                break
            gains = gains_from(left - {item})
            if gains[picker] + own[item] > best[picker]:
                best = (*gains[:picker], gains[picker] + own[item], *gains[picker + 1 :])
        return best

    return gains_from(frozenset(range(len(order))))
