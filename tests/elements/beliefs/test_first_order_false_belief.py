import pytest

from elements.beliefs._model import Change
from tests.support.elements import drawn
from tests.support.rates import assert_rate_at_most


def last_change_told_with_the_name(problem):
    """A rule of thumb that ignores who was in the room. If the name goes with no change, it takes the first state."""
    changes = [event for event in problem.events if isinstance(event, Change)]
    return max((state for state, e in enumerate(changes, 1) if problem.thinker in (e.actor, *e.watchers)), default=0)


@pytest.mark.parametrize(("level", "changes"), [(1, 2), (2, 3), (3, 5)])
def test_the_name_does_not_tell_which_change_was_the_last_one_seen(level, changes):
    questions = [each for each in drawn("first_order_false_belief", 1_500, level=level) if each.key > 0]
    assert_rate_at_most([last_change_told_with_the_name(each.problem) == each.key for each in questions], 1 / changes)


@pytest.mark.parametrize(("level", "options"), [(1, 3), (2, 4), (3, 6)])
def test_the_last_change_told_with_the_name_scores_chance(level, options):
    questions = drawn("first_order_false_belief", 1_500, level=level)
    assert_rate_at_most([last_change_told_with_the_name(each.problem) == each.key for each in questions], 1 / options)
