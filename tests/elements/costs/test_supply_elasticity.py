from fractions import Fraction as F

import pytest

from elements.costs._supply_curves import Bowed, Consignment
from elements.costs.supply_elasticity import Offer
from elements.micro._curves import Power
from elements.micro._firms import Cost
from elements.micro._markets import Line
from tests.support.elements import agreed_key


@pytest.mark.parametrize(
    ("supply", "price", "key"),
    [
        (Line(F(20), F(2)), 60, "1.5"),
        (Bowed(Power(F(10), F(1, 2)), less=60), 100, "1.25"),
        # Marginal cost is 70 at an output of 50, where its slope is 1.8.
        (Cost(F(500), F(55), F("-0.6"), F("0.01")), 70, "0.778"),
        # Marginal cost is 30 + q/2, and the seller keeps 90.
        (Consignment((40, 160), (50, 110), F(1, 10)), 100, "1.5"),
    ],
)
def test_worked_cases(supply, price, key):
    assert agreed_key("supply_elasticity", Offer(supply, price)) == F(key)


@pytest.mark.parametrize("supply", [Line(F(0), F(7)), Consignment((20, 60), (30, 90), F(3, 20))])
def test_a_line_through_the_origin_has_unit_elasticity(supply):
    assert agreed_key("supply_elasticity", Offer(supply, 80)) == 1
