from fractions import Fraction as F

from hypothesis import given, settings
from hypothesis import strategies as st

from elements.matrix_games import _check as nashpy_route
from elements.matrix_games import _model as normal_form
from elements.matrix_games._model import COLUMN, ROW, Game


@st.composite
def games(draw):
    rows, columns = draw(st.integers(1, 4)), draw(st.integers(1, 4))
    matrix = st.tuples(*[st.tuples(*[st.integers(-2, 2)] * columns)] * rows)
    return Game(draw(matrix), draw(matrix))


def test_a_tie_that_floats_would_break():
    game = Game(((1, 1, 0, 0), (0, 0, 1, 0)), ((0,) * 4,) * 2)
    assert nashpy_route.best_responses_to_mix(game, ROW, (F(1, 10), F(2, 10), F(3, 10), F(4, 10))) == (0, 1)


def test_a_gap_that_floats_would_lose():
    assert nashpy_route.pure_equilibria(Game(((10**30,), (10**30 + 1,)), ((0,), (0,)))) == ((1, 0),)


@settings(derandomize=True, max_examples=60, deadline=None)
@given(games(), st.data())
def test_both_routes_agree(game, data):
    assert nashpy_route.pure_equilibria(game) == normal_form.pure_equilibria(game)
    for player in (ROW, COLUMN):
        weights = data.draw(st.tuples(*[st.integers(1, 3)] * game.shape[1 - player]))
        mix = [F(weight, sum(weights)) for weight in weights]
        assert nashpy_route.best_responses_to_mix(game, player, mix) == normal_form.best_responses_to_mix(
            game, player, mix
        )
        for action in range(len(mix)):
            assert nashpy_route.best_responses(game, player, action) == normal_form.best_responses(game, player, action)
