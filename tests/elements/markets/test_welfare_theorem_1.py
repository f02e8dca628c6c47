from fractions import Fraction as F

import pytest

from elements.markets._exchange import Exchange
from elements.markets._spillover import Sale, Values
from elements.markets.welfare_theorem_1 import Outcome
from tests.support.elements import agreed_key, drawn


@pytest.mark.parametrize(
    ("shares", "key"), [((F(1, 4), F(1, 2)), 300), ((F(1, 2), F(1, 4)), 100), ((F(2, 5),) * 2, 200)]
)
def test_the_equilibrium_is_on_the_contract_curve(shares, key):
    assert agreed_key("welfare_theorem_1", Outcome(Exchange(shares, (600, 400)), 300)) == key


@pytest.mark.parametrize(
    ("first_bid", "harm", "owner_sets_price", "loss"),
    [
        (80, 0, False, 0),  # the theorem itself
        (80, 20, False, 1000),  # 300 sold, and 200 should be
        (80, 70, False, 12_000),  # 300 sold, and none should be
        (110, 20, False, 250),  # all 400 sold, and 350 should be
        (125, 20, False, 0),  # all sold, as they should be
        (80, 0, True, 1000),  # 200 sold, and 300 should be
        (80, 20, True, 0),  # the markup equals the harm
        (80, 50, True, 2250),  # 200 sold, and 50 should be
    ],
)
def test_the_surplus_missed(first_bid, harm, owner_sets_price, loss):
    sale = Sale(400, Values(60, F("0.1")), Values(first_bid, F("0.1")), harm, owner_sets_price)
    assert agreed_key("welfare_theorem_1", sale) == loss


@pytest.mark.parametrize("level", [2, 3])
def test_zero_is_always_offered_and_sometimes_right(level):
    questions = drawn("welfare_theorem_1", 80, level=level)
    assert all(0 in each.values for each in questions)
    assert 8 <= sum(each.key == 0 for each in questions) <= 32


@pytest.mark.parametrize("level", [2, 3])
def test_marginal_values_stay_positive_so_that_the_whole_stock_is_used(level):
    for sale in (each.problem for each in drawn("welfare_theorem_1", 80, level=level)):
        assert min(sale.owner.at(sale.stock), sale.buyer.at(sale.stock)) > 0
