from fractions import Fraction as F

import pytest

from elements.costs._cost_curves import Workshop
from elements.costs.average_cost import Bills, Month
from elements.micro._firms import Cost
from elements.micro._forms import CobbDouglas
from tests.support.elements import agreed_key


@pytest.mark.parametrize(
    ("costs", "output", "total", "variable"),
    [
        (Cost(F(2000), F(200), F(-1), F("0.004")), 100, 160, 140),
        # 100 = 2 sqrt(4L) takes 625 hours.
        (Workshop(CobbDouglas((F(1, 2), F(1, 2)), F(2)), machines=4, rental=500, wage=20, materials=30), 100, 175, 155),
        # Of 1,000 hours, 200 are overtime. Of 600, none are.
        (Bills(4000, 12000, materials=50, unit_hours=F(4), wage=20, regular_hours=800), 250, 158, 138),
        (Bills(4000, 12000, materials=50, unit_hours=F(4), wage=20, regular_hours=800), 150, 163, 130),
    ],
)
def test_worked_cases(costs, output, total, variable):
    assert agreed_key("average_cost", Month(costs, output, is_total=True)) == total
    assert agreed_key("average_cost", Month(costs, output, is_total=False)) == variable
