from fractions import Fraction as F

import pytest

from elements.productivity.finding_tfp import Accounts, Prices, Week
from tests.support.elements import agreed_key

HALVES, PRICES = (F(1, 2), F(1, 2)), Prices(F(2), F(20))


@pytest.mark.parametrize(
    ("problem", "key"),
    [
        (Week(HALVES, (F(400), F(900)), F(3000)), 5),
        (Week((F(3, 4), F(1, 2)), (F(16), F(25)), F(100)), F("2.5")),
        # The marginal product is 0.75Z, and must be 10.
        (Week(HALVES, (F(400), F(900)), PRICES), F("13.3")),
        # Labor's share is 3/4, so the inputs' index doubles.
        (Accounts(PRICES, (F(4000), F(8800)), (F(300), F(300)), (F(10), F(160))), F("0.1")),
        (Accounts(PRICES, (F(4000), F(4500)), (F(300), F(375)), (F(200), F(250))), F("-0.1")),
    ],
)
def test_worked_cases(problem, key):
    assert agreed_key("finding_tfp", problem) == key


def test_the_wage_and_the_output_reveal_the_same_productivity():
    exponents, hours = (F(4, 5), F(1, 4)), (F(400), F(250))
    assert agreed_key("finding_tfp", Week(exponents, hours, PRICES)) == agreed_key(
        "finding_tfp", Week(exponents, hours, F(5000))
    )
