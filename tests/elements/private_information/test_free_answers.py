"""Of all that could be answered, on offer or not, only the key passes."""

from itertools import product

import pytest

from tests.support.free_replies import asked_freely


@pytest.mark.parametrize("type", ["default", "candidates"])
def test_an_equilibrium_lists_an_action_for_each_type(type):
    for asked in asked_freely("bayes_nash", type):
        game, moves = asked.problem.game, asked.words["moves"]
        answers = {
            plans: ", ".join(moves[side][action] for side, plan in enumerate(plans) for action in plan)
            for plans in product(game.plans(0), game.plans(1))
        }
        assert asked.passing(answers) == [asked.key]


@pytest.mark.parametrize("type", ["response", "assessment", "update_and_reply"])
def test_both_the_belief_and_the_reply_count(type):
    for asked in asked_freely("sequential_equilibrium", type):
        belief = asked.key[0]
        answers = {
            (held, reply): f"{float(100 * held):.4g}%, {asked.words['answers'][reply]}"
            for held, reply in product((belief, belief * 99 / 100), (0, 1))
        }
        assert asked.passing(answers) == [asked.key]


@pytest.mark.parametrize("type", ["pooling", "separating"])
def test_a_fault_in_the_first_move_needs_its_state(type):
    for asked in asked_freely("subgame_bayes_nash", type):
        answers = {"none": "None", "beliefs": "beliefs", "receiver": '"replies"', "no state": "first move"}
        answers |= {f"sender_{state}": f"First move ({kind})" for state, kind in enumerate(asked.words["kinds"])}
        assert asked.passing(answers) == [asked.key]
