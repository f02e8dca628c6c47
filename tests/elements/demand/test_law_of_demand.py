from fractions import Fraction as F

import pytest

from elements.demand._sales_records import Plan, Record, Terms
from elements.demand.law_of_demand import Market
from tests.support.elements import agreed_key, drawn


def records(*rows):
    return tuple(Record(Terms(F(price), shifter), sold) for price, shifter, sold in rows)


def test_only_records_on_one_curve_give_the_slope():
    rows = records((10, 5, 900), (11, 9, 950), (12, 5, 800), (14, 2, 600))
    assert agreed_key("law_of_demand", Market(rows, F(3))) == -150
    assert agreed_key("law_of_demand", Market(rows, F(-1, 2))) == 25


def test_a_shift_can_hide_the_law_of_demand():
    # Sales are 1,000 - 40p + 30z, and are highest at the highest price.
    rows = records((10, 2, 660), (12, 8, 760), (10, 4, 720))
    assert agreed_key("law_of_demand", Market(rows, F(2))) == -80


# The full prices are $18, $21, $22, $25 and $17.
OFFERS = (
    Record(Terms(F(20), 5, 20, F(2)), 700),
    Record(Terms(F(20), 9, 0, F(1)), 680),
    Record(Terms(F(18), 5, 0, F(4)), 560),
    Record(Terms(F(24), 3, 0, F(1)), 450),
    Record(Terms(F(20), 8, 25, F(2)), 800),
)


@pytest.mark.parametrize(("shifter", "floor", "ceiling"), [(5, 560, 700), (6, 560, 800), (4, 450, 700)])
def test_a_bound_needs_both_the_price_and_the_shifter_on_its_side(shifter, floor, ceiling):
    terms = Terms(F(20), shifter, 10, F(2))
    assert agreed_key("law_of_demand", Market(OFFERS, plan=Plan(terms, lifts=True, is_floor=True))) == floor
    assert agreed_key("law_of_demand", Market(OFFERS, plan=Plan(terms, lifts=True, is_floor=False))) == ceiling


def test_a_shifter_that_lowers_demand_counts_the_other_way():
    rows = records((10, 2, 900), (12, 3, 800), (13, 7, 600))
    assert agreed_key("law_of_demand", Market(rows, plan=Plan(Terms(F(11), 5), lifts=False, is_floor=True))) == 600


@pytest.mark.parametrize("level", [1, 2])
def test_every_option_moves_sales_against_the_price(level):
    for each in drawn("law_of_demand", 20, level=level):
        assert all(value * each.problem.step < 0 for value in each.values)


def test_the_shifter_moves_demand_by_a_believable_amount():
    for each in drawn("law_of_demand", 40, level=1):
        rows, slope = each.problem.records, each.key / each.problem.step
        intercepts = [row.sold - slope * row.terms.price for row in rows]
        assert max(intercepts) - min(intercepts) > 0.035 * sum(row.sold for row in rows) / len(rows)


def test_neither_the_price_nor_the_shifter_alone_rules_out_the_tighter_records():
    checked = 0
    for each in drawn("law_of_demand", 30, level=3):
        plan = each.problem.plan
        tighter = [row for row in each.problem.records if (row.sold - each.key) * (1 if plan.is_floor else -1) > 0]
        if len(tighter) > 1:
            checked += 1
            assert any(map(plan.price_allows, tighter))
            assert any(map(plan.shifter_allows, tighter))
    assert checked
