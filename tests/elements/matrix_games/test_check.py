from fractions import Fraction

from hypothesis import given, settings
from hypothesis import strategies as st

from elements.matrix_games import _check as nashpy_route
from elements.matrix_games._model import COLUMN, ROW, Game, best_responses, dominations, pure_equilibria
from elements.matrix_games.best_response import expected_payoffs
from tests.support.matrix_games import (
    BATTLE,
    games,
    seeded,
)


def test_a_tie_that_floats_would_break():
    game = Game(((1, 1, 0, 0), (0, 0, 1, 0)), ((0,) * 4,) * 2)
    assert nashpy_route.best_responses_to_mix(
        game, ROW, (Fraction(1, 10), Fraction(2, 10), Fraction(3, 10), Fraction(4, 10))
    ) == (0, 1)


def test_a_gap_that_floats_would_lose():
    assert nashpy_route.pure_equilibria(Game(((10**30,), (10**30 + 1,)), ((0,), (0,)))) == ((1, 0),)


def test_a_mix_that_leaves_the_player_indifferent():
    assert nashpy_route.best_responses_to_mix(BATTLE, ROW, (Fraction(1, 3), Fraction(2, 3))) == (0, 1)


@settings(seeded, max_examples=60)
@given(games(fewest=1, largest=2), st.data())
def test_both_routes_agree(game, data):
    assert nashpy_route.pure_equilibria(game) == pure_equilibria(game)
    for player in (ROW, COLUMN):
        weights = data.draw(st.tuples(*[st.integers(1, 3)] * game.shape[1 - player]))
        mix = [Fraction(weight, sum(weights)) for weight in weights]
        values = expected_payoffs(game.payoffs(player), weights)
        best = tuple(action for action, value in enumerate(values) if value == max(values))
        assert nashpy_route.best_responses_to_mix(game, player, mix) == best
        for action in range(len(mix)):
            assert nashpy_route.best_responses(game, player, action) == best_responses(game, player, action)
        assert nashpy_route.dominations(nashpy_route.own_matrix(game, player)) == dominations(game.payoffs(player))
