from fractions import Fraction as F
from itertools import pairwise

import pytest

from elements.aggregation._employers import Crews, PayRise, Technologies
from elements.aggregation.aggregation_of_labor_demand import Hiring
from elements.micro._markets import Line
from tests.support.elements import agreed_key, drawn

NAME = "aggregation_of_labor_demand"
OUTPUTS = (60, 110, 152, 180, 200), (45, 80, 105, 120, 125)


@pytest.mark.parametrize(
    ("firms", "key"),
    [
        (PayRise((Line(F(40), F(-10)), Line(F(35), F(-4))), (F(20), F(23))), 10 * 30 + 5 * 12),
        (Technologies((80, 160), F(1, 2), F(5), F(20)), 10 * 100 + 5 * 400),
        (Crews(OUTPUTS, F(4), F(160), F(0)), 10 * 3 + 5 * 1),
        (Crews(OUTPUTS, F(4), F(160), F(1, 5)), 10 * 2),
    ],
)
def test_worked_cases(firms, key):
    assert agreed_key(NAME, Hiring((10, 5), firms)) == key


def test_the_average_firm_understates_the_total_of_equal_groups():
    firms = Technologies((80, 160), F(1, 2), F(5), F(20))
    assert (2 * firms.averaged(), sum(firms.answers())) == (450, 500)


def test_each_worker_adds_something_but_less_than_the_last():
    for _, problem, *_ in drawn(NAME, 60, level=3):
        for outputs in problem.firms.outputs:
            added = [more - less for less, more in pairwise((0, *outputs))]
            assert all(earlier > later > 0 for earlier, later in pairwise(added))
