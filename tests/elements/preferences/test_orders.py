from itertools import combinations, product

import pytest

from autosteer.engine.draws import Rng
from elements.preferences._orders import Statement, fits_weak_order, implied, tenable


@pytest.mark.parametrize(
    ("statements", "verdict"),
    [
        ([(0, 1, True), (1, 2, True)], "first"),
        ([(1, 0, False), (2, 1, True)], "second"),
        ([(1, 0, False), (1, 2, False)], "indifferent"),
        ([(0, 1, True), (2, 1, True)], "undetermined"),
    ],
)
def test_textbook_chains(statements, verdict):
    assert implied([Statement(*statement) for statement in statements], 0, 2) == verdict


def test_both_routes_agree_with_a_list_of_all_weak_orders():
    rng, seen = Rng("weak orders"), set()
    for _ in range(120):
        statements = [Statement(*rng.sample(range(4), 2), rng.coin()) for _ in range(rng.between(2, 4))]
        orders = [
            rank
            for rank in product(range(4), repeat=4)
            if all(rank[a] > rank[b] if strict else rank[a] == rank[b] for a, b, strict in statements)
        ]
        assert fits_weak_order(statements) == bool(orders)
        if not orders:
            seen.add("cycle")
            continue
        a, b = rng.choice(list(combinations(range(4), 2)))
        possible = {"first" if r[a] > r[b] else "second" if r[a] < r[b] else "indifferent" for r in orders}
        assert set(tenable(statements, a, b)) == possible
        verdict = implied(statements, a, b)
        assert verdict == (possible.pop() if len(possible) == 1 else "undetermined")
        seen.add(verdict)
    assert len(seen) == 5
