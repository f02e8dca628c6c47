"""Draws schedules of quantities and payments in which chosen lies pay."""

from collections.abc import Collection
from itertools import accumulate, pairwise

from autosteer.element import Brief, Rng

from ._model import Lie, Schedule


def draw_values(rng: Rng, brief: Brief, count: int) -> tuple[int, ...]:
    """Rising values of a unit, from the story's range `lowest_value`."""
    span = brief.ranges["lowest_value"]
    rises = [int(span.step) * rng.between(4, 9) for _ in range(count - 1)]
    return tuple(accumulate(rises, initial=rng.whole(span)))


def neighboring_lies(types: int, rivals: int) -> list[Lie]:
    """Quantities rise with the report, so if any lie pays, one of these does."""
    pairs = [pair for low, high in pairwise(range(types)) for pair in ((low, high), (high, low))]
    return [Lie(truth, report, rival) for truth, report in pairs for rival in range(rivals)]


def draw_schedule(rng: Rng, brief: Brief, types: int, rivals: int, paying: Collection[Lie] = ()) -> Schedule:
    """Among neighboring reports, the lies in `paying` gain and all others lose. Of two opposite lies one can gain."""
    step, values = int(brief.ranges["lowest_value"].step), draw_values(rng, brief, types)
    # A participant gets more by reporting more, and no more when its rival does.
    quantities = [sorted(rng.integers(1, 5, rivals), reverse=True)]
    for _ in range(types - 1):
        quantities.append(sorted((units + rng.between(2, 5) for units in quantities[-1]), reverse=True))

    def surcharge(low: int, high: int, rival: int) -> int:
        """Neither type envies the other while the extra units cost between their worth to the two."""
        extra = quantities[high][rival] - quantities[low][rival]
        least, most = extra * values[low], extra * values[high]
        if (low, high, rival) in paying:
            return least - rng.between(step, (most - least) * 2 // 3, step)
        if (high, low, rival) in paying:
            return most + rng.between(step, (most - least) * 2 // 3, step)
        return rng.between(least + step, most - step, step)

    payments = [tuple(step * (units * values[0] // step * rng.between(50, 90) // 100) for units in quantities[0])]
    for low, high in pairwise(range(types)):
        payments.append(tuple(paid + surcharge(low, high, rival) for rival, paid in enumerate(payments[low])))
    return Schedule(values, tuple(map(tuple, quantities)), tuple(payments))
