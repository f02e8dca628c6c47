from fractions import Fraction as F

import pytest

from elements.finance._stakes import CoinToss, Moments, Scenarios
from elements.finance.price_of_risk import Venture
from tests.support.elements import agreed_key

BY_DEVIATION, BY_VARIANCE = Moments(F("4.8"), F("1.2"), False), Moments(F("4.8"), F("1.44"), True)
SCENARIOS = Scenarios((F(1, 4), F(1, 2), F(1, 4)), (F(3), F(5), F(7)))


def key_of(payoff, tastes):
    return agreed_key("price_of_risk", Venture(F(4), F("0.05"), payoff, tastes))


@pytest.mark.parametrize(
    ("payoff", "tastes", "key"),
    [
        (BY_DEVIATION, None, F("0.5")),
        (BY_VARIANCE, None, F("0.5")),
        (BY_DEVIATION, F("0.25"), F("0.833")),
        (BY_VARIANCE, F("0.1"), 1),
        (Moments(F("4.1"), F("1.2"), False), F("0.25"), 0),
        (SCENARIOS, CoinToss(F("0.2"), F("0.016")), F("0.5")),
    ],
)
def test_worked_cases(payoff, tastes, key):
    assert key_of(payoff, tastes) == key


def test_at_the_best_share_the_marginal_rate_of_substitution_is_the_price_of_risk():
    weight = F(5, 12)
    deviation_borne = key_of(BY_VARIANCE, weight) * F("1.2")
    assert 2 * weight * deviation_borne == key_of(BY_VARIANCE, None)
