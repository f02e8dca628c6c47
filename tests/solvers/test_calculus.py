from fractions import Fraction

import pytest

from autosteer.engine.draws import Rng
from elements.optimization._calculus import (
    cobb_douglas_demand,
    derivative,
    evaluate,
    lagrange_demand,
    stationary_points,
)


def test_a_textbook_cubic():
    cubic = (1, -6, 9, 2)
    assert derivative(cubic) == (3, -12, 9)
    assert stationary_points(cubic) == [1, 3]
    assert [evaluate(cubic, x) for x in (1, 3)] == [6, 2]


def test_stationary_points_survive_scaling_and_a_constant():
    assert stationary_points((-5, 30, -45, 700)) == [1, 3]
    assert stationary_points((-2, 28, 5)) == stationary_points((1, -14, 0)) == [7]


def test_a_monotone_cubic_has_no_stationary_point():
    assert stationary_points((1, 0, 3, 0)) == []


@pytest.mark.parametrize("coefficients", [(1, -3, 0), (1, 0, -6, 0)])
def test_stationary_points_are_never_rounded(coefficients):
    with pytest.raises(ValueError, match="whole numbers"):
        stationary_points(coefficients)


def test_cobb_douglas_demand_by_hand():
    assert cobb_douglas_demand((1, 3), (5, 2), 120) == [6, 45]


def test_demand_meets_the_lagrange_conditions_and_has_no_money_illusion():
    rng = Rng("demand")
    for _ in range(20):
        exponents, prices, budget = rng.integers(1, 9, 2), rng.integers(1, 50, 2), rng.between(10, 999)
        demand = cobb_douglas_demand(exponents, prices, budget)
        assert demand == lagrange_demand(2)([Fraction(a, 10) for a in exponents], prices, budget)
        assert demand == cobb_douglas_demand(exponents, [3 * price for price in prices], 3 * budget)
