from fractions import Fraction as F

import pytest

from elements.finance._round_trips import Carry, Shipment, better_trade
from tests.support.elements import agreed_key, drawn

QUOTES = F("1.1"), F("1.12")


def carry(forward):
    """Storage is $6 and interest $3, so the forward price at parity is $109."""
    return Carry(50, F(100), F(forward), months=6, storage=F(1), rate=F("0.06"), fee=F(2))


@pytest.mark.parametrize(
    ("problem", "key"),
    [
        (Shipment(100, F(180), F(200), F(6), F("0.02")), 1000),
        (Shipment(100, F(200), F(180), F(6), F("0.02")), 1000),
        (Shipment(100, F(191), F(200), F(6), F("0.02")), 0),
        (Shipment(10, F(200), F(200), F(5), F("0.01"), QUOTES), 128),
        (Shipment(10, F(250), F(200), F(5), F("0.01"), QUOTES), 185),
        (Shipment(10, F(230), F(200), F(5), F("0.01"), QUOTES), 0),  # it would pay at the middle quote
        (carry(115), 200),
        (carry(104), 150),  # the gain is from selling now, though the forward price is the higher
    ],
)
def test_worked_cases(problem, key):
    assert agreed_key("arbitrage", problem) == key


def test_no_trade_pays_within_the_fee_of_parity():
    assert [agreed_key("arbitrage", carry(forward)) for forward in range(106, 113)] == [50, 0, 0, 0, 0, 0, 50]


def test_zero_is_sometimes_the_key_and_more_often_wrong():
    keys = [each.key for each in drawn("arbitrage", 200) if 0 in each.values]
    assert 0 < keys.count(0) < len(keys) / 2


@pytest.mark.parametrize("level", [1, 2, 3])
def test_sure_profits_are_modest_and_come_from_both_directions(level):
    problems = [each.problem for each in drawn("arbitrage", 100, level=level) if each.key]
    assert all(better_trade(each).margin <= (each.spot if level == 3 else each.here) / 20 for each in problems)
    assert 0.3 < sum(each.trades[0].margin > 0 for each in problems) / len(problems) < 0.7
