from fractions import Fraction as F

import pytest

from elements.costs._cost_curves import Workshop
from elements.costs._merit_order import Plant, Plants
from elements.costs.average_cost import Month
from elements.costs.marginal_cost import Run
from elements.micro._firms import Cost
from elements.micro._forms import CobbDouglas
from tests.support.elements import agreed_key, drawn

# Unit costs of 150, 110 and 130: the plant with the cheapest materials is the dearest.
PLANTS = Plants((Plant(50, F(6), 30), Plant(100, F(2), 70), Plant(80, F(4), 50)), wage=20, fixed=9000)


@pytest.mark.parametrize(
    ("costs", "output", "key"),
    [
        (Cost(F(2000), F(200), F(-1), F("0.004")), 100, 120),
        # Hours are q^2/16, so another unit takes 12.5.
        (Workshop(CobbDouglas((F(1, 2), F(1, 2)), F(2)), machines=4, rental=500, wage=20, materials=30), 100, 280),
        (PLANTS, 60, 110),
        (PLANTS, 120, 130),
        (PLANTS, 200, 150),
    ],
)
def test_worked_cases(costs, output, key):
    assert agreed_key("marginal_cost", Run(costs, output)) == key


def test_marginal_cost_meets_average_cost_at_its_lowest():
    cost = Cost(F(5000), F(40), F(1, 2))
    assert agreed_key("marginal_cost", Run(cost, 100)) == agreed_key("average_cost", Month(cost, 100, True)) == 140


def test_every_plant_is_on_offer_and_any_can_be_the_marginal_one():
    ranks = set()
    for _, problem, key, options in drawn("marginal_cost", 40, level=3):
        firm = problem.costs
        assert sorted(options) == sorted(round(plant.materials + firm.wage * plant.hours) for plant in firm.plants)
        ranks.add(sorted(options).index(key))
    assert ranks == {0, 1, 2, 3}
