from fractions import Fraction as F

import pytest

from elements.demand.deriving_demand import Offer, Shopping
from elements.micro._curves import Power
from elements.micro._forms import Ces, CobbDouglas, Leontief, QuasiLinear
from tests.support.elements import agreed_key

EVEN = CobbDouglas((F(2, 5), F(2, 5)))
ROOT = QuasiLinear(Power(F(10), F(1, 2)))


@pytest.mark.parametrize(
    ("problem", "key"),
    [
        (Shopping(CobbDouglas((F(1, 5), F(3, 5))), (F(2), F(3)), 120, asked=0), 15),
        (Shopping(CobbDouglas((F(1, 5), F(3, 5))), (F(2), F(3)), 120, asked=1), 30),
        # x/y is (2 * 3 / 2)^2 = 9, so 21y = 210.
        (Shopping(Ces((F(2), F(1)), F(1, 2)), (F(2), F(3)), 210, asked=0), 90),
        (Shopping(Leontief((F(1, 4), F(1, 5))), (F(2), F(3)), 110, asked=1), 20),
        # The tangency is at 25, which costs $50.
        (Shopping(ROOT, (F(2), F(2)), 80, asked=0), 25),
        (Shopping(ROOT, (F(2), F(2)), 42, asked=0), 21),
    ],
)
def test_worked_cases(problem, key):
    assert agreed_key("deriving_demand", problem) == key


@pytest.mark.parametrize(("fee", "amounts"), [(39, (F("25.2"), F("16.1"))), (41, (20, 20))])
def test_a_discount_is_taken_only_if_it_is_worth_its_fee(fee, amounts):
    """A price cut to 0.64 of its level is worth a fifth of the budget, though it saves only $36 on the old bundle."""
    problems = (Shopping(EVEN, (F(5), F(5)), 200, asked, Offer(fee, F("3.2"))) for asked in (0, 1))
    assert tuple(agreed_key("deriving_demand", problem) for problem in problems) == amounts
