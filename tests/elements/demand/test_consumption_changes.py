from fractions import Fraction as F

import pytest

from elements.demand.consumption_changes import Basket, Repricing
from elements.micro._forms import Ces, Leontief
from tests.support.elements import agreed_key

OLD, DEARER = (F(1), F(1)), (F(4), F(1))


@pytest.mark.parametrize(
    ("tastes", "points"),
    [
        (Leontief((F(1), F(4))), 30),  # from 1/5 to 1/2
        (Ces((F(1), F(1)), F(-1)), F("16.67")),  # from 1/2 to 2/3
        (Ces((F(2), F(1)), F(1, 2)), -30),  # from 4/5 to 1/2
        (Basket((10, 30), F(1, 2)), 15),  # from 1/4 to 2/5
        (Basket((30, 10), F(3, 2)), -15),  # from 3/4 to 3/5
    ],
)
def test_a_price_rise_lifts_the_share_of_a_complement_and_cuts_that_of_a_substitute(tastes, points):
    assert agreed_key("consumption_changes", Repricing(tastes, OLD, DEARER, good=0)) == points
    assert agreed_key("consumption_changes", Repricing(tastes, OLD, DEARER, good=1)) == -points


def test_only_relative_prices_matter():
    tastes, old = Basket((12, 7), F(2)), (F(2), F(3))
    assert agreed_key("consumption_changes", Repricing(tastes, old, (F(4), F(6)), good=0)) == 0
    # From 24/45 to 24/66, since the spending ratio halves.
    assert agreed_key("consumption_changes", Repricing(tastes, old, (F(6), F("4.5")), good=0)) == F("-16.97")
