from fractions import Fraction as F

import pytest

from elements.finance._spreads import Allocation, Quotes, Rebalancing, RoundTrip
from tests.support.elements import agreed_key

NOW, LATER = Quotes(F(49), F(50)), Quotes(F(55), F(56))


def holding(held, bid=49, ask=51):
    return Rebalancing(Quotes(F(bid), F(ask)), F(56), F(10), F("0.04"), benchmark=10_000, charge=1_000, held=held)


@pytest.mark.parametrize(
    ("problem", "key"),
    [
        (RoundTrip(NOW, LATER), F("0.1")),
        (RoundTrip(NOW, NOW), F("-0.02")),
        (Allocation(NOW, LATER, F(10), F("0.04"), aversion=F(3)), F("0.5")),
        (Allocation(NOW, LATER, F(10), F("0.04"), aversion=F(1)), 1),
        (Allocation(NOW, LATER, F(10), F("0.11"), aversion=F(3)), 0),
        (holding(1_000), 480),
        (holding(1_500), 0),
        (holding(2_500), 0),
        (holding(3_000), -480),
    ],
)
def test_worked_cases(problem, key):
    assert agreed_key("optimal_portfolio_choice", problem) == key


@pytest.mark.parametrize("held", [1_500, 2_500])
def test_without_a_spread_the_best_holding_does_not_depend_on_the_old_one(held):
    assert held + agreed_key("optimal_portfolio_choice", holding(held, bid=50, ask=50)) == 2_000
