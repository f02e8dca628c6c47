from fractions import Fraction

import pytest

from autosteer.element import Redraw, Rng
from elements.allocation._cutting import cut_and_choose, moving_knife
from elements.allocation.fair_division import Strip, guarantee, take_turns
from tests.support.elements import drawn, element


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


@pytest.mark.parametrize(("cutter", "asked", "expected"), [(0, 0, 10), (0, 1, 30), (1, 0, 25), (1, 1, 15)])
def test_cut_and_choose_by_hand(cutter, asked, expected):
    strip = Strip(((6, 2, 2, 2), (2, 2, 4, 4)), 10, asked, cutter)
    assert element("fair_division").solve(strip) == element("fair_division").check(strip) == expected


def test_no_length_is_halfway_between_two_roundings():
    long_pieces = [case.key for case in drawn("fair_division", 600, "cutting") if case.key >= 100]
    assert long_pieces
    assert all(length.denominator != 2 for length in long_pieces)


def test_an_indifferent_chooser_is_a_redraw():
    with pytest.raises(Redraw):
        cut_and_choose([(2, 2), (4, 4)], 0)
    assert cut_and_choose([(2, 2), (4, 2)], 0) == [(1, 0, 1), (0, 1, 2)]


def test_only_a_tie_for_the_cut_is_a_redraw():
    with pytest.raises(Redraw):
        moving_knife([(6, 4, 2), (6, 4, 2), (2, 4, 6)])
    # The first two would call together, but only after the third has.
    assert [piece.taker for piece in moving_knife([(4, 4, 4), (4, 2, 6), (8, 2, 2)])] == [2, 0, 1]
