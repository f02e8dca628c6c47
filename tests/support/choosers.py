"""How simulated choosers fare on the elements of individual choice. A chooser reads only what a question states."""

from collections import Counter
from math import log, sqrt

import pytest

from autosteer.engine.draws import Rng
from autosteer.engine.rules import BIASED_ROLES
from autosteer.release.consistency import consistent
from tests.support.elements import drawn, element

COUNT = 1200


def margin(count=COUNT):
    """Three standard errors of a share, at most: about 0.043 for `COUNT` questions."""
    return 3 * sqrt(0.25 / count)


def falls_short(*values, reason):
    """A case that misses the bar. The reason gives its figures, from 9,000 questions."""
    return pytest.param(*values, marks=pytest.mark.xfail(strict=True, reason=reason))


def cases(name, type):
    return drawn(name, COUNT, type, seed=5)


def score(name, type, chooser):
    return sum(chooser(case.problem) == case.key for case in cases(name, type)) / COUNT


def excess(name, type, chooser):
    """Over the score of guessing."""
    return score(name, type, chooser) - sum(1 / len(case.values) for case in cases(name, type)) / COUNT


def excess_of_one_fixed_answer(name, type):
    commonest, _ = Counter(case.key for case in cases(name, type)).most_common(1)[0]
    return excess(name, type, lambda _: commonest)


def best(values):
    values = list(values)
    return values.index(max(values))


def cobb_douglas(rng, size):
    weights = rng.integers(1, 1000, size)
    return lambda bundle: sum(weight * log(amount) for weight, amount in zip(weights, bundle, strict=True))


def _passes(question, roles):
    choices = [part.option_roles.index(role) for part, role in zip(question.parts, roles, strict=True)]
    return consistent(choices, question.consistency_rule)


def assert_only_the_biased_fail(name, rational_chooser):
    """On a consistency element. `rational_chooser(rng, problem)` draws some tastes, and gives a role for each part."""
    rng, rational, biased = Rng(name), set(), []
    for question, problem, *_ in drawn(name, 144):
        for _ in range(5):
            roles = tuple(rational_chooser(rng, problem))
            assert _passes(question, roles)
            rational.add(roles)
        choices = list(element(name).biased_choices(problem))
        assert BIASED_ROLES[element(name).rule] in choices
        biased += [_passes(question, roles) for roles in choices]
    assert len(rational) >= 2
    # Two of the five simulated traders like one side three times as much, which outweighs a loss aversion of 2.25.
    assert sum(biased) <= 0.4 * len(biased)
