"""What a reader might pick instead of optimizing under all the limits."""

from collections.abc import Sequence
from dataclasses import replace
from fractions import Fraction

from autosteer.element import nearest

from ._cobb_douglas import Outlay
from ._knapsack import Selection, greedy_payoff, payoff_in_turn
from ._product_mix import Program


def _most_alone(problem: Program, product: int) -> float:
    return min(row.limit / row[product] for row in problem.in_force())


def richer_product_first(problem: Program, options: Sequence[Fraction]) -> list[Fraction]:
    """Makes as much as possible of the product with the higher profit."""
    return nearest(
        options, _most_alone(problem, problem.asked) * (problem.margins[problem.asked] == max(problem.margins))
    )


def better_product_alone(problem: Program, options: Sequence[Fraction]) -> list[Fraction]:
    """Makes only the product that would earn more by itself."""
    better = max((0, 1), key=lambda product: problem.margins[product] * _most_alone(problem, product))
    return nearest(options, _most_alone(problem, better) * (better == problem.asked))


def half_of_capacity(problem: Program, options: Sequence[Fraction]) -> list[Fraction]:
    """Makes half of the most that could be made of the product."""
    return nearest(options, _most_alone(problem, problem.asked) / 2)


def whole_capacity(problem: Program, options: Sequence[Fraction]) -> list[Fraction]:
    """Takes the largest option that the resources would allow if nothing else were made."""
    most = _most_alone(problem, problem.asked)
    return nearest((option for option in options if option <= most), most)


def within_capacity(problem: Program, options: Sequence[Fraction]) -> list[Fraction]:
    """Guesses among the options that the resources would allow if nothing else were made."""
    most = _most_alone(problem, problem.asked)
    return [option for option in options if option <= most]


def equal_amounts(problem: Program, options: Sequence[Fraction]) -> list[Fraction]:
    """Makes as much as possible in equal amounts."""
    return nearest(options, min(row.limit / (row.first + row.second) for row in problem.in_force()))


def equal_spending(problem: Outlay, options: Sequence[Fraction]) -> list[Fraction]:
    """Splits the money equally among the inputs."""
    return nearest(options, problem.net().budget / len(problem.prices) / problem.prices[problem.asked])


def exponent_as_share(problem: Outlay, options: Sequence[Fraction]) -> list[Fraction]:
    """Spends the exponent's fraction of the money, whatever the exponents add up to."""
    return nearest(options, problem.net().budget * problem.tenths[problem.asked] / 10 / problem.prices[problem.asked])


def exponent_of_whole_budget(problem: Outlay, options: Sequence[Fraction]) -> list[Fraction]:
    """Spends the exponent's fraction of the budget, and overlooks the fee."""
    return nearest(options, problem.budget * problem.tenths[problem.asked] / 10 / problem.prices[problem.asked])


def fee_ignored(problem: Outlay, options: Sequence[Fraction]) -> list[Fraction]:
    """Plans as if there were no fee."""
    return nearest(options, replace(problem, fee=0).solve())


def cap_ignored(problem: Outlay, options: Sequence[Fraction]) -> list[Fraction]:
    """Plans as if there were no cap."""
    return nearest(options, replace(problem, cap=None).solve())


def best_ratio_first(problem: Selection, options: Sequence[Fraction]) -> list[Fraction]:
    """Takes projects in order of payoff per dollar, and picks the nearest option."""
    return nearest(options, greedy_payoff(problem.projects, problem.budget))


def just_above_greedy(problem: Selection, options: Sequence[Fraction]) -> list[Fraction]:
    """Takes the first option above what ranking by payoff per dollar gives."""
    reached = greedy_payoff(problem.projects, problem.budget)
    return nearest((option for option in options if option > reached), reached)


def largest_payoff_first(problem: Selection, options: Sequence[Fraction]) -> list[Fraction]:
    """Takes projects in order of payoff."""
    return nearest(options, payoff_in_turn(sorted(problem.projects, key=lambda project: -project[1]), problem.budget))


def cheapest_first(problem: Selection, options: Sequence[Fraction]) -> list[Fraction]:
    """Takes projects in order of cost."""
    return nearest(options, payoff_in_turn(sorted(problem.projects), problem.budget))


def average_return(problem: Selection, options: Sequence[Fraction]) -> list[Fraction]:
    """Applies the projects' average payoff per dollar to the whole budget."""
    costs, payoffs = zip(*problem.projects, strict=True)
    return nearest(options, problem.budget * sum(payoffs) / sum(costs))
