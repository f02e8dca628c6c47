from fractions import Fraction as F

import pytest

from elements.micro._firms import Cost
from elements.surplus._price_takers import Accounts, Producer
from tests.support.elements import agreed_key

COST = Cost(F(300), F(10), F(1, 10))  # MC = 10 + 0.2q
BOOKS = Accounts(F(30), 100, F(2000), F(300))  # the same firm's, at a price of $30


@pytest.mark.parametrize(
    ("problem", "key"),
    [
        (Producer(COST, F(30)), 1000),
        (Producer(COST, F(30), capacity=F(60)), 840),
        (Producer(COST, F(30), capacity=F(140)), 1000),
        (Producer(COST, F(8)), 0),
        (Producer(BOOKS, F(30)), 1000),
        (Producer(BOOKS, F(40)), 2250),
        (Producer(BOOKS, F(24)), 490),
    ],
)
def test_worked_cases(problem, key):
    assert agreed_key("producer_surplus", problem) == key


def test_a_sunk_cost_that_turns_the_profit_into_a_loss_leaves_the_surplus_alone():
    assert agreed_key("producer_surplus", Producer(Cost(F(5000), F(10), F(1, 10)), F(30))) == 1000
