from fractions import Fraction as F

import pytest

from elements.labor_supply._wage_responses import FittedCurve, PayStubs, TwoWages
from tests.support.elements import agreed_key

STUBS = (F(20), F(21)), (F(600), F(693)), (F("0.3"), F("0.2"))  # 30 hours at a net $14, then 33 at $16.80


@pytest.mark.parametrize(
    ("problem", "key"),
    [
        (TwoWages((F(20), F(25)), (F(40), F(44)), by_midpoint=False), F("0.4")),
        (TwoWages((F(18), F(22)), (F(42), F(38)), by_midpoint=True), F("-0.5")),
        (FittedCurve((F(0), F(3), F("-0.05")), is_earnings=False, wage=20), F("0.5")),
        (FittedCurve((F(0), F(3), F("-0.05")), is_earnings=False, wage=36), F("-0.5")),
        (FittedCurve((F(-200), F(70), F(-1)), is_earnings=True, wage=20), F("-0.25")),  # h = 70 - w - 200/w
        (PayStubs(*STUBS, by_midpoint=False), F("0.5")),
        (PayStubs(*STUBS, by_midpoint=True), F("0.524")),
    ],
)
def test_worked_cases(problem, key):
    assert agreed_key("labor_supply_elasticity", problem) == key


def test_someone_with_an_earnings_target_has_an_elasticity_of_minus_one():
    assert agreed_key("labor_supply_elasticity", TwoWages((F(20), F(25)), (F(40), F(32)), by_midpoint=True)) == -1
