from fractions import Fraction as F

import pytest

from autosteer.element import Redraw
from elements.aggregation._workers import Worker, Workforce
from elements.micro._markets import Line
from tests.support.elements import agreed_key, element

NAME = "aggregation_of_labor_supply"
KEEN, RELUCTANT = Line(F(10), F(2)), Line(F(14), F(1))
STATED = Worker(KEEN, 15), Worker(RELUCTANT, 20)
COMMUTERS = Worker(KEEN, commute=25), Worker(RELUCTANT, commute=18)  # with the same reservation wages


@pytest.mark.parametrize("workers", [STATED, COMMUTERS])
@pytest.mark.parametrize(("needed", "cap", "wage"), [(160, None, 18), (480, None, 24), (480, 24, 26)])
def test_worked_cases(workers, needed, cap, wage):
    assert agreed_key(NAME, Workforce((10, 20), workers, needed, cap)) == wage


def test_a_cap_can_raise_the_wage_at_which_a_commute_pays():
    commuter = Worker(KEEN, commute=100)
    assert (commuter.entry_wage(None), commuter.entry_wage(10)) == (20, F("22.5"))


def test_no_wage_gives_a_total_that_entry_jumps_past():
    with pytest.raises(Redraw):
        element(NAME).solve(Workforce((10, 20), STATED, 250))
