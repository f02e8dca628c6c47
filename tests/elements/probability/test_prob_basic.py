from fractions import Fraction

import pytest

from elements.probability.prob_basic import Lot, Survey
from tests.support.elements import drawn, element

ELEMENT = element("prob_basic")
SURVEY = (((0,), 50), ((1,), 40), ((2,), 30), ((0, 1), 10), ((0, 2), 8), ((1, 2), 6), ((0, 1, 2), 4))


@pytest.mark.parametrize(
    ("problem", "key"),
    [
        (Lot((4, 48), 2, False, ((0, 2),)), Fraction(1, 221)),
        (Lot((4, 48), 2, True, ((0, 2),)), Fraction(1, 169)),
        (Survey(200, SURVEY, True, True), Fraction(1, 2)),
        (Survey(200, SURVEY, False, False), Fraction(26, 100)),
    ],
)
def test_both_routes_reach_the_worked_answer(problem, key):
    assert ELEMENT.solve(problem) == ELEMENT.check(problem) == key


@pytest.mark.parametrize("level", [2, 3])
def test_the_key_of_several_draws_is_as_likely_to_have_any_rank(level):
    cases = drawn("prob_basic", 500, "close_draws", level)
    ranks = [sorted(case.values).index(case.key) for case in cases]
    assert [ranks.count(rank) / len(cases) for rank in range(4)] == pytest.approx([0.25] * 4, abs=0.07)
