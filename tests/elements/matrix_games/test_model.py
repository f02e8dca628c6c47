import pytest
from hypothesis import given
from hypothesis import strategies as st

from elements.matrix_games._draw import reordered
from elements.matrix_games._model import COLUMN, ROW, Game, best_responses, dominations, pure_equilibria
from tests.support.dominance import removal_rounds
from tests.support.matrix_games import BATTLE, DILEMMA, PENNIES, games, seeded, swap_players


def test_equilibria_of_textbook_games():
    assert pure_equilibria(DILEMMA) == ((1, 1),)
    assert pure_equilibria(PENNIES) == ()
    assert pure_equilibria(BATTLE) == ((0, 0), (1, 1))


def test_best_responses():
    assert [best_responses(PENNIES, player, 0) for player in (ROW, COLUMN)] == [(0,), (1,)]


def test_a_tie_is_no_domination():
    assert dominations(((1, 0), (1, 1), (0, 0))) == [(2, 1)]
    assert dominations(((1, 2), (1, 2))) == []


@pytest.mark.parametrize(
    "call", [lambda: Game((), ()), lambda: Game(((1, 2),), ((1,),)), lambda: best_responses(DILEMMA, 2, 0)]
)
def test_bad_input_is_refused(call):
    with pytest.raises(ValueError):
        call()


@seeded
@given(games())
def test_swapping_players_swaps_the_answers(game):
    swapped = swap_players(game)
    assert set(pure_equilibria(swapped)) == {(column, row) for row, column in pure_equilibria(game)}
    rounds = [{(1 - player, action) for player, action in lost} for lost in removal_rounds(swapped, mixed=True)]
    assert rounds == removal_rounds(game, mixed=True)


@seeded
@given(games(), st.integers(1, 9), st.integers(-9, 9))
def test_the_scale_of_payoffs_changes_nothing(game, factor, shift):
    scaled = Game(tuple(tuple(factor * x + shift for x in row) for row in game.row_payoffs), game.column_payoffs)
    assert pure_equilibria(scaled) == pure_equilibria(game)
    assert removal_rounds(scaled, mixed=True) == removal_rounds(game, mixed=True)


@seeded
@given(games(), st.data())
def test_relabelling_actions_relabels_the_answers(game, data):
    rows, columns = orders = [data.draw(st.permutations(range(count))) for count in game.shape]
    shuffled = Game(reordered(game.row_payoffs, rows, columns), reordered(game.column_payoffs, rows, columns))
    assert {(rows[r], columns[c]) for r, c in pure_equilibria(shuffled)} == set(pure_equilibria(game))
    assert {(rows[a], rows[b]) for a, b in dominations(shuffled.row_payoffs)} == set(dominations(game.row_payoffs))
    rounds = [{(player, orders[player][action]) for player, action in lost} for lost in removal_rounds(shuffled)]
    assert rounds == removal_rounds(game)
