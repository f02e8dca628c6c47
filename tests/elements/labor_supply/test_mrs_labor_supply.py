from fractions import Fraction as F

import pytest

from elements.labor_supply._leisure import FreeChoice
from elements.labor_supply._work_weeks import Week
from elements.micro._forms import Ces, CobbDouglas
from tests.support.elements import agreed_key, drawn

EVEN = CobbDouglas((F(1, 2), F(1, 2)))


@pytest.mark.parametrize(
    ("problem", "key"),
    [
        (Week("rate", CobbDouglas((F("0.6"), F("0.4"))), 80, 30, 20, 200), F("10.67")),
        (Week("gap", EVEN, 80, 40, 20, 200, inflation=F(1, 4)), -4),
        (Week("gap", EVEN, 80, 30, 20, 400, inflation=F(1, 4)), 0),
        (Week("gap", Ces((F(1), F(3)), F(1, 2)), 80, 40, 20, 450, inflation=F(1, 4)), 1),
        (Week("gross_wage", FreeChoice(20, 400, 30), 80, 40, 25, 200, tax=F(1, 5)), F("31.25")),
    ],
)
def test_worked_cases(problem, key):
    assert agreed_key("mrs_labor_supply", problem) == key


def test_at_freely_chosen_hours_the_wage_just_repays_more_work():
    problem = Week("gross_wage", FreeChoice(18, 230, 41), 76, 41, 24, 230, tax=F(1, 4))
    assert agreed_key("mrs_labor_supply", problem) == 24


def test_the_wage_is_sometimes_the_key_but_mostly_not():
    assert 0 < sum(each.problem.rate == each.problem.wage for each in drawn("mrs_labor_supply", 60, level=1)) < 25


def test_the_form_of_preferences_is_stated_where_no_function_is_given():
    assert all("Cobb-Douglas" in each.question.parts[0].text for each in drawn("mrs_labor_supply", 60, level=3))
