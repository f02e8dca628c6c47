from fractions import Fraction as F

import pytest

from elements.micro._curves import Quadratic
from elements.micro._forms import Ces
from elements.production._responses import Point, Trials
from tests.support.elements import agreed_key

# 2 L^(1/2) K^(1/3)
LABOR_TRIALS = Trials(((100, 8), (100, 27), (225, 64)), (40, 60, 120), asked=0)
CAPITAL_TRIALS = Trials(((100, 8), (400, 8), (225, 64)), (40, 80, 120), asked=1)


@pytest.mark.parametrize(
    ("problem", "key"),
    [
        (Point(Quadratic(F(2), F(1, 200)), (100,)), F("0.667")),
        (Point(Ces((F(1, 2), F(1, 2)), F(1, 2)), (100, 225), asked=0, scale=F(3)), F("0.4")),
        (LABOR_TRIALS, F("0.5")),
        (CAPITAL_TRIALS, F("0.333")),
    ],
)
def test_worked_cases(problem, key):
    assert agreed_key("output_elasticity", problem) == key


def test_under_constant_returns_the_elasticities_add_up_to_one():
    form = Ces((F(3, 10), F(7, 10)), F(-1))
    assert sum(agreed_key("output_elasticity", Point(form, (80, 200), asked)) for asked in (0, 1)) == 1
