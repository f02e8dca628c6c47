from fractions import Fraction as F

import pytest

from elements.factor_choice._orders import Order, Site, Sites, Tasks
from elements.micro._forms import CobbDouglas
from tests.support.elements import agreed_key, drawn

EVEN = CobbDouglas((F(1, 2), F(1, 2)))
UNEVEN = CobbDouglas((F(1, 4), F(1, 2)), F(2))
TASKS = Tasks(((F(2), F(4)), (F(4), F(5)), (F(5), F(8))))
SITES = Sites((Site((F(1), F(1)), F(60)), Site((F("0.5"), F(2)), F(70)), Site((F(2), F("0.4")), F(80))))


@pytest.mark.parametrize(
    ("technology", "prices", "output", "asked", "key"),
    [
        (EVEN, (4, 9), 60, 0, 90),
        (EVEN, (4, 9), 60, 1, 40),
        (UNEVEN, (8, 4), 32, 0, 16),
        (UNEVEN, (8, 4), 32, 1, 64),
        (TASKS, (20, 30), 200, 0, 50),  # only the second task is cheaper by hand
        (TASKS, (20, 30), 200, 1, 75),
        (TASKS, (20, 36), 200, 0, 90),
        (TASKS, (20, 24), 200, 1, 115),  # machines throughout, although their hourly price is higher
        (SITES, (10, 20), 100, 0, 180),
        (SITES, (10, 20), 100, 1, 52),
        (SITES, (30, 10), 100, 0, 65),
    ],
)
def test_worked_cases(technology, prices, output, asked, key):
    assert agreed_key("cost_minimization_problem", Order(technology, tuple(map(F, prices)), output, asked)) == key


@pytest.mark.parametrize("technology", [UNEVEN, TASKS, SITES])
def test_only_relative_prices_matter(technology):
    keys = {agreed_key("cost_minimization_problem", Order(technology, (F(8 * n), F(4 * n)), 108, 0)) for n in (1, 3)}
    assert len(keys) == 1


def test_one_corner_is_right_no_more_often_than_a_guess():
    questions = drawn("cost_minimization_problem", 200, level=2)
    corners = [each.problem.technology.used(each.problem.prices) for each in questions]
    assert max(map(corners.count, corners)) < 45
    assert 30 < sum(each.key == max(each.values) for each in questions) < 70
