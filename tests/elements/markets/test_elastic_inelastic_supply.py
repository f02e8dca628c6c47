from fractions import Fraction as F

import pytest

from elements.markets._shock import Shock
from tests.support.elements import agreed_key, drawn


@pytest.mark.parametrize(
    ("is_fixed", "shift", "cost_change", "key"),
    [
        (True, 400, 0, 8000),  # the price goes from $10 to $12
        (False, 400, 0, 4000),
        (True, -400, 1, -8000),  # the cost does not matter
        (False, 400, 1, 6200),  # 4,200 at $11
        (False, -400, -1, -5800),  # 3,800 at $9
    ],
)
def test_worked_cases(is_fixed, shift, cost_change, key):
    assert agreed_key("elastic_inelastic_supply", Shock(is_fixed, 10, 4000, 200, shift, F(cost_change))) == key


@pytest.mark.parametrize("is_fixed", [True, False])
def test_at_unit_elasticity_a_shift_adds_the_same_revenue_in_both_cases(is_fixed):
    assert agreed_key("elastic_inelastic_supply", Shock(is_fixed, 20, 6000, 300, 450, F(0))) == 9000


def test_the_shift_times_the_old_price_is_right_about_a_quarter_of_the_time():
    questions = drawn("elastic_inelastic_supply", 120, level=1)
    assert 18 <= sum(abs(each.problem.shift * each.problem.price / each.key - 1) < 0.01 for each in questions) <= 42
