from fractions import Fraction as F

import pytest

from elements.micro._check import measured
from elements.micro._markets import Line
from elements.surplus._buyers_at_a_price import Crowd, Sale
from tests.support.elements import agreed_key, drawn

DEMAND = Line(F(30), F(-4))  # Q = 120 - 4P


def crowd(stock, by_lottery):
    """Of these 1,000, 600 would pay $30."""
    return Sale(Crowd(1000, F(10), F(60), stock, by_lottery), F(30))


@pytest.mark.parametrize(
    ("problem", "key"),
    [
        (Sale(DEMAND, F(10)), 800),
        (Sale(DEMAND, F(10), F(15)), 350),
        (Sale(DEMAND, F(10), F(5)), 450),
        (crowd(200, by_lottery=False), 5000),
        (crowd(200, by_lottery=True), 3000),
        (crowd(700, by_lottery=False), 9000),
        (crowd(700, by_lottery=True), 9000),
    ],
)
def test_worked_cases(problem, key):
    assert agreed_key("consumer_surplus", problem) == key


def test_the_half_is_dropped_only_where_the_option_is_a_rectangle():
    for question, sale, _, values in drawn("consumer_surplus", 40, level=2):
        rectangles = {measured(sale.buyers.quantity(price) * sale.height) for price in (sale.price, sale.new_price)}
        roles = question.rows()[0]["option_roles"]
        assert [role == "half_dropped" for role in roles] == [value in rectangles for value in values]
