from fractions import Fraction as F

import pytest

from elements.micro._curves import Quadratic
from elements.productivity.fixed_factor_aggregation import Group, Market
from tests.support.elements import agreed_key, drawn

# In all, they demand 200 - R, 180 - 1.5R and 150 - 5R.
KEEN = Group(2, F(2), Quadratic(F(100), F(1, 2)))
MIDDLING = Group(3, F(4), Quadratic(F(30), F(1, 4)))
WEAK = Group(5, F(1), Quadratic(F(30), F(1, 2)))


def key(groups, holdings, asked=None):
    return agreed_key("fixed_factor_aggregation", Market(groups, tuple(map(F, holdings)), asked))


@pytest.mark.parametrize(
    ("groups", "holdings", "rent"),
    [
        ((KEEN, MIDDLING), (180,), 80),
        ((KEEN, WEAK, MIDDLING), (30, 50, 100), 80),
        ((KEEN, WEAK, MIDDLING), (80, 100, 200), 20),
        ((KEEN, WEAK, MIDDLING), (10, 20, 20), 150),
    ],
)
def test_the_rent_counts_only_the_groups_that_are_not_priced_out(groups, holdings, rent):
    assert key(groups, holdings) == rent


def test_the_stock_is_split_so_that_the_values_of_the_marginal_products_are_equal():
    assert [key((KEEN, MIDDLING), (180,), asked) for asked in (0, 1)] == [60, 20]


def test_an_equal_split_is_never_nearly_right():
    for each in drawn("fixed_factor_aggregation", 60, level=2):
        equal = sum(each.problem.holdings) / sum(group.firms for group in each.problem.groups)
        assert abs(each.key / equal - 1) > 0.09


def test_none_one_or_two_groups_are_priced_out():
    questions = drawn("fixed_factor_aggregation", 100, level=3)
    counts = [sum(group.choke < each.key for group in each.problem.groups) for each in questions]
    assert all(10 <= counts.count(number) <= 55 for number in range(3))
