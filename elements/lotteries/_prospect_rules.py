"""Rules of thumb for an expected utility."""

from collections.abc import Sequence
from fractions import Fraction
from math import floor, log10
from statistics import fmean

from autosteer.element import highest, lowest, nearest

from ._prospects import Problem, expected_utility, utility_of_mean

Options = Sequence[Fraction]


def _outcomes(problem: Problem) -> list[tuple[int, int]]:
    """The weight and the utility of each outcome of the prospect asked about."""
    stages = problem.prospects[problem.asked]
    return [(weight * percent, problem.utility.of(prize)) for gamble, weight in stages for prize, percent in gamble]


def _plain_average(problem: Problem) -> float:
    return fmean(utility for _, utility in _outcomes(problem))


def _of_mean(problem: Problem) -> Fraction:
    return utility_of_mean(problem.utility, problem.prospects[problem.asked])


def _is_concave(problem: Problem) -> bool:
    if problem.utility.form != "table":
        return problem.utility.form == "root"
    (least, lowest_value), (amount, value), *_, (most, highest_value) = problem.utility.points
    return (value - lowest_value) * (most - least) > (highest_value - lowest_value) * (amount - least)


def _past_the_mean(problem: Problem, options: Options) -> list[Fraction]:
    start, side = _of_mean(problem), -1 if _is_concave(problem) else 1
    return [option for option in options if side * (option - start) > 0]


def likeliest_prize(problem: Problem, options: Options) -> list[Fraction]:
    """Takes the option nearest to the utility of the likeliest prize."""
    return nearest(options, max(_outcomes(problem))[1])


def plain_average(problem: Problem, options: Options) -> list[Fraction]:
    """Takes the option nearest to the unweighted average of the prizes' utilities."""
    return nearest(options, _plain_average(problem))


def side_of_average(problem: Problem, options: Options) -> list[Fraction]:
    """Guesses among the options on the likeliest prize's side of the unweighted average."""
    average = _plain_average(problem)
    rises = max(_outcomes(problem))[1] > average
    return [option for option in options if (option > average) == rises]


def average_nudged(problem: Problem, options: Options) -> list[Fraction]:
    """Takes the option nearest to halfway between the unweighted average and the likeliest prize's utility."""
    return nearest(options, (_plain_average(problem) + max(_outcomes(problem))[1]) / 2)


def largest_term(problem: Problem, options: Options) -> list[Fraction]:
    """Takes the option nearest to the largest single product of a probability and a utility."""
    return nearest(options, max(weight * utility for weight, utility in _outcomes(problem)) / 10_000)


def likelier_branch(problem: Problem, options: Options) -> list[Fraction]:
    """Treats the likelier result of the first stage as certain."""
    gamble, _ = max(problem.prospects[problem.asked], key=lambda stage: stage[1])
    return nearest(options, problem.utility.expected(gamble))


def branches_alike(problem: Problem, options: Options) -> list[Fraction]:
    """Treats the two results of the first stage as equally likely."""
    stages = tuple((gamble, 50) for gamble, _ in problem.prospects[problem.asked])
    return nearest(options, expected_utility(problem.utility, stages))


def mean_prize(problem: Problem, options: Options) -> list[Fraction]:
    """Takes the option nearest to the utility of the expected amount."""
    return nearest(options, _of_mean(problem))


def side_of_mean(problem: Problem, options: Options) -> list[Fraction]:
    """Guesses among the options on the side of the expected amount's utility that the curvature points to."""
    return _past_the_mean(problem, options)


def just_past_mean(problem: Problem, options: Options) -> list[Fraction]:
    """Takes the first option past the expected amount's utility, on the side that the curvature points to."""
    return (highest if _is_concave(problem) else lowest)(_past_the_mean(problem, options), float)


def roundest(problem: Problem, options: Options) -> list[Fraction]:
    """Prefers an option whose last printed digit is 0, then 5, then any even one."""

    def roundness(option: Fraction) -> list[bool]:
        digits = floor(float(option) * 10 ** (2 - floor(log10(option))) + 0.5)
        return [digits % divisor == 0 for divisor in (10, 5, 2)]

    return highest(options, roundness)
