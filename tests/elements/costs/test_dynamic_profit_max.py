from dataclasses import replace
from fractions import Fraction as F

import pytest

from elements.costs._capital_plans import Gamble, Project
from tests.support.elements import agreed_key, drawn

ONE_YEAR = Project(price=100, adjustment=F(1, 10), earnings=(63,), resale=80, interest=F(1, 10))
TWO_YEARS = replace(ONE_YEAR, earnings=(69, 68), wear=F(1, 5), stock=50)


@pytest.mark.parametrize(
    ("problem", "key"),
    [
        # A unit is worth 143/1.1 = 130.
        (ONE_YEAR, 150),
        # It is worth (68 + 64)/1.1 = 120.
        (replace(ONE_YEAR, earnings=(Gamble(high=110, low=50, chance=F(3, 10)),), wear=F(1, 5)), 100),
        # It is worth 120 next year and 150 now, so the stock is 0.8 × (50 + 250) + 100.
        (TWO_YEARS, 340),
        # It is worth 90 next year, when none is bought, and 130 now.
        (replace(TWO_YEARS, earnings=(71, 35)), 160),
    ],
)
def test_worked_cases(problem, key):
    assert agreed_key("dynamic_profit_max", problem) == key


def test_capital_already_owned_changes_no_purchase():
    assert agreed_key("dynamic_profit_max", replace(TWO_YEARS, stock=150)) == 340 + 80


def test_earnings_fall_only_moderately_even_when_the_second_purchase_does_not_pay():
    projects = [each.problem for each in drawn("dynamic_profit_max", 40, level=3)]
    assert any(project.purchases[1] == 0 for project in projects)
    assert all(F(7, 10) <= F(project.earnings[1], project.earnings[0]) <= 1 for project in projects)
