import pytest

from elements.game_trees._check import TreeGraph
from elements.game_trees._model import EXIT, Tree, backward_induction, is_nash
from elements.game_trees._text import TreeText


def test_entry_deterrence_is_nash_but_not_perfect():
    enter, fight, share = 0, 0, 1
    tree = Tree(((enter, EXIT), (fight, share)), ((-1, -1), (1, 1), (0, 2)))
    assert backward_induction(tree) == (enter, share)
    assert TreeGraph(tree).perfect_equilibria() == [{(): enter, (enter,): share}]
    assert is_nash(tree, (EXIT, fight))
    assert not is_nash(tree, (EXIT, share))


@pytest.mark.parametrize(("scale", "shift"), [(1, 0), (7, -30)])
def test_the_centipede_stops_at_once_in_any_units(scale, shift):
    payoffs = [(64, 16), (8, 32), (16, 4), (2, 8), (4, 1)]
    tree = Tree(((0, EXIT),) * 4, tuple((scale * first + shift, second) for first, second in payoffs))
    assert backward_induction(tree) == (EXIT,) * 4
    assert TreeGraph(tree).surviving_endings() == [(EXIT,)]


def test_a_percent_sign_in_a_move_stays_text():
    table = TreeText(0, "the rival", [["cut 5%d", "hold"]]).outcomes(((0,), (1,)), ((1, 2), (3, 4)))
    assert "| Cut 5%d | 1 | 2 |\n| Hold | 3 | 4 |" in table
