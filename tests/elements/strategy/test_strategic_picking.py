from fractions import Fraction

from elements.strategy._picking import Draft, sincere_picks
from elements.strategy._picking_search import searched_totals
from tests.support.elements import agreed_key, drawn

NAME = "strategic_picking"


def test_a_picker_leaves_for_later_the_favorite_that_nobody_else_wants():
    draft = Draft(values=((10, 9, 2, 1), (1, 10, 9, 2)), order=(0, 1, 0, 1), asked=0)
    assert draft.totals(sincere_picks(draft))[0] == 12
    assert agreed_key(NAME, draft) == 19


def test_of_picks_that_end_equally_well_the_better_liked_is_made():
    draft = Draft(values=((9, 10, 2, 1), (1, 2, 9, 10)), order=(0, 1, 0, 1), asked=0)
    assert draft.equilibrium == (1, 3, 0, 2)


def test_two_pickers_get_what_striking_out_each_others_worst_item_gives():
    for draft in (each.problem for each in drawn(NAME, 30, level=1)):
        left, backward = set(draft.items), []
        for picker in reversed(draft.order):
            backward.append(min(left, key=draft.values[1 - picker].__getitem__))
            left.remove(backward[-1])
        assert draft.totals(tuple(reversed(backward))) == draft.totals(draft.equilibrium)


def test_a_narrow_search_misses_the_key_at_a_high_level():
    for _, draft, key, _ in drawn(NAME, 5, level=7):
        assert searched_totals(draft.values, draft.order, considered=2)[draft.asked] != key


def test_a_lot_before_each_round_is_averaged_over_by_those_who_pick_before_it():
    # If she starts, she takes her 9 and he his, and the second lot gives her the 10 or the 1.
    # If he starts, he takes his 10 and she hers, and it gives her the 2 or the 1.
    draft = Draft(values=((10, 9, 2, 1), (3, 10, 9, 2)), order=(0, 1, 0, 1), asked=0, by_lot=True)
    assert agreed_key(NAME, draft) == (9 + Fraction(10 + 1, 2) + 10 + Fraction(2 + 1, 2)) / 2


def test_the_key_under_lots_is_never_one_coin_flip():
    for _, draft, key, _ in drawn(NAME, 5, level=8):
        assert len({totals[draft.asked] for totals in draft.solution.by_opening}) >= 4
        assert key.denominator > 1
