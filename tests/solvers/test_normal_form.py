from fractions import Fraction as F

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from scipy.optimize import linprog

from elements.matrix_games import _model as nf
from elements.matrix_games._model import COLUMN, ROW, Game

seeded = settings(derandomize=True, max_examples=40, deadline=None)

DILEMMA = Game(((3, 0), (5, 1)), ((3, 5), (0, 1)))
PENNIES = Game(((1, -1), (-1, 1)), ((-1, 1), (1, -1)))
BATTLE = Game(((2, 0), (0, 1)), ((1, 0), (0, 2)))


@st.composite
def games(draw):
    rows, columns = draw(st.integers(2, 4)), draw(st.integers(2, 4))
    matrix = st.tuples(*[st.tuples(*[st.integers(-4, 4)] * columns)] * rows)
    return Game(draw(matrix), draw(matrix))


def for_rows(*payoffs):
    return Game(payoffs, tuple((0,) * len(row) for row in payoffs))


def test_equilibria_of_textbook_games():
    assert nf.pure_equilibria(DILEMMA) == ((1, 1),)
    assert nf.pure_equilibria(PENNIES) == ()
    assert nf.pure_equilibria(BATTLE) == ((0, 0), (1, 1))


def test_best_responses():
    assert [nf.best_responses(PENNIES, player, 0) for player in (ROW, COLUMN)] == [(0,), (1,)]
    assert nf.expected_payoffs(BATTLE, COLUMN, (F(3, 4), F(1, 4))) == (F(3, 4), F(1, 2))
    assert nf.best_responses_to_mix(BATTLE, ROW, (F(1, 3), F(2, 3))) == (0, 1)


def test_strict_and_weak_dominance():
    assert nf.dominant_action(DILEMMA, COLUMN) == 1
    assert nf.dominant_action(BATTLE, ROW, weak=True) is None
    game = for_rows((1, 0), (1, 1), (0, 0))
    assert (nf.dominant_action(game, ROW), nf.dominant_action(game, ROW, weak=True)) == (None, 1)
    assert (nf.dominators(game, ROW, 2), nf.dominators(game, ROW, 2, weak=True)) == ((1,), (0, 1))
    assert (nf.dominated_actions(game, ROW), nf.dominated_actions(game, ROW, weak=True)) == ((2,), (0, 2))


def test_equal_actions_do_not_dominate_each_other():
    game = for_rows((1, 2), (1, 2))
    assert nf.dominant_action(game, ROW, weak=True) is None
    assert nf.dominated_actions(game, ROW, weak=True, mixed=True) == ()


def test_dominance_by_a_mix_only():
    game = for_rows((3, 0), (0, 3), (1, 1))
    assert nf.dominated_actions(game, ROW, weak=True) == ()
    assert nf.dominating_mix(game, ROW, 2) == (F(1, 2), F(1, 2), 0)
    assert (nf.iterated_removal(game).rows, nf.iterated_removal(game, mixed=True).rows) == ((0, 1, 2), (0, 1))


def test_a_mix_that_ties_somewhere_dominates_only_weakly():
    game = for_rows((2, 0, 3), (0, 2, 0), (1, 1, 1))
    assert nf.dominating_mix(game, ROW, 2) is None
    assert nf.dominating_mix(game, ROW, 2, weak=True) == (F(1, 2), F(1, 2), 0)


def test_iterated_removal_keeps_the_original_numbers():
    game = Game(((1, 1, 0), (0, 0, 2)), ((0, 2, 1), (3, 1, 0)))
    assert nf.iterated_removal(game) == nf.Removal((((), (2,)), ((1,), ()), ((), (0,))), rows=(0,), columns=(1,))


@pytest.mark.parametrize(
    "call",
    [
        lambda: Game((), ()),
        lambda: Game(((1, 2),), ((1,),)),
        lambda: nf.best_responses(DILEMMA, 2, 0),
        lambda: nf.expected_payoffs(DILEMMA, ROW, (F(1, 2), F(1, 3))),
    ],
)
def test_bad_input_is_refused(call):
    with pytest.raises(ValueError):
        call()


@seeded
@given(games())
def test_mixed_dominance_obeys_pearces_lemma(game):
    """An action is strictly dominated exactly when it is a best response to no belief."""
    for action, own in enumerate(game.row_payoffs):
        gains = [[a - b for a, b in zip(other, own, strict=True)] for other in game.row_payoffs]
        belief = linprog([0] * len(own), A_ub=gains, b_ub=[0] * len(gains), A_eq=[[1] * len(own)], b_eq=[1])
        mix = nf.dominating_mix(game, ROW, action)
        assert (mix is None) == belief.success
        if mix is not None:
            assert sum(mix) == 1 and min(mix) >= 0
            assert all(
                sum(p * gain for p, gain in zip(mix, column, strict=True)) > 0 for column in zip(*gains, strict=True)
            )
        # Weak dominance is the same with beliefs that give every action some weight.
        cautious = linprog([0] * len(own), A_ub=gains, b_ub=[0] * len(gains), bounds=(1, None))
        assert (nf.dominating_mix(game, ROW, action, weak=True) is None) == cautious.success


@seeded
@given(games())
def test_swapping_players_swaps_the_answers(game):
    swapped = nf.swap_players(game)
    assert set(nf.pure_equilibria(swapped)) == {(column, row) for row, column in nf.pure_equilibria(game)}
    assert nf.iterated_removal(swapped, mixed=True).rows == nf.iterated_removal(game, mixed=True).columns


@seeded
@given(games(), st.integers(1, 9), st.integers(-9, 9))
def test_the_scale_of_payoffs_changes_nothing(game, factor, shift):
    scaled = Game(tuple(tuple(factor * x + shift for x in row) for row in game.row_payoffs), game.column_payoffs)
    assert nf.pure_equilibria(scaled) == nf.pure_equilibria(game)
    assert nf.iterated_removal(scaled, mixed=True) == nf.iterated_removal(game, mixed=True)


@seeded
@given(games(), st.data())
def test_relabelling_actions_relabels_the_answers(game, data):
    rows, columns = (data.draw(st.permutations(range(count))) for count in game.shape)
    shuffled = nf.restrict(game, rows, columns)
    assert {(rows[r], columns[c]) for r, c in nf.pure_equilibria(shuffled)} == set(nf.pure_equilibria(game))
    assert {rows[r] for r in nf.iterated_removal(shuffled).rows} == set(nf.iterated_removal(game).rows)
