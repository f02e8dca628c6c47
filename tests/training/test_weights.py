from collections import Counter
from itertools import islice

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

import autosteer
from autosteer.training.weights import turn_at

WEIGHTS = {"bayes_rule": 0.3, "add_sub": 0.1}


def take(count, *arguments, **options):
    return list(islice(autosteer.stream(*arguments, **options), count))


@given(st.lists(st.integers(1, 50), min_size=1, max_size=8))
def test_each_element_gets_its_share_and_every_place_of_its_plan_once(weights):
    taken = Counter()
    for position in range(sum(weights)):
        turn, place = turn_at(position, weights)
        assert place == taken[turn]
        taken[turn] += 1
        assert abs(taken[turn] - position * weights[turn] / sum(weights)) <= len(weights)
    assert [taken[turn] for turn in range(len(weights))] == weights


@given(st.integers(0, 10**18), st.integers(1, 80), st.integers(1, 9))
def test_equal_weights_take_the_elements_in_turn(position, elements, weight):
    assert turn_at(position, [weight] * elements) == divmod(position, elements)[::-1]


def test_weights_change_how_often_an_element_comes_and_not_its_questions():
    questions = take(40, WEIGHTS)
    assert [each for each in questions if each.element == "bayes_rule"] == take(30, "bayes_rule")
    assert questions == take(40, {"add_sub": np.int64(1), "bayes_rule": np.float32(3)})


def test_a_weighted_stream_resumes_anywhere():
    assert take(9, WEIGHTS, start=10**17)[5:] == take(4, WEIGHTS, start=10**17 + 5)


def test_the_rest_of_a_module_has_weight_one_and_zero_leaves_out():
    questions = take(12, {"bayes_rule": 2, "prob_basic": 0}, modules="probability")
    assert Counter(each.element for each in questions) == {"bayes_rule": 8, "complement_rule": 4}


@pytest.mark.parametrize("weight", [-1, float("nan"), float("inf"), "3", None, True, [1]])
def test_a_bad_weight_is_refused(weight):
    with pytest.raises(autosteer.AutosteerError, match="the weight of add_sub"):
        autosteer.stream({"add_sub": weight})


@pytest.mark.parametrize(
    ("weights", "message"), [({}, "no element"), ({"add_sub": 0}, "every weight"), ({"add_su": 0}, "did you mean")]
)
def test_weights_must_leave_something_to_stream(weights, message):
    with pytest.raises(autosteer.AutosteerError, match=message):
        autosteer.stream(weights)
