"""Normal-form solvers against QuantEcon. Payoffs are small integers, so no tolerance decides an answer."""

import random
from fractions import Fraction

import numpy as np
import pytest
from quantecon.game_theory import NormalFormGame, pure_nash_brute

from elements.matrix_games import _check as nashpy_route
from elements.matrix_games import _model as normal_form
from elements.matrix_games._model import Game
from tests.support.dominance import dominated_actions


@pytest.mark.parametrize("seed", range(200))
def test_a_random_game(seed):
    rng = random.Random(seed)
    rows, columns = rng.randint(2, 4), rng.randint(2, 4)
    game = Game(*(tuple(tuple(rng.randint(-4, 4) for _ in range(columns)) for _ in range(rows)) for _ in range(2)))
    peer = NormalFormGame(np.dstack([game.row_payoffs, game.column_payoffs]).astype(float))

    equilibria = tuple(sorted(pure_nash_brute(peer)))
    assert normal_form.pure_equilibria(game) == nashpy_route.pure_equilibria(game) == equilibria
    for player, theirs in enumerate(peer.players):
        weights = [rng.randint(1, 3) for _ in range(game.shape[1 - player])]
        mix = [Fraction(weight, sum(weights)) for weight in weights]
        best = theirs.best_response(np.array(mix, dtype=float), tie_breaking=False)
        assert nashpy_route.best_responses_to_mix(game, player, mix) == tuple(best)
        assert dominated_actions(game.payoffs(player), mixed=True) == tuple(theirs.dominated_actions(method="highs"))
        for action in range(len(mix)):
            best = theirs.best_response(action, tie_breaking=False)
            assert normal_form.best_responses(game, player, action) == tuple(best)
