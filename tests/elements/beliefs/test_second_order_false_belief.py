import pytest

from tests.support.elements import drawn
from tests.support.rates import assert_rate_at_most


@pytest.mark.parametrize("role", ["thinker", "subject"])
def test_a_hard_second_order_belief_is_mostly_nobodys_own(role):
    # The last of the six states can only be the key if both believe it. Among the other five, a real belief is a guess.
    hits = []
    for _, problem, key, _ in drawn("second_order_false_belief", 600, level=3):
        if key < 5:
            person = getattr(problem, role)
            hits.append(problem.outcome[person][person] == key)
    assert_rate_at_most(hits, 1 / 5)


@pytest.mark.parametrize("level", [1, 2])
def test_an_easier_key_is_a_real_belief_only_if_both_know_the_truth(level):
    for _, problem, key, values in drawn("second_order_false_belief", 60, level=level):
        beliefs = [problem.outcome[person][person] for person in (problem.thinker, problem.subject)]
        assert (key in beliefs) == (key == max(values))
