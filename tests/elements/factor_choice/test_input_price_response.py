from fractions import Fraction as F

import pytest

from elements.factor_choice._wage_moves import Industry, PriceTaker, WageMove
from tests.support.elements import agreed_key

EXPONENTS = F(1, 2), F(1, 4)


@pytest.mark.parametrize(
    ("employer", "wages", "hours", "key"),
    [
        (PriceTaker(EXPONENTS, None), (16, 20), 1000, -360),
        (PriceTaker(EXPONENTS, None), (20, 16), 1600, 900),
        (PriceTaker(EXPONENTS, F(0)), (16, 20), 1000, -488),  # more than with capital fixed
        (PriceTaker(EXPONENTS, F(1, 4)), (16, 20), 1000, 250),
        (Industry(F(1, 2), F(-1, 2)), (16, 81), 2700, -1900),
        (Industry(F(3, 10), F(-1)), (16, 20), 1000, -200),  # revenue, and so the wage bill, is constant
    ],
)
def test_worked_cases(employer, wages, hours, key):
    assert agreed_key("input_price_response", WageMove(employer, tuple(map(F, wages)), hours)) == key


@pytest.mark.parametrize("employer", [PriceTaker(EXPONENTS, F("0.4641")), Industry(F(2, 3), F(0))])
def test_only_substitution_is_left_when_output_stays_put(employer):
    move = WageMove(employer, (F(10), 10 * F("1.1") ** 6), 1210)
    assert agreed_key("input_price_response", move) == -210
    assert move.hours_for_old_output == pytest.approx(1000)
