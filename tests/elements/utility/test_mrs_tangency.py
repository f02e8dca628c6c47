from fractions import Fraction as F

import pytest

from elements.micro._forms import Ces, CobbDouglas, LogLinear
from elements.utility._tangency import BestMix, Bill, Discount
from tests.support.elements import agreed_key

RATES = F(2), F(1, 2)


@pytest.mark.parametrize(
    ("problem", "key"),
    [
        (BestMix(CobbDouglas((F(1, 4), F(3, 4))), (F(2), F(3)), asked=1), 2),
        (BestMix(LogLinear((F(5), F(2))), (F(6), F(4)), asked=0), F("1.67")),
        # The rate is (2/3)(20/10)^2 = 8/3, and prices of 8 and 3 make the bill 140.
        (Bill(Ces((F(2), F(3)), F(-1)), (10, 20), 140, asked=0), 8),
        (Bill(Ces((F(2), F(3)), F(-1)), (10, 20), 140, asked=1), 3),
        # At 10 the rate is 1.25, so the prices paid are 7.50 and 6, or 10 and 8.
        (Discount((5, 15), RATES, 10, (F(10), F(6)), asked=0), F("0.25")),
        (Discount((5, 15), RATES, 10, (F(10), F(12)), asked=1), F("0.333")),
    ],
)
def test_worked_cases(problem, key):
    assert agreed_key("mrs_tangency", problem) == key


def test_the_bundle_is_what_the_inferred_prices_lead_to():
    form = Ces((F(3), F(4)), F(1, 2))
    prices = [agreed_key("mrs_tangency", Bill(form, (9, 25), 145, good)) for good in (0, 1)]
    assert form.demand(prices, 145) == (9, 25)
