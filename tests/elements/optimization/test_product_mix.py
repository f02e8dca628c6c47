import pytest

from autosteer.engine.draws import Rng
from elements.matrix_games._simplex import maximise
from elements.optimization._product_mix import best_mix


def test_the_walk_earns_as_much_as_the_tableau_even_with_ties_and_corners_on_an_axis():
    rng = Rng("product mix")
    for _ in range(500):
        p, q = rng.integers(1, 4, 2)
        limits = [rng.integers(1, 4, 3) for _ in range(rng.between(1, 5))]
        x, y = best_mix((p, q), limits)
        u, v = maximise((p, q), [row[:2] for row in limits], [row[2] for row in limits])
        assert p * x + q * y == p * u + q * v
        assert min(x, y, *(e - a * x - b * y for a, b, e in limits)) >= 0


def test_an_unbounded_program_is_refused():
    with pytest.raises(ValueError, match="unbounded"):
        best_mix((1, 1), [(1, 0, 5)])
