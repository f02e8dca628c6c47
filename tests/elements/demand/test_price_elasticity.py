from fractions import Fraction as F

import pytest

from elements.demand._price_evidence import OnCurve, Records
from elements.demand.price_elasticity import Demand
from elements.micro._curves import Log, Power
from tests.support.elements import agreed_key, drawn


def key(evidence):
    return agreed_key("price_elasticity", Demand(evidence))


def records(prices, amounts, are_revenues=False, by_midpoint=True):
    return Records(tuple(map(F, prices)), tuple(map(F, amounts)), are_revenues, by_midpoint)


@pytest.mark.parametrize(
    ("evidence", "expected"),
    [
        (records((90, 110), (120, 80)), "-2"),
        (records((110, 90), (80, 120)), "-2"),
        (records((90, 110), (120, 80), by_midpoint=False), "-1.5"),
        (records((110, 90), (80, 120), by_midpoint=False), "-2.75"),
        (OnCurve(100, Power(F(2), F(1)), False, F(10)), "-0.25"),
        (OnCurve(100, Power(F(2), F(1)), True, F(10)), "-0.111"),
        (OnCurve(500, Power(F(30), F(1, 2)), False, F(100)), "-0.75"),
        (OnCurve(600, Log(F(100)), False, F(100)), "-0.717"),
        (records((90, 110), (10_800, 8_800), are_revenues=True), "-2"),
    ],
)
def test_worked_cases(evidence, expected):
    assert key(evidence) == F(expected)


def test_demand_is_unit_elastic_if_revenue_is_unchanged():
    assert key(records((120, 150), (6_000, 6_000), are_revenues=True)) == -1


def test_a_straight_line_offers_no_reciprocals_for_its_midpoint_to_tell_apart():
    lines = [each for each in drawn("price_elasticity", 80, level=2) if each.problem.evidence.is_straight]
    assert lines
    assert not any("ratio_inverted" in each.question.rows()[0]["option_roles"] for each in lines)


def test_a_straight_line_is_unit_elastic_at_half_its_choke_price():
    assert key(OnCurve(300, Power(F(7, 10), F(1)), True, F(150))) == -1
