import pytest

from elements.matrix_games._model import COLUMN, ROW, best_responses
from elements.matrix_games.pure_nash import Search
from tests.support.elements import drawn
from tests.support.matrix_games import (
    BATTLE,
    DILEMMA,
    PENNIES,
    assert_both_routes_give,
    assert_chance,
    assert_no_story_says_they,
    bare,
    richest,
    sample,
)


@pytest.mark.parametrize(
    ("game", "fields", "key"),
    [
        (DILEMMA, [((0, 0), (0, 1), (1, 1))], (1, 1)),
        (PENNIES, [((0, 0), (0, 1), (1, 1))], ()),
        (BATTLE, [()], 2),
    ],
)
def test_both_routes_solve_a_textbook_game(game, fields, key):
    assert_both_routes_give("pure_nash", Search(bare(game), *fields), key)


def test_the_richest_cell_is_the_equilibrium_by_chance():
    assert_chance(sample("pure_nash", "which"), lambda problem, _: richest(problem.stage))


@pytest.mark.parametrize("player", [ROW, COLUMN])
def test_a_players_favorite_cell_is_the_equilibrium_of_a_small_game_by_chance(player):
    def guess(problem, _):
        return max(problem.offered, key=lambda cell: problem.stage.outcome(*cell)[player])

    assert_chance(drawn("pure_nash", 400, "which", 1), guess)


def test_one_sides_best_responses_rule_out_no_count_on_offer():
    for _, problem, _, options in drawn("pure_nash", 60, "close_count", 3):
        for player in (ROW, COLUMN):
            assert len({best_responses(problem.stage.game, player, reply) for reply in range(4)}) >= max(options)


def test_no_story_calls_the_speaker_and_the_rival_they():
    assert_no_story_says_they("pure_nash")
