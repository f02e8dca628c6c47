from fractions import Fraction as F

import pytest

from elements.production._plants import Cubic, Records
from tests.support.elements import agreed_key


@pytest.mark.parametrize(
    ("problem", "key"),
    [
        (Cubic(F(10), F(6), F(1, 10)), 20),
        (Cubic(F(10), F(6), F(1, 5), capital=2), 130),
        (Cubic(F(10), F(6), F(1, 5), capital=4), 250),
        # 50L - 0.2L^2 - 100, whose slope at 80 is 18.
        (Records((20, 30, 50), (820, 1220, 1900), planned=80), 18),
    ],
)
def test_worked_cases(problem, key):
    assert agreed_key("diminishing_marginal_product", problem) == key


def test_marginal_product_peaks_before_average_product_and_above_it():
    assert Cubic(F(10), F(6), F(1, 10)).by_averages == 30
    assert Cubic(F(10), F(6), F(1, 5), capital=2).by_averages == 100
