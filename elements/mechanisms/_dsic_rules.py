"""Rules of thumb for dominant-strategy incentive compatibility."""

from collections.abc import Callable, Sequence
from statistics import fmean
from typing import Any

from autosteer.element import RuleOfThumb, highest, nearest

from ._model import Allotment, Change, Lie


def _most_tempting(options: Sequence[Any], appeal: Callable[[int, int], float]) -> list[Lie]:
    """The lies that gain the most appeal, which is that of a cell: a report against the rival's."""
    lies = [option for option in options if isinstance(option, Lie)]
    return highest(lies, lambda lie: appeal(lie.report, lie.rival) - appeal(lie.truth, lie.rival))


def _unit_price(problem: Allotment, report: int, rival: int) -> float:
    return problem.schedule.payments[report][rival] / problem.schedule.quantities[report][rival]


def largest_saving(problem: Allotment, options: Sequence[Any]) -> list[Lie]:
    """Takes the lie that lowers the payment most."""
    return _most_tempting(options, lambda report, rival: -problem.schedule.payments[report][rival])


def most_extra_units(problem: Allotment, options: Sequence[Any]) -> list[Lie]:
    """Takes the lie that raises the quantity most."""
    return _most_tempting(options, lambda report, rival: problem.schedule.quantities[report][rival])


def lower_unit_price(problem: Allotment, options: Sequence[Any]) -> list[Lie]:
    """Takes the lie that lowers the price per unit most."""
    return _most_tempting(options, lambda report, rival: -_unit_price(problem, report, rival))


def bargain_of_its_row(problem: Allotment, options: Sequence[Any]) -> list[Lie]:
    """Takes the lie that leads to the lowest price per unit, compared with the rest of its row."""

    def discount(lie: Lie) -> float:
        prices = [_unit_price(problem, lie.report, rival) for rival in range(len(problem.rival_values))]
        return fmean(prices) - prices[lie.rival]

    return highest((option for option in options if isinstance(option, Lie)), discount)


def _change(problem: Allotment) -> Change:
    assert problem.change
    return problem.change


def first_column(problem: Allotment, options: Sequence[int]) -> list[int]:
    """Finds the margin against the other's lowest report only."""
    return nearest(options, problem.schedule.margins_by_rival(*_change(problem))[0])


def last_column(problem: Allotment, options: Sequence[int]) -> list[int]:
    """Finds the margin against the other's highest report only."""
    return nearest(options, problem.schedule.margins_by_rival(*_change(problem))[-1])


def average_column(problem: Allotment, options: Sequence[int]) -> list[int]:
    """Averages the margins against the other's reports."""
    return nearest(options, fmean(problem.schedule.margins_by_rival(*_change(problem))))


def gap_between_values(problem: Allotment, options: Sequence[int]) -> list[int]:
    """Takes the option nearest to the gap between the report and the closest other value."""
    values, report = problem.schedule.values, _change(problem).report
    return nearest(options, min(abs(value - values[report]) for value in values if value != values[report]))


def middle_rows_are_tight(problem: Allotment, options: Sequence[int]) -> list[int]:
    """Guesses among the smaller margins for a row with two neighbors, and otherwise among the larger."""
    return sorted(options, reverse=_change(problem).report in (0, len(problem.schedule.values) - 1))[:2]


RULES: dict[str, Sequence[RuleOfThumb[Allotment]]] = {
    "profitable_lie": (largest_saving, most_extra_units, lower_unit_price, bargain_of_its_row),
    "payment_margin": (first_column, last_column, average_column, gap_between_values, middle_rows_are_tight),
}
