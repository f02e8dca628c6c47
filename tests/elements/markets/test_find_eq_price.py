from fractions import Fraction as F

import pytest

from elements.markets._crossings import Equation, Equations, Traders
from tests.support.elements import agreed_key, drawn


@pytest.mark.parametrize(
    ("inverse", "key"), [((False, False), 32), ((True, True), 26), ((True, False), 35), ((False, True), F("27.5"))]
)
def test_the_same_numbers_read_in_four_ways(inverse, key):
    market = Equations(Equation(90, F(-2), 1, inverse[0]), Equation(10, F(1, 2), 1, inverse[1]))
    assert agreed_key("find_eq_price", market) == key


@pytest.mark.parametrize(
    ("market", "key"),
    [
        (Equations(Equation(88, F(-2), 1, False), Equation(10, F("0.02"), 2, False)), 30),
        (Equations(Equation(88, F(-2), 1, True), Equation(10, F("0.02"), 2, True)), 28),
        (Equations(Equation(44, F("-0.5"), 1, False), Equation(10, F("0.02"), 2, True)), 28),
        (Traders(20, 10, 1000, 10, F(2), (20, 30), (22_000, 14_000)), F("26.67")),  # 833 each
        (Traders(20, 10, 1000, 10, F(2), (20, 30), (41_000, 33_000)), 40),  # 1,000 each, or 1,500 without a limit
    ],
)
def test_curved_supply_and_capacity(market, key):
    assert agreed_key("find_eq_price", market) == key


def test_ignoring_capacity_is_always_on_offer_and_right_about_a_quarter_of_the_time():
    questions = drawn("find_eq_price", 120, level=3)
    unlimited = [round(each.problem.candidates[0], 2) for each in questions]
    assert all(price in each.values for price, each in zip(unlimited, questions, strict=True))
    assert 18 <= sum(price == each.key for price, each in zip(unlimited, questions, strict=True)) <= 42
