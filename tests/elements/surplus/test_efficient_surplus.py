from fractions import Fraction as F

import pytest

from elements.micro._markets import Line
from elements.surplus._order_books import Book, Order
from elements.surplus._spillover_lines import Lines
from tests.support.elements import agreed_key

DEMAND, SUPPLY = Line(F(50), F(-10)), Line(F(20), F(20))  # they meet at 200 units and $30
BOOK = Book((Order(10, 8), Order(20, 30), Order(10, 20)), (Order(25, 15), Order(15, 10), Order(10, 25)))


@pytest.mark.parametrize(
    ("problem", "key"),
    [
        (Lines(DEMAND, SUPPLY), 3000),
        (BOOK, 15 * 20 + 5 * 15 + 10 * 5),
        (Lines(DEMAND, SUPPLY, harm=F(6)), 1920),
        (Lines(DEMAND, SUPPLY, harm=F(-15)), 6750),
    ],
)
def test_worked_cases(problem, key):
    assert agreed_key("efficient_surplus", problem) == key


def test_the_buyers_share_is_taken_at_a_price_that_clears_the_market():
    assert BOOK.buyers_share == 20 * (30 - 15) + 10 * (20 - 15)
