import pytest

from autosteer.element import Redraw
from elements.matrix_games._model import COLUMN, ROW, pure_equilibria
from elements.matrix_games.iterated_removal import Unraveling, forced_removals
from tests.support.dominance import removal_rounds
from tests.support.matrix_games import (
    DILEMMA,
    PENNIES,
    SOLVABLE,
    assert_both_routes_give,
    assert_chance,
    assert_no_story_says_they,
    bare,
    sample,
)


@pytest.mark.parametrize(
    ("game", "fields", "key"),
    [
        (SOLVABLE, [COLUMN, None, 1], (1,)),
        (PENNIES, [ROW, None, 1], (0, 1)),
        (SOLVABLE, [None, 2, 1], (ROW, 1)),
    ],
)
def test_both_routes_solve_a_textbook_game(game, fields, key):
    assert_both_routes_give("iterated_removal", Unraveling(bare(game), *fields), key)


def test_removals_keep_the_original_numbers():
    assert [(removal.player, removal.action) for removal in forced_removals(SOLVABLE)] == [
        (COLUMN, 2),
        (ROW, 1),
        (COLUMN, 0),
    ]
    problem = Unraveling(bare(SOLVABLE), ROW, None, 1)
    assert (problem.survivors(ROW), problem.survivors(COLUMN)) == ((0,), (1,))


def test_a_choice_of_order_is_refused():
    with pytest.raises(Redraw, match="not forced"):
        forced_removals(DILEMMA)


def test_mixtures_would_not_change_the_removals():
    for _, problem, _, _ in sample("iterated_removal")[:120]:
        rounds = [{(removal.player, removal.action)} for removal in problem.removals]
        assert removal_rounds(problem.stage.game, mixed=True) == removal_rounds(problem.stage.game) == rounds


def test_in_larger_games_every_set_of_survivors_on_offer_holds_an_equilibrium_action():
    cases = [case for case in sample("iterated_removal", "late_survivor") if case.problem.most > 2]
    assert cases
    for _, problem, _, options in cases:
        played = {cell[problem.player] for cell in pure_equilibria(problem.stage.game)}
        assert all(played & set(option) for option in options)


def test_the_smallest_games_offer_one_action_another_or_both():
    cases = [case for case in sample("iterated_removal", "late_survivor") if case.problem.most == 2]
    assert cases
    for _, _, _, options in cases:
        one, other, both = sorted(options, key=len)
        assert sorted(one + other) == list(both)


def test_some_action_of_each_side_goes_and_no_option_says_otherwise():
    for _, problem, _, options in sample("iterated_removal", "late_survivor"):
        assert {removal.player for removal in problem.removals} == {ROW, COLUMN}
        assert max(map(len, options)) < problem.stage.game.shape[problem.player]


@pytest.mark.parametrize("extreme", [min, max])
def test_the_smallest_and_the_largest_set_survive_by_chance(extreme):
    assert_chance(sample("iterated_removal", "late_survivor"), lambda _, options: extreme(options, key=len))


def test_no_story_calls_the_speaker_and_the_rival_they():
    assert_no_story_says_they("iterated_removal")
