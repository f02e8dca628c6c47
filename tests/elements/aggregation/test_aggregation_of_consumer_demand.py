from fractions import Fraction as F

import pytest

from elements.aggregation.aggregation_of_consumer_demand import Buyers, Habit
from elements.micro._markets import Line
from tests.support.elements import agreed_key, drawn

NAME = "aggregation_of_consumer_demand"
LINES = Line(F(10), F(-2)), Line(F(20), F(-1, 2)), Line(F(16), F(-1))  # 20 - 2P, 10 - P/2 and 16 - P


@pytest.mark.parametrize(
    ("problem", "key"),
    [
        (Buyers((10, 20, 30), LINES, F(8)), 40 + 120 + 240),
        (Buyers((10, 20, 30), LINES, F(12)), 80 + 120),
        (Buyers((10, 20, 30), LINES, F(18)), 20),
        (Buyers((10, 20, 30, 50), LINES, F(12), Habit(120, F(1, 4)), (F(8), F(9))), 80 + 120 + 125),
    ],
)
def test_worked_cases(problem, key):
    assert agreed_key(NAME, problem) == key


def test_every_group_was_buying_at_both_past_prices():
    for _, problem, *_ in drawn(NAME, 40, level=3):
        assert 0 < min(problem.past_prices) < max(problem.past_prices) < min(line.zero_price for line in problem.lines)
