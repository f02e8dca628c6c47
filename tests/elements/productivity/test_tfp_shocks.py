from fractions import Fraction as F

import pytest

from elements.productivity.tfp_shocks import Shock
from tests.support.elements import agreed_key, drawn


@pytest.mark.parametrize(
    ("problem", "key"),
    [
        (Shock(F(100), F("0.25")), -20),
        (Shock(F(100), F("-0.2")), 25),
        (Shock(F(100), F("0.1"), F(1, 2), (F("0.44"), F(0))), F("9.09")),
        (Shock(F(200), F("0.2"), F(1, 2), (F("0.21"), F("-0.19"))), -35),
        (Shock(F(100), F("0.25"), F(1, 4), (F(15), F(0))), 60),
    ],
)
def test_worked_cases(problem, key):
    assert agreed_key("tfp_shocks", problem) == key


def test_input_prices_that_keep_pace_with_productivity_leave_the_price_alone():
    assert agreed_key("tfp_shocks", Shock(F(80), F("0.15"), F("0.7"), (F("0.15"), F("0.15")))) == 0


def test_labor_is_most_of_the_cost_of_a_service():
    services = [each for each in drawn("tfp_shocks", 60, level=3) if each.question.domain == "services"]
    assert min(each.problem.labor_share for each in services) >= F("0.6")
