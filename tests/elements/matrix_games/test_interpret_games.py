import pytest

from elements.matrix_games._model import COLUMN, ROW
from elements.matrix_games.interpret_games import Reading
from tests.support.matrix_games import DILEMMA, assert_both_routes_give, assert_no_story_says_they, bare


@pytest.mark.parametrize(("switch", "key"), [(None, 5), ((ROW, 1), -4), ((COLUMN, 0), -2)])
def test_a_payoff_is_read_from_the_right_cell(switch, key):
    problem = Reading((("x", "y"),) * 2, tuple(bare(DILEMMA).cells), ROW, False, COLUMN, (0, 1), switch)
    assert_both_routes_give("interpret_games", problem, key)


@pytest.mark.parametrize(("switch", "key"), [(None, 101), ((0, 0), -100), ((1, 1), 10), ((2, 0), -1)])
def test_the_third_players_action_changes_fastest(switch, key):
    cells = tuple((0, 0, payoff) for payoff in (0, 1, 10, 11, 100, 101, 110, 111))
    assert_both_routes_give("interpret_games", Reading((("x", "y"),) * 3, cells, ROW, False, 2, (1, 0, 1), switch), key)


def test_no_story_says_they():
    assert_no_story_says_they("interpret_games")
