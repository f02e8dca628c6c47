from fractions import Fraction

import pytest

from elements.probability.complement_rule import Group, Outcomes, Trials
from tests.support.elements import drawn, element

ELEMENT = element("complement_rule")


@pytest.mark.parametrize(
    ("problem", "key"),
    [
        (Outcomes((10, 20, 30), (0, 2)), Fraction(3, 5)),
        (Trials((Group(3, 10),), (0,), True), Fraction(271, 1000)),
        (Trials((Group(2, 50), Group(1, 20)), (0, 1), False), Fraction(17, 20)),
    ],
)
def test_both_routes_reach_the_worked_answer(problem, key):
    assert ELEMENT.solve(problem) == ELEMENT.check(problem) == key


def test_neither_is_said_of_two_and_none_of_more():
    cases = [each for each in drawn("complement_rule", 100, level=2) if not each.problem.all_struck]
    pairs = [problem.groups[problem.asked[0]].size == 2 for _, problem, *_ in cases]
    assert set(pairs) == {True, False}
    for case, is_pair in zip(cases, pairs, strict=True):
        assert f"that {'neither' if is_pair else 'none'} of the" in case.question.parts[0].text
