import pytest

from elements.matrix_games._model import COLUMN, ROW
from elements.matrix_games.best_response import Reply, expected_payoffs
from tests.support.elements import drawn
from tests.support.matrix_games import (
    BATTLE,
    PENNIES,
    assert_both_routes_give,
    assert_chance,
    assert_hit_rate,
    bare,
    best_by,
    sample,
)


@pytest.mark.parametrize(
    ("game", "fields", "key"),
    [
        (BATTLE, [COLUMN, 0, False], 0),
        (BATTLE, [COLUMN, (60, 40), False], 1),
        (PENNIES, [ROW, 0, True], 1),
    ],
)
def test_both_routes_solve_a_textbook_game(game, fields, key):
    assert_both_routes_give("best_response", Reply(bare(game), *fields), key)


def test_expected_payoffs_are_in_hundredths():
    assert expected_payoffs(((1, 0), (0, 2)), (75, 25)) == [75, 50]


def test_the_likeliest_action_alone_gives_the_opponents_reply_by_chance():
    trials = []
    for _, problem, _, _ in drawn("best_response", 400, "mixed", 3):
        lines, play = problem.stage.game.payoffs(1 - problem.player), problem.play
        expected = [sum(share * payoff for share, payoff in zip(play, line, strict=True)) for line in lines]
        likeliest = [line[play.index(max(play))] for line in lines]
        trials.append((expected.index(max(expected)) == likeliest.index(max(likeliest)), 1 / len(lines)))
    assert_hit_rate(trials)


@pytest.mark.parametrize("measure", [max, sum])
def test_the_highest_payoffs_mark_the_best_response_by_chance(measure):
    assert_chance(sample("best_response"), lambda p, _: best_by(measure, p.stage.game.payoffs(p.player)))


@pytest.mark.parametrize("level", [1, 2])
def test_close_expected_payoffs_still_have_a_clear_best(level):
    for _, problem, key, _ in drawn("best_response", 60, "close_mixed", level):
        values = expected_payoffs(problem.stage.game.payoffs(problem.player), problem.play)
        assert sorted(values)[-2] + 30 <= values[key] < min(values) + 200
