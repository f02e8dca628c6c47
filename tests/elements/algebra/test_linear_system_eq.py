from fractions import Fraction as F

import pytest

from elements.algebra.linear_system_eq import Equation, System
from tests.support.elements import agreed_key, drawn

TWO = (Equation((3, 2), 1350), Equation((2, 5), 2000))
THREE = (Equation((2, 3, 4), 4930), Equation((5, 2, 1), 3775), Equation((-4, 0, 3), 200))
# The exchange leaves out the good that is eliminated first.
SPARSE = (Equation((1, 1, 1), 600), Equation((2, 1, 3), 1300), Equation((0, 3, -1), 300))


@pytest.mark.parametrize(
    ("equations", "prices"), [(TWO, ("2.5", "3")), (THREE, ("4.15", "5.4", "6.2")), (SPARSE, ("1", "2", "3"))]
)
def test_worked_cases(equations, prices):
    assert [agreed_key("linear_system_eq", System(equations, good)) for good in range(len(prices))] == [*map(F, prices)]


def test_purchases_in_the_same_proportions_of_two_goods_reveal_the_third():
    equations = (Equation((2, 4, 1), 2500), Equation((1, 2, 3), 2500), Equation((3, -2, 0), 400))
    assert agreed_key("linear_system_eq", System(equations, 2)) == 5


def test_subtracting_two_equations_does_not_give_the_gap_between_the_prices():
    for each in drawn("linear_system_eq", 100, level=1):
        first, second = each.problem.equations
        assert sum(first.amounts) != sum(second.amounts)
