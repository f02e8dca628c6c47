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
        (Traders(20, 1000, (10, 30), (20, 30), (22_000, 14_000)), F("26.67")),
        (Traders(20, 1000, (10, 30), (20, 30), (32_000, 24_000)), 35),
    ],
)
def test_curved_supply_and_capacity(market, key):
    assert agreed_key("find_eq_price", market) == key


def test_capacity_binds_in_about_half_of_the_stories():
    assert 15 <= sum(each.key > each.problem.costs[1] for each in drawn("find_eq_price", 60, level=3)) <= 45
