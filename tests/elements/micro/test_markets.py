from fractions import Fraction as F

import pytest

from autosteer.element import Redraw
from elements.micro import _check
from elements.micro._firms import Cost, best_inputs, short_run
from elements.micro._forms import CobbDouglas
from elements.micro._markets import Line, equilibrium, total_surplus

DEMAND, SUPPLY = Line(F(30), F(-4)), Line(F(5), F(6))
CUBIC = Cost(F(40), F(30), F(-6), F(1))


def test_lines_print_both_ways():
    assert (DEMAND.formula("P"), SUPPLY.formula("P")) == ("120 - 4P", "6P - 30")
    assert (DEMAND.inverse_formula("Q"), SUPPLY.inverse_formula("Q")) == ("30 - 0.25Q", "5 + (1/6)Q")
    assert Line.through(15, 60, -4) == DEMAND


def test_a_textbook_market_with_and_without_a_tax():
    assert equilibrium(DEMAND, SUPPLY) == (60, 15, 15)
    assert (DEMAND.surplus(15), SUPPLY.surplus(15), total_surplus(DEMAND, SUPPLY, 60)) == (450, 300, 750)
    assert equilibrium(DEMAND, SUPPLY, 5) == (48, 18, 13)
    assert total_surplus(DEMAND, SUPPLY, 48) == 720
    assert _check.area(_check.of_one(DEMAND), 15, 30) == pytest.approx(450)


def test_nothing_is_traded_past_a_choke_price():
    assert (DEMAND.quantity(31), SUPPLY.quantity(4)) == (0, 0)
    with pytest.raises(Redraw):
        equilibrium(DEMAND, SUPPLY, 25)


def test_a_firm_shuts_down_below_its_least_average_variable_cost():
    assert CUBIC.formula("q") == "40 + 30q - 6q^2 + q^3"
    assert (CUBIC.shut_down_price, CUBIC.supply(20), CUBIC.supply(45)) == (21, 0, 5)
    assert (CUBIC.total(5), CUBIC.marginal(5), _check.of_one(CUBIC)(5)) == (165, 45, 165)
    assert Cost(F(9), F(4), F(2)).supply(16) == 3


def test_the_best_inputs_of_a_textbook_firm():
    technology = CobbDouglas((F(1, 4), F(1, 2)), F(2))
    assert best_inputs(technology, 8, (1, 2)) == pytest.approx((256, 256))
    assert short_run(technology, 256).at_slope(F(1, 8)) == pytest.approx(256)
