"""A second route for schedules: a participant plays every report, and the best is kept."""

from collections.abc import Callable, Sequence
from fractions import Fraction

from ._model import Grid, Schedule


def replayed_payoff(schedule: Schedule, truth: int, report: int, weights: Sequence[int]) -> Fraction:
    """The worth of the average quantity less the average payment, over an urn of rivals with these counts."""
    urn = [rival for rival, weight in enumerate(weights) for _ in range(weight)]
    units = sum(schedule.quantities[report][rival] for rival in urn)
    paid = sum(schedule.payments[report][rival] for rival in urn)
    return Fraction(schedule.values[truth] * units - paid, len(urn))


def known_rivals(schedule: Schedule) -> list[Grid]:
    """For each report of the rival, the beliefs of types that are all sure of it."""
    rivals = range(len(schedule.payments[0]))
    return [(tuple(int(rival == known) for rival in rivals),) * len(schedule.values) for known in rivals]


def payoff_matrix(schedule: Schedule, beliefs: Grid) -> list[list[Fraction]]:
    """By type, then by report."""
    types = range(len(schedule.values))
    return [[replayed_payoff(schedule, truth, report, beliefs[truth]) for report in types] for truth in types]


def stays_truthful(schedule: Schedule, cases: Sequence[Grid]) -> bool:
    """Whether the truth is among every type's best reports, under each of these beliefs."""
    return all(row[truth] == max(row) for case in cases for truth, row in enumerate(payoff_matrix(schedule, case)))


def largest_change(schedule: Schedule, cases: Sequence[Grid], report: int, raised: bool) -> Fraction:
    """Searches, to the cent, for the largest move in a report's payments after which every type stays truthful."""
    rows = [
        (truth, [int(100 * payoff) for payoff in row])
        for case in cases
        for truth, row in enumerate(payoff_matrix(schedule, case))
    ]

    def holds(cents: int) -> bool:
        for truth, row in rows:
            moved = row.copy()
            moved[report] -= cents if raised else -cents
            if moved[truth] < max(moved):
                return False
        return True

    return Fraction(last_passing(holds), 100)


def last_passing(holds: Callable[[int], bool]) -> int:
    """The largest whole number that passes a test which all smaller ones pass too, or -1 if 0 fails."""
    low, high = -1, 1
    while holds(high):
        low, high = high, 2 * high
    while high - low > 1:
        middle = (low + high) // 2
        low, high = (middle, high) if holds(middle) else (low, middle)
    return low
