"""Rules of thumb for Bayesian incentive compatibility. Most put something simpler in the place of the expectation."""

from collections.abc import Callable, Sequence
from statistics import fmean
from typing import Any

from autosteer.element import RuleOfThumb, highest, lowest, nearest

from ._model import SymmetricMechanism

# From an amount for each report of the rival, and the percentages of those reports, to one number.
Summary = Callable[[Sequence[int], Sequence[int]], float]


def _answer_by(summary: Summary, problem: SymmetricMechanism, options: Sequence[Any]) -> Any:
    schedule, beliefs, truth, report = problem.schedule, problem.by_type, problem.truth, problem.report
    if truth is not None:
        if report is None:
            return highest(options, lambda option: summary(schedule.payoffs(truth, option), beliefs[truth]))
        return nearest(options, summary(schedule.payoffs(truth, report), beliefs[truth]))
    lies = schedule.misreports() if report is None else schedule.encouraged(report, bool(problem.raised))
    least = min(summary(schedule.losses(*lie), beliefs[lie[0]]) for lie in lies)
    if report is not None:
        return nearest(options, least)
    # Beliefs play no part in dominance, so a summary can only decide between the other two classes.
    return "neither" if least < 0 else "bayesian_only"


def equal_odds(problem: SymmetricMechanism, options: Sequence[Any]) -> Any:
    """Treats the other's values as equally likely."""
    return _answer_by(lambda amounts, _: fmean(amounts), problem, options)


def likeliest_column(problem: SymmetricMechanism, options: Sequence[Any]) -> Any:
    """Looks only at the other's likeliest value."""
    return _answer_by(lambda amounts, belief: amounts[belief.index(max(belief))], problem, options)


def first_column(problem: SymmetricMechanism, options: Sequence[Any]) -> Any:
    """Looks only at the other's lowest value."""
    return _answer_by(lambda amounts, _: amounts[0], problem, options)


def last_column(problem: SymmetricMechanism, options: Sequence[Any]) -> Any:
    """Looks only at the other's highest value."""
    return _answer_by(lambda amounts, _: amounts[-1], problem, options)


def worst_column(problem: SymmetricMechanism, options: Sequence[Any]) -> Any:
    """Looks only at the worst case."""
    return _answer_by(lambda amounts, _: min(amounts), problem, options)


def the_truth(problem: SymmetricMechanism, options: Sequence[int]) -> int | None:
    """Takes the true report to be best."""
    return problem.truth


def lowest_unit_price(problem: SymmetricMechanism, options: Sequence[int]) -> list[int]:
    """Takes the report whose row has the lowest price per unit."""
    schedule = problem.schedule
    return lowest(options, lambda report: sum(schedule.payments[report]) / sum(schedule.quantities[report]))


def truth_pays_more(problem: SymmetricMechanism, options: Sequence[Any]) -> list[Any]:
    """Guesses in the upper half of the options for a true report, and in the lower half for a lie."""
    return sorted(options, reverse=problem.report == problem.truth)[:2]


def middle_rows_are_tight(problem: SymmetricMechanism, options: Sequence[Any]) -> list[Any]:
    """Guesses among the smaller margins for a row with two neighbors, and otherwise among the larger."""
    return sorted(options, reverse=problem.report in (0, len(problem.schedule.values) - 1))[:2]


_SUMMARIES = equal_odds, likeliest_column, first_column, last_column, worst_column
RULES: dict[str, Sequence[RuleOfThumb[SymmetricMechanism]]] = {
    "expected_payoff": (*_SUMMARIES, truth_pays_more),
    "close_reports": (*_SUMMARIES, the_truth, lowest_unit_price),
    "classify": _SUMMARIES,
    "payment_margin": (*_SUMMARIES, middle_rows_are_tight),
}
