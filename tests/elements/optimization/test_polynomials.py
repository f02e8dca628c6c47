import pytest

from elements.optimization._polynomials import derivative, evaluate, stationary_points, written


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


def test_a_formula_runs_from_the_highest_power_down():
    assert written((2, -1, 1_500)) == "2x² - x + 1,500"
    assert written((-1, 6, 5)) == "-x² + 6x + 5"
    assert written((-1, 6, -5)) == "-x² + 6x - 5"
