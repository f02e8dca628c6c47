from fractions import Fraction as F

import pytest

from elements.aggregation.aggregation_of_capital_demand import Investors, Project
from elements.micro._curves import Quadratic
from elements.micro._markets import Line
from tests.support.elements import agreed_key

NAME = "aggregation_of_capital_demand"
LINES = Line(F(50), F(-10)), Line(F(60), F(-5))
EARNINGS = Quadratic(F("0.5"), F("0.0005")), Quadratic(F("0.6"), F("0.001"))  # which give those lines


@pytest.mark.parametrize("uses", [LINES, EARNINGS])
def test_firms_want_400_and_225_at_user_costs_of_10_and_15_percent(uses):
    assert agreed_key(NAME, Investors((10, 20), uses, (4, 9), 6)) == F("8.5")


@pytest.mark.parametrize(("depreciation", "key"), [((4, 4), "4.5"), ((4, 9), "2.5"), ((9, 9), "1.5"), ((15, 15), "0")])
def test_a_project_must_cover_interest_and_depreciation(depreciation, key):
    projects = Project(100, F(12)), Project(50, F(10))
    assert agreed_key(NAME, Investors((10, 20), (projects, projects), depreciation, 6)) == F(key)
