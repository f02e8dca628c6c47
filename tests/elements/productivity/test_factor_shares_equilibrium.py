from fractions import Fraction as F

import pytest

from elements.micro._forms import Ces, CobbDouglas
from elements.productivity.factor_shares_equilibrium import History, Industry, Sales
from tests.support.elements import agreed_key, drawn

EMPLOYED, PAY = (F(100), F(100)), (F(30), F(20))


@pytest.mark.parametrize(
    ("known", "supplies", "key"),
    [
        # Output is 3 * 20 * 4, and labor gets half of its value, not two thirds.
        (Sales(CobbDouglas((F(1, 2), F(1, 4)), F(3)), F(5)), (400, 256), 600),
        (Ces((F(1, 2), F(1, 2)), F(1, 2)), (900, 400), F("0.6")),
        (Ces((F(1, 2), F(1, 2)), F(-1)), (300, 100), F("0.25")),
        (History(EMPLOYED, PAY, F(2)), (400, 100), F("0.75")),
        (History(EMPLOYED, PAY, F(1, 2)), (150, 100), F("0.5")),
    ],
)
def test_worked_cases(known, supplies, key):
    assert agreed_key("factor_shares_equilibrium", Industry(known, tuple(map(F, supplies)))) == key


def test_balanced_growth_leaves_the_share_alone():
    problem = Industry(History(EMPLOYED, PAY, F("0.4")), (F(170), F(170)))
    assert agreed_key("factor_shares_equilibrium", problem) == F("0.6")


def test_complements_are_as_common_as_substitutes():
    questions = drawn("factor_shares_equilibrium", 100, level=3)
    assert 35 <= sum(each.problem.known.substitution < 1 for each in questions) <= 65
