from fractions import Fraction
from functools import partial
from itertools import product

import numpy as np
import pytest

from elements.auctions._sale import Precedent, Sale, bid_share, revenue_share
from tests.support.designs import offers
from tests.support.elements import agreed_key, drawn

key = partial(agreed_key, "auctions_risk")


@pytest.mark.parametrize(("bidders", "exponent"), [*product((2, 5), (Fraction(1, 4), Fraction(1), Fraction(5, 2)))])
def test_a_numerical_best_reply_confirms_the_bid_and_the_ranking(bidders, exponent):
    share, value = float(bid_share(bidders, exponent)), 0.8
    bids = np.linspace(0, value, 8001)
    utility = np.minimum(bids / share, 1) ** (bidders - 1) * (value - bids) ** float(exponent)
    assert bids[utility.argmax()] == pytest.approx(share * value, abs=2e-4)

    values = np.sort(np.random.default_rng(0).random((50_000, bidders)))
    first, second = (revenue_share(kind, bidders, exponent) for kind in ("first_price", "second_price"))
    assert (share * values[:, -1].mean(), values[:, -2].mean()) == pytest.approx((first, second), abs=5e-3)
    assert np.sign(float(first - second)) == np.sign(float(1 - exponent))


@pytest.mark.parametrize(
    ("exponent", "better"), [(Fraction(1, 2), "first"), (Fraction(1), "same"), (Fraction(2), "second")]
)
def test_the_attitude_to_risk_decides_the_format(exponent, better):
    assert key(Sale(("dutch", "english"), 3, 0, 100, exponent)) == better


def test_bid_and_revenue_with_an_inferred_exponent():
    square_root = Precedent(2, Fraction(2, 3))
    assert key(Sale(("first_price",), 3, 20, 120, square_root, value=70)) == 60
    assert key(Sale(("first_price",), 3, 20, 120, square_root)) == 80


@pytest.mark.parametrize("type", ["bid", "close_bid", "close_revenue"])
def test_every_key_has_one_nearest_dollar(type):
    assert all(key(case.problem).denominator != 2 for case in drawn("auctions_risk", 120, type))


@pytest.mark.parametrize("type", ["close_bid", "close_revenue"])
def test_the_neutral_amount_is_often_on_offer_and_no_likelier_to_be_right(type):
    cases = drawn("auctions_risk", 600, type)
    neutral = [(case, case.problem.amount("first_price", case.problem.bidders, Fraction(1))) for case in cases]
    right = [case.key == amount for case, amount in neutral if amount in case.values]
    assert len(right) > len(cases) / 2
    assert sum(right) / len(right) == pytest.approx(1 / 4, abs=0.07)


def test_the_revenue_of_the_other_format_is_always_on_offer():
    assert all(offers("revenue_equivalence_assumed", case) for case in drawn("auctions_risk", 120, "revenue"))


def test_no_bidder_is_implausibly_fond_of_risk():
    assert max(case.problem.exponent for case in drawn("auctions_risk", 180)) == 2


def test_no_fee_takes_over_a_third_of_the_revenue():
    for _, sale, *_ in drawn("auctions_risk", 60, "close_format", 3):
        assert all(3 * fee <= revenue for fee, revenue in zip(sale.fees, sale.revenues(), strict=True))
