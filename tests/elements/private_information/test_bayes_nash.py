from statistics import fmean

import pytest

from elements.matrix_games._model import Game
from elements.private_information import _bayesian as bayesian
from tests.support.designs import offers, score
from tests.support.elements import drawn


@pytest.mark.parametrize(("criminal", "sheriff"), [(40, 0), (30, 1)])
def test_the_sheriff_shoots_only_if_the_suspect_is_likely_enough_to_be_a_criminal(criminal, sheriff):
    # Action 0 is to shoot, and the threshold is one third.
    guilty, innocent = Game(((0, 2), (-2, -1)), ((0, -2), (-1, 1))), Game(((-3, -1), (-2, 0)), ((-1, -2), (-1, 0)))
    game = bayesian.BayesianGame(((criminal, 100 - criminal), (100,)), ((guilty,), (innocent,)))
    assert list(bayesian.pure_equilibria(game)) == bayesian.equilibria_by_nashpy(game) == [((0, 1), (sheriff,))]


def test_a_bayes_nash_question_needs_the_best_replies_of_both_players():
    questions = drawn("bayes_nash", 400, "default")
    assert 0.18 < score(questions, lambda p, plans: sum(bayesian.ex_ante(p.game, plans))) < 0.32
    assert score(questions, lambda p, plans: plans[0] in bayesian.best_plans(p.game, 0, plans[1])) == 0.5
    assert score(questions, lambda p, plans: plans[1] in bayesian.best_plans(p.game, 1, plans[0])) == 0.5


@pytest.mark.parametrize("player", [0, 1])
def test_a_bayes_nash_equilibrium_is_a_players_best_option_a_third_of_the_time(player):
    questions = drawn("bayes_nash", 600, "default")
    assert 0.28 < score(questions, lambda p, plans: bayesian.ex_ante(p.game, plans)[player]) < 0.38


def test_one_table_taken_alone_misleads_at_least_half_the_time():
    """Half the games are drawn so, and a few more are by chance. The margin is three standard errors."""
    assert fmean(offers("type_treated_as_public", case) for case in drawn("bayes_nash", 600, "default")) > 1 / 2 - 0.06


def test_the_first_player_replies_best_in_every_candidate():
    for _, problem, _, values in drawn("bayes_nash", 30, "candidates"):
        assert all(bayesian.best_plans(problem.game, 0, second) == [first] for first, second in values)
