from fractions import Fraction as F

import pytest

from elements.factor_choice._long_runs import Doubling, Month
from tests.support.elements import agreed_key


def month(price=None, target=None):
    """Q = 10 L^0.5 K^0.25, with a wage of 10 and a rental rate of 5."""
    return Month((F(1, 2), F(1, 4)), (F(100), F(16)), F(200), (F(10), F(5)), price, target)


@pytest.mark.parametrize(("price", "labor", "output"), [(8, 256, 640), (10, 625, 1250)])
def test_the_least_cost_plan_for_the_best_output_is_the_most_profitable(price, labor, output):
    assert agreed_key("factor_demand", month(price=F(price))) == labor
    assert agreed_key("factor_demand", month(target=F(output))) == price


@pytest.mark.parametrize(("price", "labor"), [(60, 146), (45, 73)])
def test_the_best_scale_from_accounts(price, labor):
    accounts = Month(Doubling(F(1, 2)), (F(100), F(50)), F(100), (F(20), F(20)), F(price))
    assert agreed_key("factor_demand", accounts) == labor


def test_the_mistakes():
    assert month(price=F(8)).with_capital_fixed == 64
    assert month(target=F(640)).at_least_cost == pytest.approx(6)
