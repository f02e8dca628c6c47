"""What a reader might pick instead of applying Bayes' rule."""

from collections.abc import Sequence
from dataclasses import replace
from fractions import Fraction

from autosteer.element import highest, lowest, nearest

from ._screening import Screening


def base_rate(problem: Screening, options: Sequence[Fraction]) -> list[Fraction]:
    """Takes the option nearest to the prior."""
    return nearest(options, problem.prior)


def hit_rate(problem: Screening, options: Sequence[Fraction]) -> list[Fraction]:
    """Takes the option nearest to the chance of the results in the state asked about."""
    return nearest(options, problem.likelihood(problem.asked))


def prior_nudged(problem: Screening, options: Sequence[Fraction]) -> list[Fraction]:
    """Takes the first option past the prior, on the side that the last result points to."""
    if problem.results[-1] == (problem.asked < len(problem.sizes) - 1):
        return lowest((option for option in options if option > problem.prior), float)
    return highest((option for option in options if option < problem.prior), float)


def side_of_prior(problem: Screening, options: Sequence[Fraction]) -> list[Fraction]:
    """Guesses among the options on the side of the prior that the last result points to."""
    rises = problem.results[-1] == (problem.asked < len(problem.sizes) - 1)
    return [option for option in options if (option > problem.prior) == rises]


def equal_priors(problem: Screening, options: Sequence[Fraction]) -> list[Fraction]:
    """Takes the option nearest to the posterior that equal base rates would give."""
    return nearest(options, problem.posterior([1 for _ in problem.sizes])[problem.asked])


def joint_chance(problem: Screening, options: Sequence[Fraction]) -> list[Fraction]:
    """Takes the option nearest to the prior times the likelihood."""
    return nearest(options, problem.prior * problem.likelihood(problem.asked))


def first_test_only(problem: Screening, options: Sequence[Fraction]) -> list[Fraction]:
    """Updates on the first test alone."""
    shorter = replace(problem, positives=problem.positives[:1], results=problem.results[:1])
    return nearest(options, shorter.posterior(problem.sizes)[problem.asked])


def last_test_only(problem: Screening, options: Sequence[Fraction]) -> list[Fraction]:
    """Updates on the last test alone."""
    return first_test_only(replace(problem, positives=problem.positives[::-1], results=problem.results[::-1]), options)
