from fractions import Fraction as F

import pytest

from elements.matrix_games._simplex import maximise


def test_a_product_mix():
    assert maximise([3, 5], [[1, 0], [0, 2], [3, 2]], [4, 12, 18]) == (2, 6)


def test_beales_degenerate_program_does_not_cycle():
    constraints = [[F(1, 4), -60, F(-1, 25), 9], [F(1, 2), -90, F(-1, 50), 3], [0, 0, 1, 0]]
    assert maximise([F(3, 4), -150, F(1, 50), -6], constraints, [0, 0, 1]) == (F(1, 25), 0, 1, 0)


@pytest.mark.parametrize(("limit", "complaint"), [(1, "unbounded"), (-1, "negative")])
def test_programs_it_cannot_solve_are_refused(limit, complaint):
    with pytest.raises(ValueError, match=complaint):
        maximise([1, 1], [[1, -1]], [limit])
