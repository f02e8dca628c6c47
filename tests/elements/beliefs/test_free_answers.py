"""Replies without the options, worded as models word them."""

import pytest

from tests.support.free_wordings import assert_wordings_are_read


@pytest.mark.parametrize("element", ["first_order_false_belief", "second_order_false_belief"])
@pytest.mark.parametrize("type", ["moved_object", "changed_fact", "in_and_out"])
def test_a_state_is_named_with_or_without_its_preposition(element, type):
    def wordings(problem, value, _):
        state = problem.states[value]
        return [state, state.removeprefix("in the "), state.replace("in the ", "inside the ")]

    assert_wordings_are_read(element, type, wordings)
