import pytest

from tests.support.free_replies import asked_freely

PAIRS = [
    ("feasibility", "feasible"),
    ("feasibility", "infeasible"),
    ("enforceability", "enforceable_pair"),
    ("enforceability", "close_pair"),
]


@pytest.mark.parametrize(("name", "type"), PAIRS)
@pytest.mark.parametrize("form", ["({}, {})", "({},{})", "$({}, {})$", "{}, {}"])
def test_only_the_right_pair_passes_and_only_in_its_order(name, type, form):
    for asked in asked_freely(name, type):
        answers = {pair: form.format(*pair) for point in asked.problem.points for pair in (point, point[::-1])}
        assert asked.passing(answers | {(): "None"}) == [asked.key]


def test_a_symmetric_game_is_answered_with_yes_or_no():
    for asked in asked_freely("trigger", "who_deviates", level=1):
        assert asked.passing({(0, 1): "Yes", (): "No."}) == [asked.key]
