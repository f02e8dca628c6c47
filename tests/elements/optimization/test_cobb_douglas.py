from fractions import Fraction

import pytest

from autosteer.engine.draws import Rng
from elements.optimization._cobb_douglas import Budget, cobb_douglas_demand, lagrange_solution


def test_cobb_douglas_demand_by_hand():
    assert cobb_douglas_demand((1, 3), (5, 2), 120) == [6, 45]


def test_demand_meets_the_lagrange_conditions_and_has_no_money_illusion():
    rng = Rng("demand")
    for _ in range(20):
        exponents, prices, budget = rng.integers(1, 9, 2), rng.integers(1, 50, 2), rng.between(10, 999)
        demand = cobb_douglas_demand(exponents, prices, budget)
        assert demand == lagrange_solution(2, capped=False)([Fraction(a, 10) for a in exponents], prices, budget, None)
        assert demand == cobb_douglas_demand(exponents, [3 * price for price in prices], 3 * budget)


@pytest.mark.parametrize(("cap", "key"), [(4, 12), (5, 10), (9, 10), (10, 10), (11, 10)])
def test_a_cap_binds_only_below_the_free_demand_even_if_it_would_take_the_whole_budget(cap, key):
    problem = Budget((2, 3, 5), (2, 1, 10), 100, cap, 0)
    assert problem.solve() == problem.check() == key
