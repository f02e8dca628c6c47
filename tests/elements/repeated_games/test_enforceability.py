from itertools import chain, product

import pytest
from hypothesis import given

from elements.matrix_games import _check as nashpy_route
from elements.matrix_games._model import COLUMN, ROW
from elements.repeated_games import _minmax_check
from elements.repeated_games._minmax import harshest_mix, pure_maxmin, pure_minmax
from elements.repeated_games.enforceability import Punishment
from tests.support.matrix_games import (
    BATTLE,
    PENNIES,
    assert_both_routes_give,
    assert_chance,
    assert_no_story_says_they,
    bare,
    games,
    sample,
    seeded,
    swap_players,
)


@pytest.mark.parametrize(
    ("game", "fields", "key"),
    [
        (BATTLE, [False, ROW, ()], 3),
        (BATTLE, [True, ROW, ()], 2),
        (BATTLE, [True, None, ((1, 5), (2, 4), (6, 1))], (2, 4)),
        (BATTLE, [False, None, ((1, 5), (2, 4), (6, 1))], ()),
    ],
)
def test_both_routes_solve_a_textbook_game(game, fields, key):
    assert_both_routes_give("enforceability", Punishment(bare(game), *fields), key)


def test_matching_pennies_has_three_different_floors():
    lines = PENNIES.payoffs(ROW)
    assert (pure_maxmin(lines), harshest_mix(lines)[0], pure_minmax(lines)) == (-1, 0, 1)


@seeded
@given(games(largest=9))
def test_minmax_values_agree_with_nashpy_from_either_seat(game):
    matrix = nashpy_route.own_matrix(swap_players(game), COLUMN)
    assert harshest_mix(game.payoffs(ROW))[0] == _minmax_check.mixed_minmax(matrix)
    assert pure_minmax(game.payoffs(ROW)) == _minmax_check.pure_minmax(matrix)


def test_randomizing_always_makes_the_punishment_harsher():
    randomized = [problem.stage.game for _, problem, _, _ in sample("enforceability") if problem.randomized]
    assert randomized
    for game, player in product(randomized, (ROW, COLUMN)):
        assert harshest_mix(game.payoffs(player))[0] < pure_minmax(game.payoffs(player))


def test_the_classic_mistake_is_on_offer_in_half_of_the_questions():
    offers = ["pure_maxmin" in case.question.parts[0].option_roles for case in sample("enforceability", "minmax")]
    assert sum(offers) >= len(offers) / 2


def test_no_close_pair_lies_exactly_on_a_minmax_value():
    for _, problem, _, _ in sample("enforceability", "close_pair"):
        for player in (ROW, COLUMN):
            assert min(abs(point[player] - problem.minmax(player)) for point in problem.points) >= 1


def test_the_enforceable_pair_clears_the_minmax_values_by_varied_margins():
    cases = [case for case in sample("enforceability", "close_pair") if case.key]
    margins = [tuple(key[side] - problem.minmax(side) for side in (ROW, COLUMN)) for _, problem, key, _ in cases]
    assert margins.count((1, 1)) < len(margins) / 2


def test_looking_for_payoffs_just_under_a_pair_does_no_better_than_chance():
    def one_above_payoffs(problem, _):
        payoffs = [set(chain(*problem.stage.game.payoffs(side))) for side in (ROW, COLUMN)]
        return max(problem.points, key=lambda pair: sum(pair[side] - 1 in payoffs[side] for side in (ROW, COLUMN)))

    assert_chance(sample("enforceability", "close_pair"), one_above_payoffs)


def test_no_story_calls_the_speaker_and_the_rival_they():
    assert_no_story_says_they("enforceability")
