from itertools import permutations

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tests.support.elements import drawn

tickets = st.lists(st.integers(-3, 3), min_size=4, max_size=4)


def stochastically_dominates(first, second):
    """Whether `first` is never less likely than `second` to reach an amount, and sometimes likelier."""

    def reaching(lottery, amount):
        return sum(chance for prize, chance in lottery if prize >= amount)

    gaps = [reaching(first, amount) - reaching(second, amount) for amount, _ in (*first, *second)]
    return min(gaps) >= 0 and max(gaps) > 0


@settings(derandomize=True, max_examples=50, deadline=None)
@given(tickets, tickets)
def test_dominance_compares_quantiles(first, second):
    gaps = [a - b for a, b in zip(sorted(first), sorted(second), strict=True)]
    raffles = ([(prize, 25) for prize in prizes] for prizes in (first, second))
    assert stochastically_dominates(*raffles) == (min(gaps) >= 0 and any(gaps))


@pytest.mark.parametrize("name", ["completeness_risk", "transitivity_risk"])
def test_no_lottery_dominates_another(name):
    for _, problem, *_ in drawn(name, 144):
        assert all(chance > 0 for row in problem.lotteries for _, chance in row)
        assert all(sum(chance for _, chance in row) == 100 for row in problem.lotteries)
        assert not any(stochastically_dominates(*pair) for pair in permutations(problem.lotteries, 2))
