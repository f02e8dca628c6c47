from fractions import Fraction as F

import pytest

from elements.factor_choice._short_runs import Firm, Plant, Records
from elements.micro._curves import Power
from elements.micro._forms import CobbDouglas
from tests.support.elements import agreed_key, drawn

PLANT = Plant(CobbDouglas((F(1, 2), F(1, 2)), F(10)), machines=4)
RECORDS = Records(hours=(F(100), F(200)), averages=(F(9), F(8)))


@pytest.mark.parametrize(
    ("problem", "key"),
    [
        (Firm(Power(F(20), F(1, 2)), price=F(4), wage=F(10), lease=F(50)), 110),
        (Firm(PLANT, price=F(4), wage=F(10), limit=F(100)), 16),
        (Firm(PLANT, price=F(4), wage=F(10), limit=F(60)), 9),
        (Firm(RECORDS, price=F(5), wage=F(24), materials=F(1), limit=F(2000)), 200),
        (Firm(RECORDS, price=F(5), wage=F(24), materials=F(1), limit=F(1275)), 150),
    ],
)
def test_worked_cases(problem, key):
    assert agreed_key("profit_maximization", problem) == key


def test_doubling_every_price_doubles_the_profit():
    assert agreed_key("profit_maximization", Firm(Power(F(20), F(1, 2)), F(8), F(20), lease=F(100))) == 220


@pytest.mark.parametrize("level", [2, 3])
def test_a_binding_limit_is_common_and_need_not_be_the_largest_option(level):
    questions = drawn("profit_maximization", 200, level=level)
    bound = [each for each in questions if each.problem.limit_hours < each.problem.free_hours]
    lured = [each for each in bound if max(each.values) == pytest.approx(each.problem.free_hours, rel=0.006)]
    assert len(bound) > 65
    assert len(lured) > 20
