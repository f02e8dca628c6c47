from fractions import Fraction as F

import pytest

from elements.labor_supply._job_offers import Offer
from elements.labor_supply._leisure import FreeChoice
from elements.labor_supply._pay_schedules import Benefit, Overtime, Tax
from elements.micro._forms import CobbDouglas
from tests.support.elements import agreed_key, drawn

EVEN = CobbDouglas((F(1, 2), F(1, 2)))
IDLE = CobbDouglas((F(1, 4), F(3, 4)))  # with $600 and 80 hours, the reservation wage is $22.50
REVEALED_EVEN = FreeChoice(wage=20, income=400, hours=30)


@pytest.mark.parametrize(
    ("problem", "key"),
    [
        (Offer(CobbDouglas((F("0.6"), F("0.3"))), 72, 20, 360), 42),
        (Offer(IDLE, 80, 22, 600), 0),
        (Offer(IDLE, 80, 30, 600), 5),
        (Offer(EVEN, 80, 20, 400, Tax(F(1, 4), 400)), F("23.3")),
        (Offer(EVEN, 80, 20, 400, Tax(F(1, 4), 560)), 28),  # the kink
        (Offer(EVEN, 80, 20, 400, Tax(F(1, 4), 700)), 30),
        (Offer(REVEALED_EVEN, 80, 20, 100, Overtime(F(3, 2), 40)), 45),  # 1,050 × 35 beats 850 × 42.5
        (Offer(REVEALED_EVEN, 80, 20, 240, Overtime(F(3, 2), 40)), 34),  # 920 × 46 beats 1,120 × 37.3
        (Offer(REVEALED_EVEN, 80, 20, 100, Benefit(200, F(1, 4))), 30),
        (Offer(REVEALED_EVEN, 80, 20, 100, Benefit(140, F(1, 5))), F("37.5")),  # 850 × 42.5 beats 760 × 47.5
    ],
)
def test_worked_cases(problem, key):
    assert agreed_key("deriving_labor_supply", problem) == key


def test_doubling_the_wage_and_other_income_leaves_the_past_choice_best():
    assert agreed_key("deriving_labor_supply", Offer(FreeChoice(17, 230, 41), 76, 34, 460)) == 41


def test_the_form_of_preferences_is_stated_where_no_function_is_given():
    # A rule of choice at positive incomes says nothing of an overtime segment with a negative intercept.
    assert all("Cobb-Douglas" in each.question.parts[0].text for each in drawn("deriving_labor_supply", 60, level=3))
