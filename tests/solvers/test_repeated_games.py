from fractions import Fraction
from itertools import product

import pytest

from autosteer.engine.draws import Rng
from elements.matrix_games import _check as nashpy_route
from elements.matrix_games._model import COLUMN, ROW, Game, dominators, swap_players
from elements.repeated_games import _check as repeated_routes
from elements.repeated_games import _model as repeated

DILEMMA = Game(((3, 0), (5, 1)), ((3, 5), (0, 1)))


def random_game(seed):
    rng = Rng("repeated", seed)
    return Game(*(tuple(rng.integers(-5, 9, 3) for _ in range(3)) for _ in range(2)))


def test_the_hull_keeps_only_corners():
    sides = repeated.hull([(0, 0), (2, 0), (4, 0), (1, 1), (0, 4), (0, 0)])
    assert [start for start, _ in sides] == [(0, 0), (4, 0), (0, 4)]


def test_points_on_a_line_are_refused():
    with pytest.raises(ValueError, match="one line"):
        repeated.hull([(0, 0), (1, 1), (2, 2)])


@pytest.mark.parametrize("seed", range(5))
def test_a_point_meets_the_bounds_just_when_cells_average_to_it(seed):
    game = random_game(seed)
    bounds = repeated.feasible_bounds(game)
    for point in product(range(-5, 10, 2), repeat=2):
        shares = repeated_routes.mixture(repeated.outcomes(game), point)
        assert bool(shares) == all(bound.excess(point) <= 0 for bound in bounds)
        if shares:
            assert tuple(sum(share * cell[player] for share, cell in shares) for player in (ROW, COLUMN)) == point


def test_matching_pennies_has_three_different_floors():
    game = Game(((1, -1), (-1, 1)), ((-1, 1), (1, -1)))
    floors = repeated.pure_maxmin, repeated.mixed_minmax, repeated.pure_minmax
    assert [floor(game, ROW) for floor in floors] == [-1, 0, 1]


@pytest.mark.parametrize("seed", range(15))
def test_minmax_values_agree_with_nashpy_from_either_seat(seed):
    game = random_game(seed)
    assert repeated.mixed_minmax(game, ROW) == repeated_routes.mixed_minmax(swap_players(game), COLUMN)
    assert repeated.pure_minmax(game, ROW) == repeated_routes.pure_minmax(swap_players(game), COLUMN)


@pytest.mark.parametrize(("seed", "player"), list(product(range(15), (ROW, COLUMN))))
def test_nashpy_finds_the_same_dominations(seed, player):
    game = random_game(seed)
    pairs = [(worse, better) for worse in range(3) for better in dominators(game, player, worse)]
    assert nashpy_route.dominations(nashpy_route.own_matrix(game, player)) == pairs


def test_grim_trigger_holds_from_its_threshold_up():
    payoffs = repeated.dilemma(DILEMMA, COLUMN, 0)
    assert repeated.grim_threshold(payoffs) == repeated_routes.grim_threshold(DILEMMA, COLUMN, 0) == Fraction(1, 2)
    assert not repeated.gains_by_defecting(payoffs, Fraction(1, 2), None)
    assert repeated.gains_by_defecting(payoffs, Fraction(49, 100), None)


def test_one_period_cannot_deter_a_gain_as_large_as_its_loss():
    assert repeated.gains_by_defecting(repeated.dilemma(DILEMMA, ROW, 0), Fraction(999, 1000), 1)
