"""Draws schedules of quantities and payments in which chosen lies pay, and beliefs about the rival."""

from collections.abc import Collection
from functools import cache
from itertools import combinations
from math import gcd

from autosteer.element import Brief, Rng, require

from ._model import Grid, Lie, Schedule


def draw_values(rng: Rng, brief: Brief, count: int) -> tuple[int, ...]:
    """Rising values of a unit, from the story's range `lowest_value`."""
    span = brief.ranges["lowest_value"]
    step, rises = int(span.step), [0]
    for _ in range(count - 1):
        rises.append(rises[-1] + step * rng.between(4, 9))
    lowest = rng.whole(span)
    return tuple([lowest + rise for rise in rises])


@cache
def neighboring_lies(types: int, rivals: int) -> tuple[Lie, ...]:
    """Quantities rise with the report, so if any lie pays, one of these does."""
    pairs = [pair for low in range(types - 1) for pair in ((low, low + 1), (low + 1, low))]
    return tuple([Lie(truth, report, rival) for truth, report in pairs for rival in range(rivals)])


def draw_schedule(rng: Rng, brief: Brief, types: int, rivals: int, paying: Collection[Lie] = ()) -> Schedule:
    """Among neighboring reports, the lies in `paying` gain and all others lose. Of two opposite lies one can gain."""
    step, between = int(brief.ranges["lowest_value"].step), rng.between
    values = draw_values(rng, brief, types)
    # A participant gets more by reporting more, and no more when its rival does.
    amounts = sorted(rng.integers(1, 5, rivals), reverse=True)
    rows = [tuple(amounts)]
    for _ in range(types - 1):
        for rival in range(rivals):
            amounts[rival] += between(2, 5)
        amounts.sort(reverse=True)
        rows.append(tuple(amounts))
    bills = [step * (units * values[0] // step * between(50, 90) // 100) for units in rows[0]]
    payments = [tuple(bills)]
    for low in range(types - 1):
        high = low + 1
        for rival in range(rivals):
            extra = rows[high][rival] - rows[low][rival]
            # Neither type envies the other while the extra units cost between their worth to the two.
            least, most = extra * values[low], extra * values[high]
            if paying and (low, high, rival) in paying:
                bills[rival] += least - between(step, (most - least) * 2 // 3, step)
            elif paying and (high, low, rival) in paying:
                bills[rival] += most + between(step, (most - least) * 2 // 3, step)
            else:
                bills[rival] += between(least + step, most - step, step)
        payments.append(tuple(bills))
    return Schedule(values, tuple(rows), tuple(payments))


def draw_beliefs(rng: Rng, level: int) -> Grid:
    if level < 3:
        prior = tuple([10 * tenths for tenths in rng.split(10, level + 1)])
        require(prior[0] != prior[-1], "the prior reads the same backwards")
        return (prior,)
    # A symmetric table is the conditional of a common prior under which each participant's types are equally likely.
    rows = [[0] * 3 for _ in range(3)]
    for (one, other), chance in zip(combinations(range(3), 2), rng.sample((10, 20, 30, 40), 3), strict=True):
        rows[one][other] = rows[other][one] = chance
    for own, row in enumerate(rows):
        row[own] = 100 - sum(row)
    return tuple(map(tuple, rows))


def leveled(rng: Rng, schedule: Schedule, truth: int) -> Schedule:
    """Shifts each row of payments so that at equal odds a type finds all reports about as good, and beliefs decide."""
    rows = zip(schedule.quantities, schedule.payments, strict=True)
    totals = [schedule.values[truth] * sum(units) - sum(paid) for units, paid in rows]
    step = gcd(*schedule.values)
    payments = []
    for row, total in zip(schedule.payments, totals, strict=True):
        shift = (total - totals[0]) // len(row) // step + rng.between(-2, 2)
        payments.append(tuple([paid + step * shift for paid in row]))
    require(min(payments[0]) > 0, "a payment is not positive")
    return Schedule(schedule.values, schedule.quantities, tuple(payments))


def unrounded(rng: Rng, schedule: Schedule, step: int) -> Schedule:
    """Adds less than a step to each row of payments, so that a payoff in one case is no rounder than an average."""
    rows = zip(schedule.payments, rng.integers(0, step - 1, len(schedule.values)), strict=True)
    payments = tuple([tuple([paid + extra for paid in row]) for row, extra in rows])
    return Schedule(schedule.values, schedule.quantities, payments)
