import pytest

from elements.game_trees import _check as tree_routes
from elements.game_trees._model import EXIT, Tree, backward_induction, is_nash
from elements.matrix_games._model import Game
from elements.private_information import _bayesian as bayesian


def test_entry_deterrence_is_nash_but_not_perfect():
    enter, fight, share = 0, 0, 1
    tree = Tree(((enter, EXIT), (fight, share)), ((-1, -1), (1, 1), (0, 2)))
    assert backward_induction(tree) == (enter, share)
    assert tree_routes.perfect_equilibria(tree) == [{(): enter, (enter,): share}]
    assert is_nash(tree, (EXIT, fight))
    assert not is_nash(tree, (EXIT, share))


@pytest.mark.parametrize(("scale", "shift"), [(1, 0), (7, -30)])
def test_the_centipede_stops_at_once_in_any_units(scale, shift):
    payoffs = [(64, 16), (8, 32), (16, 4), (2, 8), (4, 1)]
    tree = Tree(((0, EXIT),) * 4, tuple((scale * first + shift, second) for first, second in payoffs))
    assert backward_induction(tree) == (EXIT,) * 4
    assert tree_routes.surviving_endings(tree) == [(EXIT,)]


@pytest.mark.parametrize(("criminal", "sheriff"), [(40, 0), (30, 1)])
def test_the_sheriff_shoots_only_if_the_suspect_is_likely_enough_to_be_a_criminal(criminal, sheriff):
    # Action 0 is to shoot, and the threshold is one third.
    guilty, innocent = Game(((0, 2), (-2, -1)), ((0, -2), (-1, 1))), Game(((-3, -1), (-2, 0)), ((-1, -2), (-1, 0)))
    game = bayesian.BayesianGame(((criminal, 100 - criminal), (100,)), ((guilty,), (innocent,)))
    assert list(bayesian.pure_equilibria(game)) == bayesian.equilibria_by_nashpy(game) == [((0, 1), (sheriff,))]
