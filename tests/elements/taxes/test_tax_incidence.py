from contextlib import suppress
from dataclasses import replace
from fractions import Fraction as F
from itertools import product

import pytest

from autosteer.element import Redraw
from elements.micro._markets import Line
from elements.taxes._unit_tax import TaxedMarket
from tests.support.elements import agreed_key, drawn

# Q = 2,400 - 60P and Q = 800 + 20P meet at $20 and 1,200. A tax of $4 makes the prices $21 and $17, and Q 1,140.
DEMAND, SUPPLY = Line(F(40), F(-60)), Line(F(-40), F(20))


def key(problem, **changes):
    return agreed_key("tax_incidence", replace(problem, **changes))


@pytest.mark.parametrize("buyers_remit", [True, False])
@pytest.mark.parametrize(
    ("asked", "of_buyers", "expected"),
    [("price", True, 21), ("price", False, 17), ("surplus", True, 1170), ("surplus", False, 3510)],
)
def test_worked_cases(buyers_remit, asked, of_buyers, expected):
    assert key(TaxedMarket(DEMAND, SUPPLY, F(4), buyers_remit, asked, of_buyers)) == expected


@pytest.mark.parametrize(("buyers_remit", "before", "after"), [(True, F("20.5"), 17), (False, F("18.5"), 21)])
def test_the_posted_price_after_a_tax_doubles_and_changes_sides(buyers_remit, before, after):
    problem = TaxedMarket(DEMAND, SUPPLY, F(4), buyers_remit, "posted_price", True, old_tax=F(2))
    assert (problem.posted_before, key(problem)) == (before, after)


@pytest.mark.parametrize("level", [1, 2, 3])
def test_the_burden_does_not_depend_on_who_remits(level):
    compared = 0
    for each, asked, of_buyers in product(drawn("tax_incidence", 40, level=level), ("price", "surplus"), (True, False)):
        problem = replace(each.problem, asked=asked, of_buyers=of_buyers, old_tax=F(0))
        # A key that rounds narrowly is refused, and must then be refused for both remitters.
        keys = []
        for buyers_remit in (True, False):
            with suppress(Redraw):
                keys.append(key(problem, buyers_remit=buyers_remit))
        assert keys == [] or keys == [keys[0]] * 2
        compared += bool(keys)
    assert compared >= 120


def test_moving_the_liability_moves_the_posted_price_by_the_whole_tax():
    for each in drawn("tax_incidence", 40, level=2):
        assert key(each.problem, buyers_remit=False) - key(each.problem, buyers_remit=True) == each.problem.tax
