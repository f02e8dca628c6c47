from fractions import Fraction as F

import pytest

from elements.demand._cross_evidence import Budget, Fitted, Periods
from elements.demand.substitutes_complements import TwoGoods
from tests.support.elements import agreed_key, drawn


def key(evidence):
    return agreed_key("substitutes_complements", TwoGoods(evidence, demanded=0))


@pytest.mark.parametrize(
    ("evidence", "expected"),
    [
        (Periods((F(5), F(5), F(6)), (F(9), F(11), F(11)), (950, 1050, 800)), "0.5"),
        (Periods((F(4), F(5), F(5)), (F(9), F(9), F(11)), (1300, 1030, 970)), "-0.3"),
        (Periods((F(5), F(6), F(5)), (F(9), F(11), F(11)), (950, 800, 1050)), "0.5"),
        (Fitted((1000, -50, 60, -10), (F(4), F(10))), "0.2"),
        (Fitted((1000, -50, 60, -10), (F(8), F(10))), "-0.5"),
        (Fitted((1000, -50, 60, -10), (F(6), F(10))), "0"),
        (Budget(1000, (F(4), F(5)), (100, 68)), "0.4"),
    ],
)
def test_worked_cases(evidence, expected):
    assert key(evidence) == F(expected)


def test_any_two_rows_can_be_the_telling_ones():
    tables = [each.problem.evidence for each in drawn("substitutes_complements", 40, level=1)]
    assert {tuple(table.telling) for table in tables} == {(0, 1), (0, 2), (1, 2)}


def test_the_interaction_is_printed_as_one_product():
    assert Fitted((1000, -50, 60, -10), (F(4), F(10))).formula() == "Q = 1,000 - 50p + 60r - 10pr"


def test_cobb_douglas_goods_are_independent():
    assert key(Budget(1000, (F(4), F(5)), (100, 80))) == 0


def test_goods_bought_in_pairs_fall_by_the_same_percentage():
    # At $4 and $4, $720 buys 90 pairs. At $5 and $4 it buys 80: a ninth fewer, for a rise of a quarter.
    assert key(Budget(720, (F(4), F(5)), (90, 80))) == F("-0.444")
