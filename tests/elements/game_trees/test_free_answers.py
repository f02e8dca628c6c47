"""Of all that could be answered, on offer or not, only the key passes."""

from itertools import product

import pytest

from elements.game_trees._draw import open_actions
from tests.support.free_replies import asked_freely


@pytest.mark.parametrize("separator", [", ", " -> ", ", then "])
def test_a_path_must_be_given_to_its_end(separator):
    for asked in asked_freely("backward_induction", "outcome"):
        tree, moves = asked.problem.tree, asked.words["moves"]
        paths = (*tree.endings, *tree.points[1:])
        answers = {path: separator.join(moves[turn][move] for turn, move in enumerate(path)) for path in paths}
        assert asked.passing(answers) == [asked.key]


@pytest.mark.parametrize("form", ["{move}", "{number}. {move}", "Point {number}: {move}"])
def test_a_profile_names_the_move_at_every_point(form):
    for asked in asked_freely("subgame_nash", "find", 6):
        tree, moves = asked.problem.tree, asked.words["moves"]
        answers = {
            profile: ", ".join(
                form.format(number=at + 1, move=moves[len(tree.points[at])][move]) for at, move in enumerate(profile)
            )
            for profile in product(*open_actions(tree.stages))
        }
        assert asked.passing(answers) == [asked.key]


def test_a_profile_is_classed_in_the_words_of_the_question():
    answers = {
        "perfect": "subgame-perfect Nash equilibrium",
        "only_nash": "Nash equilibrium that is not subgame perfect",
        "not_nash": "not a Nash equilibrium at all",
    }
    for asked in asked_freely("subgame_nash", "classify"):
        assert asked.passing(answers) == [asked.key]


def test_a_threat_is_judged_credible_first():
    answers = {(True, True): "Yes, yes", (True, False): "Yes, no", (False, True): "No, yes", (False, False): "No, no"}
    for asked in asked_freely("subgame_nash", "threat"):
        assert asked.passing(answers) == [asked.key]


@pytest.mark.parametrize(("name", "type"), [("backward_induction", "opening"), ("subgame_nash", "bluff")])
def test_a_first_move_is_named_as_in_the_table(name, type):
    for asked in asked_freely(name, type):
        assert asked.passing(dict(enumerate(asked.words["moves"][0])) | {"none": "none"}) == [asked.key]
