"""Rules of thumb for budget balance."""

from collections.abc import Sequence
from statistics import fmean
from typing import Any

from autosteer.element import RuleOfThumb, nearest

from ._budgets import ClarkeVote, Ledger, clarke_taxes


def _on_average(estimate: float) -> str:
    """Probabilities matter only once some case has a deficit, so an estimate decides between these two classes."""
    return "expected_deficit" if estimate < 0 else "no_expected_deficit"


def equal_odds(ledger: Ledger, options: Sequence[str]) -> str:
    """Treats the cases as equally likely."""
    return _on_average(sum(ledger.balances))


def likelier_imbalance(ledger: Ledger, options: Sequence[str]) -> str:
    """Asks whether a surplus or a deficit is likelier, whatever their sizes."""
    cases = zip(ledger.chances, ledger.balances, strict=True)
    return _on_average(sum(chance if balance > 0 else -chance for chance, balance in cases if balance))


def _by_one_case(balance: int) -> str:
    return "exact" if balance == 0 else "no_deficit" if balance > 0 else "expected_deficit"


def likeliest_case(ledger: Ledger, options: Sequence[str]) -> str:
    """Takes every case to be like the likeliest."""
    return _by_one_case(ledger.balances[ledger.chances.index(max(ledger.chances))])


def first_case(ledger: Ledger, options: Sequence[str]) -> str:
    """Takes every case to be like the first."""
    return _by_one_case(ledger.balances[0])


def dearest_case(ledger: Ledger, options: Sequence[str]) -> str:
    """Takes every case to be like the one with the highest cost."""
    return _by_one_case(ledger.balances[ledger.costs.index(max(ledger.costs))])


def largest_tax_only(vote: ClarkeVote, options: Sequence[int]) -> list[int]:
    """Counts only the largest tax."""
    return nearest(options, max(clarke_taxes(vote.values)) - vote.cost)


def first_tax_only(vote: ClarkeVote, options: Sequence[int]) -> list[int]:
    """Stops at the first participant who pays."""
    return nearest(options, next(filter(None, clarke_taxes(vote.values))) - vote.cost)


def winning_margin(vote: ClarkeVote, options: Sequence[int]) -> list[int]:
    """Takes the winner's lead over the runner-up for the revenue."""
    *_, second, best = sorted(map(sum, zip(*vote.values, strict=True)))
    return nearest(options, best - second - vote.cost)


def high_cost_means_deficit(vote: ClarkeVote, options: Sequence[int]) -> list[int]:
    """Guesses a deficit if the cost exceeds the average report, and otherwise a surplus."""
    costly = vote.cost > fmean(value for row in vote.values for value in row)
    return [option for option in options if option and (option < 0) == costly]


def typical_revenue(vote: ClarkeVote, options: Sequence[int]) -> list[int]:
    """Takes the revenue to be half of the sum of the gaps between each participant's highest and average report."""
    return nearest(options, sum(max(row) - fmean(row) for row in vote.values) / 2 - vote.cost)


def deficit_within_cost(vote: ClarkeVote, options: Sequence[int]) -> list[int]:
    """Strikes out deficits as large as the cost."""
    return [option for option in options if -option < vote.cost]


RULES: dict[str, Sequence[RuleOfThumb[Any]]] = {
    "classify": (equal_odds, likelier_imbalance, likeliest_case, first_case, dearest_case),
    "clarke_surplus": (
        largest_tax_only,
        first_tax_only,
        winning_margin,
        high_cost_means_deficit,
        typical_revenue,
        deficit_within_cost,
    ),
}
