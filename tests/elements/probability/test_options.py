from fractions import Fraction

import pytest

from tests.support.elements import drawn


@pytest.mark.parametrize("name", ["prob_basic", "complement_rule", "bayes_rule"])
def test_every_option_is_a_probability(name):
    for question, *_ in drawn(name, 1_000):
        assert all(0 < Fraction(option.removesuffix("%")) < 100 for option in question.parts[0].options)
