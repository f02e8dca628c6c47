from fractions import Fraction as F
from itertools import pairwise

import pytest

from elements.algebra._derivative_rules import Chain, Formula, Term
from elements.algebra.derivatives import Margin
from elements.micro._curves import Power
from tests.support.elements import agreed_key, drawn

COST = Formula(F(5), (Term(F(30), F(1)), Term(F(-12), F(2)), Term(F(2), F(3))))
PRODUCT = Formula(F(0), (Term(F(12), F(1, 2)), Term(F(10), F(1), has_log=True)))


@pytest.mark.parametrize(
    ("problem", "key"),
    [
        (Margin(COST, F(1, 2)), "19.5"),  # 30 - 12 + 1.5
        (Margin(PRODUCT, F(4)), "27.1"),  # 3 + 10 ln 5 + 8
        (Margin(Chain(F(2), Power(F(2), F(2)), F(2), (F(5), F(50))), F(2)), "320"),  # 2(2 + 2x^2)^2
        (Margin(Chain(F(6), Power(F(2), F(1, 2)), F(-1), (F(8), F(100))), F(4)), "-4"),  # 800/(6 + 2 sqrt x)
    ],
)
def test_worked_cases(problem, key):
    assert agreed_key("derivatives", problem) == F(key)


def test_the_root_of_a_square_has_one_slope_everywhere():
    rule = Chain(F(0), Power(F(9), F(2)), F(1, 2), (F(4), F(10)))
    assert {agreed_key("derivatives", Margin(rule, at)) for at in (F("0.7"), F("1.3"))} == {15}


@pytest.mark.parametrize("level", [1, 2])
def test_learning_and_flood_defenses_have_diminishing_returns(level):
    falling = [each.problem.rule for each in drawn("derivatives", 60, level=level) if each.key < 0]
    assert falling
    for rule in falling:
        values = [rule.value(F(tenths, 10)) for tenths in range(1, 16)]
        savings = [before - after for before, after in pairwise(values)]
        assert values[-1] > 0
        assert all(earlier > later > 0 for earlier, later in pairwise(savings))


def test_the_explanation_prints_the_derivative():
    assert COST.derivative("q") == "30 - 24q + 6q^2"
    assert PRODUCT.derivative("x") == "6x^(-0.5) + 10 ln(x + 1) + 10x/(x + 1)"
