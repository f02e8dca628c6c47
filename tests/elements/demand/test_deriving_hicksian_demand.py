from fractions import Fraction as F

import pytest

from autosteer.element import nearest
from elements.demand._deriving import PriceChange
from elements.demand._hicksian import Budgeted, Purchase, Repricing, Target
from elements.micro._forms import Ces, CobbDouglas, Linear
from tests.support.elements import agreed_key, drawn

QUADRUPLED = (F(1), F(1)), PriceChange(0, F(4))


@pytest.mark.parametrize(
    ("problem", "key"),
    [
        # y = 4x, and (4x^2)^0.25 = 6.
        (Target(CobbDouglas((F(1, 4), F(1, 4))), (F(4), F(1)), 6, asked=0), 18),
        (Target(Linear((F(6), F(5))), (F(3), F(2)), 90, asked=0), 0),
        (Target(Linear((F(6), F(5))), (F(3), F(2)), 90, asked=1), 18),
        (Repricing(Budgeted(CobbDouglas((F(1), F(1))), 40), *QUADRUPLED, asked=0), 10),
        (Repricing(Budgeted(CobbDouglas((F(1), F(1))), 40), *QUADRUPLED, asked=1), 40),
        # y = 2x, and 1/x + 1/y = 1/10.
        (Repricing(Budgeted(Ces((F(1), F(1)), F(-1)), 40), *QUADRUPLED, asked=0), 15),
        # The first good's share is 1/3, so its price falling to an eighth halves the cost of living.
        (Repricing(Purchase((5, 40)), (F(8), F(2)), PriceChange(0, F(1)), asked=0), 20),
        (Repricing(Purchase((5, 40)), (F(8), F(2)), PriceChange(0, F(1)), asked=1), 20),
    ],
)
def test_worked_cases(problem, key):
    assert agreed_key("deriving_hicksian_demand", problem) == key


def test_compensated_demand_moves_away_from_the_good_that_became_dearer():
    for each in drawn("deriving_hicksian_demand", 30, level=3):
        problem, change = each.problem, each.problem.change
        falls = (change.price > problem.prices[change.good]) == (change.good == problem.asked)
        assert (each.key < problem.start.bought[problem.asked]) == falls


def test_slutskys_compensation_covers_the_old_bundle():
    # 20 of each good now cost 100, half of which buys 12.5 of the first.
    assert Repricing(Budgeted(CobbDouglas((F(1), F(1))), 40), *QUADRUPLED, asked=0).slutsky == F("12.5")


@pytest.mark.parametrize("level", [2, 3])
def test_slutskys_compensation_points_to_the_key_only_when_that_is_the_largest_option(level):
    for each in drawn("deriving_hicksian_demand", 30, level=level):
        assert (nearest(each.values, each.problem.slutsky) == [each.key]) == (each.key == max(each.values))
