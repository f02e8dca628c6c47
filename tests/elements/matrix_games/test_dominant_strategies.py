import pytest

from elements.matrix_games._model import COLUMN, ROW, Game
from elements.matrix_games.dominant_strategies import Dominance, dominant_action
from tests.support.matrix_games import (
    BATTLE,
    DILEMMA,
    PENNIES,
    assert_both_routes_give,
    assert_chance,
    assert_no_story_says_they,
    bare,
    best_by,
    sample,
)


@pytest.mark.parametrize(
    ("game", "fields", "key"),
    [
        (Game(((2, 1), (1, 1)), ((0, 1), (0, 1))), ["which_action"], (COLUMN, 1)),
        (PENNIES, ["which_action"], ()),
        (DILEMMA, ["which_player"], (ROW, COLUMN)),
        (Game(((2, 1), (1, 1)), ((0, 1), (0, 1))), ["which_player"], (COLUMN,)),
    ],
)
def test_both_routes_solve_a_textbook_game(game, fields, key):
    assert_both_routes_give("dominant_strategies", Dominance(bare(game), *fields), key)


def test_only_strict_dominance_counts():
    assert dominant_action(DILEMMA.payoffs(COLUMN)) == 1
    assert dominant_action(BATTLE.payoffs(ROW)) is None
    assert dominant_action(((1, 0), (1, 1), (0, 0))) is None
    assert dominant_action(((1, 2), (1, 2))) is None


def test_a_near_miss_has_the_highest_payoff_and_average_as_a_dominant_action_does():
    for _, problem, _, _ in sample("dominant_strategies"):
        for player in (ROW, COLUMN):
            lines = problem.stage.game.payoffs(player)
            assert best_by(max, lines) == best_by(sum, lines)


@pytest.mark.parametrize("measure", [max, sum])
@pytest.mark.parametrize("type", ["which_action", "close_action"])
def test_the_highest_payoffs_mark_the_dominant_action_by_chance(type, measure):
    def guess(problem, options):
        actions = [option for option in options if option]
        return max(actions, key=lambda option: measure(problem.stage.game.payoffs(option[0])[option[1]]))

    assert_chance(sample("dominant_strategies", type), guess)


def test_a_close_front_runner_has_the_best_worst_case_whether_or_not_it_is_dominant():
    for _, problem, _, _ in sample("dominant_strategies", "close_player"):
        for player in (ROW, COLUMN):
            lines = problem.stage.game.payoffs(player)
            assert best_by(min, lines) == best_by(sum, lines)


@pytest.mark.parametrize("type", ["which_action", "close_action"])
def test_the_question_says_that_only_one_action_can_be_dominant(type):
    for case in sample("dominant_strategies", type):
        assert "at most one of the two sides has such an action" in case.question.parts[0].text


def test_no_story_calls_the_speaker_and_the_rival_they():
    assert_no_story_says_they("dominant_strategies")
