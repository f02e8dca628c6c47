from fractions import Fraction as F

import pytest

from elements.micro._curves import Power
from elements.micro._forms import Ces, CobbDouglas, QuasiLinear
from elements.utility.mrs_utility import Holding, Receipt
from tests.support.elements import agreed_key


@pytest.mark.parametrize(
    ("problem", "key"),
    [
        (Holding(CobbDouglas((F(1, 4), F(3, 4))), (5, 30), gained=0), 2),
        (Holding(CobbDouglas((F(1, 4), F(3, 4))), (5, 30), gained=1), F("0.5")),
        (Holding(Ces((F(2), F(3)), F(-1)), (10, 20), gained=0), F("2.67")),
        (Holding(QuasiLinear(Power(F(12), F(1, 2))), (16, 7), gained=0), F("1.5")),
        (Holding(Receipt((F(2), F(3)), (10, 20)), (6, 9), gained=0), F("0.5")),
    ],
)
def test_worked_cases(problem, key):
    assert agreed_key("mrs_utility", problem) == key


def test_at_the_chosen_bundle_the_rate_is_the_price_ratio():
    assert agreed_key("mrs_utility", Holding(Receipt((F(5), F(4)), (7, 11)), (7, 11), gained=0)) == F(5, 4)
