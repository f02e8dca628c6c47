from fractions import Fraction

import pytest

from elements.probability.complement_rule import Group, Outcomes, Trials
from tests.support.elements import element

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
