from fractions import Fraction as F

import pytest

from elements.micro._curves import Log, Power
from elements.micro._forms import Ces, CobbDouglas
from elements.utility._margins import Mixing, OneGood, TwoGoods
from tests.support.elements import agreed_key

STONE_GEARY = CobbDouglas((F(1, 2), F(1, 4)))
HARMONIC = Ces((F(1, 4), F(3, 4)), F(-1))


@pytest.mark.parametrize(
    ("problem", "key"),
    [
        (OneGood(Power(F(20), F(1, 2)), 4, (20,)), F("2.5")),
        (OneGood(Log(F(30)), 3, (10,)), F("4.29")),
        (TwoGoods(10, STONE_GEARY, (3, 2), (12, 18), asked=0), F("3.33")),
        (TwoGoods(10, STONE_GEARY, (3, 2), (12, 18), asked=1), F("0.94")),
        (TwoGoods(8, HARMONIC, (0, 0), (10, 30), asked=0), 8),
        # 25 of the mix leaves 16, where 60 (z/25)^0.5 has a slope of 1.5. A unit of the first good makes 2.5 of mix.
        (Mixing((2, 3), 9, 25, 60, (10, 18), asked=0), F("3.75")),
        (Mixing((2, 3), 9, 25, 60, (12, 15), asked=1), F("2.5")),
    ],
)
def test_worked_cases(problem, key):
    assert agreed_key("marginal_utility", problem) == key


def test_the_smaller_stock_can_be_the_one_in_surplus():
    assert agreed_key("marginal_utility", Mixing((2, 3), 9, 25, 60, (12, 15), asked=0)) == 0


def test_with_constant_returns_the_marginal_utilities_exhaust_utility():
    form = Ces((F(1, 4), F(3, 4)), F(1, 2))
    first, second = (agreed_key("marginal_utility", TwoGoods(16, form, (0, 0), (4, 16), good)) for good in (0, 1))
    assert 4 * first + 16 * second == 16 * F(7, 2) ** 2
