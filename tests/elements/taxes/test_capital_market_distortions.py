from fractions import Fraction as F

import pytest

from elements.taxes._reinvestment import Growth, Plans, Project
from tests.support.elements import agreed_key, drawn

# At 10% over two years, a tax of a half lifts the hurdle from 1.21 to 1.44. Taken once at the end, it would be 1.42.
PROJECTS = Project(100, 120), Project(200, 250), Project(400, 572), Project(800, 1160)


@pytest.mark.parametrize(
    ("problem", "key"),
    [
        (Growth(10_000, F("0.1"), F("0.3"), 2), 12_100 - 11_449),
        (Growth(100_000, F("0.08"), F("0.25"), 10), 36_800),
        (Growth(10_000, F("0.1"), F("0.3"), 3, output=F(1000)), 300 + 651),
        (Growth(10_000, F("0.1"), F("0.3"), 1, output=F(1000)), 0),
        (Plans(PROJECTS, F("0.1"), F("0.5"), 2), 600),
        (Plans(PROJECTS, F("0.1"), F("0.1"), 2), 0),
    ],
)
def test_worked_cases(problem, key):
    assert agreed_key("capital_market_distortions", problem) == key


def test_a_yearly_tax_costs_more_than_one_at_the_end():
    for each in drawn("capital_market_distortions", 30, level=1):
        assert each.key > each.problem.lost_if_taxed_once
