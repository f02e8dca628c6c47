from fractions import Fraction as F

import pytest

from elements.demand._income_evidence import Purchases, ShareLine, Shares
from elements.demand.income_elasticity import Spending
from tests.support.elements import agreed_key, drawn


def key(evidence):
    return agreed_key("income_elasticity", Spending(evidence))


@pytest.mark.parametrize(
    ("evidence", "expected"),
    [
        (Purchases((F(45_000), F(55_000)), (190, 210)), "0.5"),
        (Purchases((F(55_000), F(45_000)), (190, 210)), "-0.5"),
        (Shares((F(40_000), F(50_000)), (F("0.05"), F("0.06"))), "2"),
        (Shares((F(40_000), F(50_000)), (F("0.05"), F("0.044"))), "0.4"),
        (Shares((F(40_000), F(50_000)), (F("0.05"), F("0.036"))), "-0.4"),
        (ShareLine(F(40_000), F("0.045"), F("-0.005"), 10_000, F(50_000)), "0.375"),
        (ShareLine(F(40_000), F("0.05"), F("-0.01"), 10_000, F(50_000)), "-0.25"),
        (ShareLine(F(60_000), F("0.044"), F("0.002"), 5_000, F(50_000)), "1.5"),
    ],
)
def test_worked_cases(evidence, expected):
    assert key(evidence) == F(expected)


def test_a_constant_share_means_an_elasticity_of_one():
    assert key(Shares((F(30_000), F(37_000)), (F("0.04"), F("0.04")))) == 1
    assert key(ShareLine(F(30_000), F("0.04"), F(0), 1_000, F(37_000))) == 1


@pytest.mark.parametrize("level", [1, 2, 3])
def test_inferior_goods_necessities_and_luxuries_all_occur(level):
    kinds = {(each.key > 0) + (each.key > 1) for each in drawn("income_elasticity", 40, level=level)}
    assert kinds == {0, 1, 2}


def test_the_share_line_holds_within_thirty_percent_of_the_income_asked_about():
    for line in (each.problem.evidence for each in drawn("income_elasticity", 40, level=3)):
        reach = F("0.3") * line.income
        assert abs(line.known_income - line.income) <= reach
        assert line.share > abs(line.drift) * reach / line.stride
