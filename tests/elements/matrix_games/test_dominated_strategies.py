from operator import ge

import pytest

from elements.matrix_games._model import COLUMN, ROW, best_responses
from elements.matrix_games.dominated_strategies import Comparison
from tests.support.dominance import dominated_actions, dominators
from tests.support.elements import drawn
from tests.support.matrix_games import (
    SOLVABLE,
    assert_both_routes_give,
    assert_chance,
    assert_hit_rate,
    assert_no_story_says_they,
    bare,
    best_by,
    sample,
)


@pytest.mark.parametrize(
    ("game", "fields", "key"),
    [
        (SOLVABLE, [ROW, False], ()),
        (SOLVABLE, [COLUMN, True], (2, 1)),
    ],
)
def test_both_routes_solve_a_textbook_game(game, fields, key):
    assert_both_routes_give("dominated_strategies", Comparison(bare(game), *fields), key)


def test_the_worst_cell_marks_the_dominated_action_by_chance():
    def guess(problem, _):
        return (best_by(lambda line: -min(line), problem.stage.game.payoffs(problem.player)),)

    assert_chance(drawn("dominated_strategies", 360, "which_action"), guess)


def test_the_lowest_average_is_dominated_no_more_often_than_the_others_that_can_be():
    questions = drawn("dominated_strategies", 360, "which_action")
    cases = [(p.stage.game.payoffs(p.player), key[0]) for _, p, key, _ in questions if key]
    assert_hit_rate((best_by(lambda line: -sum(line), lines) == key, 1 / (len(lines) - 1)) for lines, key in cases)


@pytest.mark.parametrize("type", ["which_action", "by_which", "close_action", "close_pair"])
def test_strict_weak_and_mixed_dominance_agree(type):
    for _, problem, key, _ in drawn("dominated_strategies", 120, type):
        lines = problem.stage.game.payoffs(problem.player)
        assert dominated_actions(lines, weak=True, mixed=True) == key[:1]
        if key:
            assert dominators(lines, key[0], weak=True) == dominators(lines, key[0])


def test_each_wrong_claim_fails_in_just_one_case():
    for _, problem, key, options in sample("dominated_strategies", "close_pair"):
        lines = problem.stage.game.payoffs(problem.player)
        for worse, better in filter(None, options):
            assert sum(map(ge, lines[worse], lines[better])) == ((worse, better) != key)


def test_no_action_on_offer_at_level_3_is_a_best_response():
    for _, problem, _, options in drawn("dominated_strategies", 60, "close_action", 3):
        replies = {best_responses(problem.stage.game, problem.player, reply) for reply in range(5)}
        assert not replies & set(options)


def test_no_story_calls_the_speaker_and_the_rival_they():
    assert_no_story_says_they("dominated_strategies")
