"""Beliefs about the rival: drawing them, what reports are worth under them, and payments under which they decide."""

from collections.abc import Sequence
from dataclasses import replace
from fractions import Fraction
from itertools import combinations, pairwise
from math import gcd

from autosteer.element import Rng, require

from ._model import Grid, Schedule, expectation


def expected_payoffs(schedule: Schedule, truth: int, belief: tuple[int, ...]) -> list[Fraction]:
    """Of each report."""
    return [expectation(schedule.payoffs(truth, report), belief) for report in range(len(schedule.values))]


def bayesian_margin(schedule: Schedule, report: int, raised: bool, beliefs: Grid) -> Fraction:
    """How far all payments for a report can move before truth stops being a best reply to truth."""
    lies = schedule.encouraged(report, raised)
    return min(expectation(schedule.losses(truth, lie), beliefs[truth]) for truth, lie in lies)


def draw_beliefs(rng: Rng, types: int, correlated: bool) -> Grid:
    if not correlated:
        prior = tuple(10 * tenths for tenths in rng.split(10, types))
        require(prior[0] != prior[-1], "the prior reads the same backwards")
        return (prior,)
    # A symmetric table is the conditional of a common prior under which each participant's types are equally likely.
    rows, pairs = [[0] * types for _ in range(types)], list(combinations(range(types), 2))
    for (one, other), chance in zip(pairs, rng.sample((10, 20, 30, 40), len(pairs)), strict=True):
        rows[one][other] = rows[other][one] = chance
    for own, row in enumerate(rows):
        row[own] = 100 - sum(row)
    return tuple(map(tuple, rows))


def surcharged(schedule: Schedule, extras: Sequence[int]) -> Schedule:
    """With an amount added to each report's payments."""
    rows = zip(schedule.payments, extras, strict=True)
    return replace(schedule, payments=tuple(tuple(paid + extra for paid in row) for row, extra in rows))


def leveled(rng: Rng, schedule: Schedule, truth: int) -> Schedule:
    """Shifts each row of payments so that at equal odds a type finds all reports about as good, and beliefs decide."""
    types, step = len(schedule.values), gcd(*schedule.values)
    totals = [sum(schedule.payoffs(truth, report)) for report in range(types)]
    shifts = [step * ((total - totals[0]) // types // step + rng.between(-2, 2)) for total in totals]
    require(min(schedule.payments[0]) + shifts[0] > 0, "a payment is not positive")
    return surcharged(schedule, shifts)


def narrowly_best(rng: Rng, step: int, schedule: Schedule, truth: int, belief: tuple[int, ...], best: int) -> Schedule:
    """Shifts the rows of payments so that one report leads by less than a rough estimate's error."""
    expected = expected_payoffs(schedule, truth, belief)
    behind = [0 if report == best else rng.between(2, max(2, step // 2)) for report in range(len(expected))]
    shifts = [
        round(payoff - expected[truth]) + gap - behind[truth] for payoff, gap in zip(expected, behind, strict=True)
    ]
    shifted = surcharged(schedule, shifts)
    require(
        all(0 < low < high for rows in pairwise(shifted.payments) for low, high in zip(*rows, strict=True)),
        "more units cost less",
    )
    cheapest = zip(shifted.payments[0], shifted.quantities[0], strict=True)
    require(all(3 * paid >= units * shifted.values[0] for paid, units in cheapest), "units are nearly given away")
    return shifted
