from fractions import Fraction as F
from typing import get_args

import pytest

from elements.micro._markets import Line
from elements.taxes._tax_bases import Base, Firm, Industry, Levy, Menu, Plant
from tests.support.elements import agreed_key, element


def key(problem):
    return agreed_key("non_distortionary_taxes", problem)


@pytest.mark.parametrize(("fixed", "fixed_input"), [(0, "first_input"), (1, "second_input")])
def test_only_taxes_on_profit_or_on_what_cannot_change_are_neutral(fixed, fixed_input):
    neutral = {base for base in get_args(Base) if key(Menu((Levy(base, 100),), fixed))}
    assert neutral == {"firm", "profit", "past_output", fixed_input}


def test_the_neutral_revenues_add_up():
    assert key(Menu((Levy("firm", 100), Levy("revenue", 20), Levy("second_input", 3)), fixed=1)) == 103


@pytest.mark.parametrize(("capacity", "saved"), [(2000, 0), (2500, 0), (2700, 1600), (3000, 2500), (4000, 2500)])
def test_the_loss_saved_stops_at_the_capacity(capacity, saved):
    """With MC = 40 + 0.02q, output is 2,500 with the tax and 3,000 without it."""
    assert key(Plant(100, 10, Line(F(40), F(50)), capacity)) == saved


@pytest.mark.parametrize("loan", [0, 50_000])
def test_the_weakest_firm_limits_the_fee_whatever_the_debts(loan):
    firms = Firm(1000, 40, 10_000, loan), Firm(3000, 60, 45_000, 0), Firm(2000, 50, 20_000, loan)
    assert key(Industry(100, firms)) == 15_000


def test_a_key_that_stands_in_the_table_is_passed_over():
    industries = (Industry(100, (Firm(4000, 50, overhead, 3000),)) for overhead in (50_000, 60_000))
    assert [element("non_distortionary_taxes").suits_story(each, None) for each in industries] == [False, True]
