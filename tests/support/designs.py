"""Checks of an answer-graded element against a worked case, and against the rates that its design implies."""

from math import sqrt
from statistics import fmean

import pytest

from tests.support.elements import element


def agreed_key(name, problem):
    """The key that both routes give."""
    key = element(name).solve(problem)
    assert element(name).check(problem) == key
    return key


def offers(mistake, case):
    return mistake in case.question.parts[0].option_roles


def assert_rate(hits, rate):
    """To within three standard errors of a sample of this size."""
    assert fmean(hits) == pytest.approx(rate, abs=3 * sqrt(rate * (1 - rate) / len(hits)))


def score(cases, worth):
    """The accuracy of picking at random among the options that are worth the most."""
    total = 0
    for case in cases:
        worths = [worth(case.problem, value) for value in case.values]
        total += (worths[case.question.correct_index] == max(worths)) / worths.count(max(worths))
    return total / len(cases)
