from pathlib import Path

from tests.support.sweep import untouched


def test_a_change_touches_its_topic_or_its_element():
    def touched(path):
        return untouched([]) - untouched([Path(path)])

    assert touched("elements/game_trees/_model.py") == {"backward_induction", "subgame_nash"}
    assert touched("templates/beliefs/_shared.yaml") == {"first_order_false_belief", "second_order_false_belief"}
    assert touched("balance/trigger.json") == {"trigger"}
    assert touched("docs/voting/notes.md") == set()
