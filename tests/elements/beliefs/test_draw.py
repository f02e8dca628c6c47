import pytest

from autosteer.engine.filling import Drawing
from elements.beliefs._model import Change, recall
from elements.beliefs._text import evidence
from tests.support.elements import drawn, entry
from tests.support.rates import assert_rate

ORDERS = "first_order_false_belief", "second_order_false_belief"


@pytest.mark.parametrize("name", ORDERS)
def test_every_state_is_believed_as_often(name):
    for state in range(6):
        assert_rate([each.key == state for each in drawn(name, 600, level=3)], 1 / 6)


@pytest.mark.parametrize("name", ORDERS)
def test_four_hard_beliefs_in_five_are_drawn_with_a_relay(name):
    template = entry(name).template(f"{name}/main/1130")
    problems = [Drawing(entry(name), template, seed).draw().problem for seed in range(600)]
    assert_rate([len(evidence(problem)["trail"]) >= 2 for problem in problems], 4 / 5)


@pytest.mark.parametrize("name", ORDERS)
def test_nobody_fetches_a_thing_from_an_unknown_place(name):
    for _, problem, *_ in drawn(name, 100):
        changes = [(time, event) for time, event in enumerate(problem.events) if isinstance(event, Change)]
        for state, (time, change) in enumerate(changes):
            assert recall(problem.events[:time], change.actor, change.actor) == state
