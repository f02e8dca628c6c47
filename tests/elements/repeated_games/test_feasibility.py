from itertools import product

import pytest

from autosteer.engine.draws import Rng
from elements.matrix_games._model import COLUMN, ROW
from elements.repeated_games.feasibility import Candidates, hull, mixture, overshoot
from tests.support.matrix_games import (
    BATTLE,
    DILEMMA,
    assert_both_routes_give,
    assert_chance,
    assert_no_story_says_they,
    bare,
    sample,
)


@pytest.mark.parametrize(
    ("game", "fields", "key"),
    [
        (DILEMMA, [((4, 4), (2, 2), (0, 0)), True], (2, 2)),
        (BATTLE, [((4, 4), (5, 5), (1, 1)), False], (5, 5)),
    ],
)
def test_both_routes_solve_a_textbook_game(game, fields, key):
    assert_both_routes_give("feasibility", Candidates(bare(game), *fields), key)


def test_the_hull_keeps_only_corners():
    sides = hull([(0, 0), (2, 0), (4, 0), (1, 1), (0, 4), (0, 0)])
    assert [start for start, _ in sides] == [(0, 0), (4, 0), (0, 4)]


def test_points_on_a_line_are_refused():
    with pytest.raises(ValueError, match="one line"):
        hull([(0, 0), (1, 1), (2, 2)])


@pytest.mark.parametrize("seed", range(5))
def test_a_point_is_in_the_hull_just_when_cells_average_to_it(seed):
    rng = Rng("repeated", seed)
    cells = [rng.integers(-5, 9, 2) for _ in range(9)]
    for point in product(range(-5, 10, 2), repeat=2):
        shares = mixture(cells, point)
        assert bool(shares) == (overshoot(hull(cells), point) <= 0)
        if shares:
            assert tuple(sum(share * cell[player] for share, cell in shares) for player in (ROW, COLUMN)) == point


def test_no_range_alone_rules_a_pair_out():
    for _, problem, _, points in sample("feasibility"):
        for player, payoffs in enumerate(zip(*problem.stage.cells, strict=True)):
            assert all(min(payoffs) < point[player] < max(payoffs) for point in points)


def test_the_most_central_pair_is_the_feasible_one_by_chance():
    def guess(problem, points):
        cells = problem.stage.cells
        x, y = (sum(payoffs) / len(cells) for payoffs in zip(*cells, strict=True))
        return min(points, key=lambda point: (point[0] - x) ** 2 + (point[1] - y) ** 2)

    assert_chance(sample("feasibility", "feasible"), guess)


def test_no_story_calls_the_speaker_and_the_rival_they():
    assert_no_story_says_they("feasibility")
