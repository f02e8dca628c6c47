from fractions import Fraction as F

import pytest

from elements.production._input_mix import Accounts, PriceMove
from tests.support.elements import agreed_key

PRICES = (F(20), F(40)), (F(30), F(40))


@pytest.mark.parametrize(
    ("problem", "key"),
    [
        (PriceMove(F(1, 2), (1000, 500), False, (F(1, 5), F(0))), F("0.72")),
        (PriceMove(F(-1), (1000, 600), False, (F(0), F(11, 25))), F("0.5")),
        (PriceMove(F(1, 2), (1000, 500), True, (F(1, 5), F(-1, 5))), F("0.75")),
        (PriceMove(F(-1), (1000, 600), True, (F(2, 25), F(-1, 4))), F("0.5")),
        (Accounts(PRICES, ((2000, 2000), (3000, 4500))), 2),
    ],
)
def test_worked_cases(problem, key):
    assert agreed_key("elasticity_of_substitution", problem) == key


def test_constant_cost_shares_mean_an_elasticity_of_one():
    assert agreed_key("elasticity_of_substitution", Accounts(PRICES, ((2000, 1000), (2600, 1300)))) == 1
