from fractions import Fraction as F

import pytest

from elements.algebra._exponent_products import Change, Factor, Growth, Product
from elements.algebra.exponents import base_times_exponent, continuous_rate, no_compounding
from tests.support.elements import agreed_key

COMPOUNDED = Product(F(200), (Factor(F("1.5"), F(4)),))
# Four times the driver and half the price: fourfold in ten years.
GROWTH = Growth((Change(F(120), F(1, 2), F(30)), Change(F(2), F(-1), F(4))), years=10)


@pytest.mark.parametrize(
    ("problem", "key"),
    [
        (COMPOUNDED, "1010"),  # 1,012.5
        (Product(F(600), (Factor(F(8), F(2, 3)), Factor(F(4), F("-1.5")))), "300"),
        (GROWTH, "0.149"),
        (Growth((Change(F(54), F(1, 3), F(2)), Change(F(5), F(-2), F(4))), years=8), "0.085"),  # 1.92 in all
    ],
)
def test_worked_cases(problem, key):
    assert agreed_key("exponents", problem) == F(key)


def test_what_the_simpler_methods_give():
    assert (base_times_exponent(COMPOUNDED), no_compounding(COMPOUNDED)) == (1200, 600)
    assert no_compounding(GROWTH) == F("0.3")
    assert float(continuous_rate(GROWTH)) == pytest.approx(0.138629, abs=1e-6)
