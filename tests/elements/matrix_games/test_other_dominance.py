"""The weak and mixed dominance that the elements' tests rely on."""

from fractions import Fraction

from hypothesis import given
from scipy.optimize import linprog

from elements.matrix_games._model import ROW, Game
from tests.support.dominance import dominated_actions, dominating_mix, dominators, removal_rounds
from tests.support.matrix_games import (
    BATTLE,
    games,
    seeded,
)


def test_strict_and_weak_dominance():
    lines = (1, 0), (1, 1), (0, 0)
    assert (dominators(lines, 2), dominators(lines, 2, weak=True)) == ((1,), (0, 1))
    assert (dominated_actions(lines), dominated_actions(lines, weak=True)) == ((2,), (0, 2))
    assert dominated_actions(BATTLE.payoffs(ROW), weak=True) == ()


def test_equal_actions_do_not_dominate_each_other():
    lines = (1, 2), (1, 2)
    assert dominated_actions(lines, weak=True) == dominated_actions(lines, weak=True, mixed=True) == ()


def test_dominance_by_a_mix_only():
    lines = (3, 0), (0, 3), (1, 1)
    assert dominated_actions(lines, weak=True) == ()
    assert dominating_mix(lines, 2) == (Fraction(1, 2), Fraction(1, 2), 0)
    game = Game(lines, ((0, 0),) * 3)
    assert (removal_rounds(game), removal_rounds(game, mixed=True)) == ([], [{(ROW, 2)}])


def test_a_mix_that_ties_somewhere_dominates_only_weakly():
    lines = (2, 0, 3), (0, 2, 0), (1, 1, 1)
    assert dominating_mix(lines, 2) is None
    assert dominating_mix(lines, 2, weak=True) == (Fraction(1, 2), Fraction(1, 2), 0)


@seeded
@given(games())
def test_mixed_dominance_obeys_pearces_lemma(game):
    """An action is strictly dominated exactly when it is a best response to no belief."""
    for action, own in enumerate(game.row_payoffs):
        gains = [[a - b for a, b in zip(other, own, strict=True)] for other in game.row_payoffs]
        belief = linprog([0] * len(own), A_ub=gains, b_ub=[0] * len(gains), A_eq=[[1] * len(own)], b_eq=[1])
        mix = dominating_mix(game.row_payoffs, action)
        assert (mix is None) == belief.success
        if mix is not None:
            assert sum(mix) == 1 and min(mix) >= 0
            assert all(
                sum(p * gain for p, gain in zip(mix, column, strict=True)) > 0 for column in zip(*gains, strict=True)
            )
        # Weak dominance is the same with beliefs that give every action some weight.
        cautious = linprog([0] * len(own), A_ub=gains, b_ub=[0] * len(gains), bounds=(1, None))
        assert (dominating_mix(game.row_payoffs, action, weak=True) is None) == cautious.success
