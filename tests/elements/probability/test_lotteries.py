from fractions import Fraction as F

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from elements.probability._lotteries import binary, expectation, lottery, reduce_compound, sure

seeded = settings(derandomize=True, max_examples=50, deadline=None)
tickets = st.lists(st.integers(-3, 3), min_size=4, max_size=4)


def raffle(prizes):
    return lottery((prize, F(1, len(prizes))) for prize in prizes)


def mix(first, second, weight):
    return reduce_compound([(first, weight), (second, 1 - weight)])


def test_expected_value():
    assert expectation(raffle(range(1, 7))) == F(7, 2)
    assert expectation(binary(10, F(1, 4), 4)) == F(11, 2)


def test_the_standard_form_merges_sorts_and_drops():
    assert lottery([(5, F(1, 4)), (9, F(0)), (-1, F(1, 2)), (5, F(1, 4))]) == ((-1, F(1, 2)), (5, F(1, 2)))


def test_reduction():
    assert mix(binary(4000, F(4, 5)), sure(0), F(1, 4)) == binary(4000, F(1, 5))
    assert reduce_compound([(sure(1), F(1, 3)), (binary(1, F(1, 2), 2), F(2, 3))]) == binary(1, F(2, 3), 2)


@pytest.mark.parametrize(
    "call", [lambda: lottery([]), lambda: lottery([(1, F(1, 2))]), lambda: mix(sure(1), sure(1), F(3, 2))]
)
def test_bad_probabilities_are_refused(call):
    with pytest.raises(ValueError):
        call()


@seeded
@given(tickets, tickets, st.fractions(0, 1, max_denominator=10))
def test_expectation_is_linear_in_mixtures(first, second, weight):
    assert (
        expectation(mix(raffle(first), raffle(second), weight))
        == (weight * sum(first) + (1 - weight) * sum(second)) / 4
    )
