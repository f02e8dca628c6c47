"""Draws schedules of quantities and payments in which chosen lies pay."""

from collections.abc import Collection
from functools import cache
from itertools import accumulate

from autosteer.element import Brief, Rng
from autosteer.solvers.mechanisms import Lie, Schedule


def draw_values(rng: Rng, brief: Brief, count: int) -> tuple[int, ...]:
    """Rising values of a unit, from the story's range `lowest_value`."""
    span = brief.ranges["lowest_value"]
    gaps = [int(span.step) * rng.between(4, 9) for _ in range(count - 1)]
    return tuple(accumulate(gaps, initial=rng.whole(span)))


@cache
def neighboring_lies(types: int, rivals: int) -> tuple[Lie, ...]:
    """Quantities rise with the report, so if any lie pays, one of these does."""
    pairs = [pair for low in range(types - 1) for pair in ((low, low + 1), (low + 1, low))]
    return tuple([Lie(truth, report, rival) for truth, report in pairs for rival in range(rivals)])


def draw_schedule(rng: Rng, brief: Brief, types: int, rivals: int, paying: Collection[Lie] = ()) -> Schedule:
    """Among neighboring reports, the lies in `paying` gain and all others lose. Of two opposite lies one can gain."""
    step = int(brief.ranges["lowest_value"].step)
    values = draw_values(rng, brief, types)
    # A participant gets more by reporting more, and no more when its rival does.
    rows = [sorted(rng.integers(1, 5, rivals), reverse=True)]
    for _ in range(types - 1):
        rows.append(sorted([units + rng.between(2, 5) for units in rows[-1]], reverse=True))
    payments = [[step * (units * values[0] // step * rng.between(50, 90) // 100) for units in rows[0]]]
    for low in range(types - 1):
        row = []
        for rival in range(rivals):
            extra = rows[low + 1][rival] - rows[low][rival]
            # Neither type envies the other while the extra units cost between their worth to the two.
            least, most = extra * values[low], extra * values[low + 1]
            if (low, low + 1, rival) in paying:
                price = least - rng.between(step, (most - least) * 2 // 3, step)
            elif (low + 1, low, rival) in paying:
                price = most + rng.between(step, (most - least) * 2 // 3, step)
            else:
                price = rng.between(least + step, most - step, step)
            row.append(payments[low][rival] + price)
        payments.append(row)
    return Schedule(values, tuple(map(tuple, rows)), tuple(map(tuple, payments)))
