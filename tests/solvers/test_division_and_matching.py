from fractions import Fraction
from itertools import permutations

import pytest

from autosteer.engine.draws import Rng
from elements.allocation._division import cutting_stops, guarantee, knife_stops, moving_knife, take_turns
from elements.allocation._matching import allocation_after, serial_dictatorship, trading_rounds


def top_trading_cycles(rankings):
    return allocation_after(trading_rounds(rankings))


def test_each_picker_takes_the_best_item_left():
    assert take_turns([[9, 8, 1], [7, 2, 3]], [0, 1, 0]) == [0, 2, 1]


@pytest.mark.parametrize(
    ("row", "expected"), [([5, 4, 3], "envy_free"), ([4, 7, 1], "proportional"), ([3, 5, 4], "neither")]
)
def test_guarantees(row, expected):
    assert guarantee([row, [1, 9, 1], [1, 1, 9]], [0, 1, 2]) == expected


def test_a_moving_knife_by_hand():
    first, second = Fraction(1, 2), Fraction(3, 2)
    assert moving_knife([[8, 2, 2], [4, 4, 4], [1, 1, 10]]) == [(0, 0, first), (1, first, second), (2, second, 3)]


def test_the_moving_knife_is_proportional():
    rng = Rng("knife")
    for _ in range(50):
        values = [rng.integers(1, 20, 5) for _ in range(4)]
        for person, start, end in moving_knife(values):
            worth = sum(v * max(0, min(end, s + 1) - max(start, s)) for s, v in enumerate(values[person]))
            assert 4 * worth >= sum(values[person])


def test_trading_cycles_by_hand():
    rankings = [[1, 3, 0, 2], [2, 0, 1, 3], [1, 0, 2, 3], [1, 0, 3, 2]]
    assert trading_rounds(rankings) == [{1: 2, 2: 1}, {0: 3, 3: 0}]
    assert serial_dictatorship(rankings) == [1, 2, 0, 3]


def test_nobody_gains_by_misreporting_a_ranking():
    rng = Rng("cycles")
    for _ in range(20):
        truth, *others = [rng.shuffled(range(4)) for _ in range(4)]
        best = min((top_trading_cycles([report, *others])[0] for report in permutations(range(4))), key=truth.index)
        assert top_trading_cycles([truth, *others])[0] == best


def test_only_a_tie_for_the_cut_is_reported():
    assert cutting_stops([(2, 2), (4, 4)], 0)[1]
    assert not cutting_stops([(2, 2), (4, 2)], 0)[1]
    assert knife_stops([(6, 4, 2), (6, 4, 2), (2, 4, 6)])[1]
    # The first two would call together, but only after the third has.
    assert not knife_stops([(4, 4, 4), (4, 2, 6), (8, 2, 2)])[1]
