from fractions import Fraction as F

import pytest

from autosteer.element import Redraw
from elements.demand._engel_goals import Amount, Change, NeedsFirst
from elements.demand.engel_curves import Buyer
from elements.micro._curves import Log, Power
from elements.micro._forms import CobbDouglas, QuasiLinear
from tests.support.elements import agreed_key, drawn, element

PRICES = F(2), F(4)
# At these prices, both stop buying the first good at 100 units, which cost $200.
LOG, ROOT = QuasiLinear(Log(F(50))), QuasiLinear(Power(F(10), F(1, 2)))


@pytest.mark.parametrize(
    ("good", "goal", "income"),
    [
        (0, Amount(CobbDouglas((F("0.3"), F("0.9"))), 30), 240),
        (1, Amount(CobbDouglas((F("0.3"), F("0.9"))), 30), 160),
        (1, Change(LOG, 500, 20), 560),
        (1, Change(ROOT, 500, -40), 380),
        (0, Change(LOG, 250, -25), 150),
        (0, Change(ROOT, 120, 25), 150),
        (0, NeedsFirst((10, 20), 300, 35, 50), 420),
        (1, NeedsFirst((10, 20), 300, 45, 30), 180),
    ],
)
def test_worked_cases(good, goal, income):
    assert agreed_key("engel_curves", Buyer(PRICES, good, goal)) == income


def test_without_needs_fixed_shares_make_the_curve_a_ray():
    assert agreed_key("engel_curves", Buyer(PRICES, 0, NeedsFirst((0, 0), 300, 40, 60))) == 450


@pytest.mark.parametrize(("good", "goal"), [(0, Change(LOG, 250, 10)), (1, Change(LOG, 150, 10))])
def test_a_flat_stretch_has_no_key(good, goal):
    with pytest.raises(Redraw):
        element("engel_curves").solve(Buyer(PRICES, good, goal))


def test_doubling_the_cost_of_the_target_is_never_the_whole_solution():
    for each in drawn("engel_curves", 60, level=1):
        assert len(set(each.problem.goal.tastes.exponents)) == 2


def test_heating_oil_costs_more_than_propane():
    fuels = [each for each in drawn("engel_curves", 60, level=1) if "propane" in each.question.parts[0].text]
    assert fuels
    assert all(each.problem.prices[0] > each.problem.prices[1] for each in fuels)
