from fractions import Fraction as F

import pytest

from elements.micro._markets import Line
from elements.taxes._wage_tax import Market, Reform, Worker
from tests.support.elements import agreed_key


def key(problem):
    return agreed_key("labor_supply_distortions", problem)


@pytest.mark.parametrize(
    ("problem", "expected"),
    [
        (Worker(F("0.36"), wage=25, exponent=3, divisor=192), 32),
        (Worker(F("0.25"), wage=40, exponent=4, divisor=3600), 30),
        # 900 - 10w = 100 + 20(0.75w) at w = 32.
        (Market(F("0.25"), Line(F(90), F(-10)), Line(F(-5), F(20))), 580),
        # 50 hours for each dollar kept. The tax goes from $5 to $7.50 an hour, and 125 hours are lost.
        (Reform(F("0.2"), F("0.3"), (20, 25), (1800, 2000)), 781),
    ],
)
def test_worked_cases(problem, expected):
    assert key(problem) == expected


def test_the_loss_grows_with_the_square_of_the_rate():
    losses = [key(Reform(F(0), F(rate, 10), (16, 20), (900, 1000))) for rate in (1, 2, 3)]
    assert losses == [50, 200, 450]
