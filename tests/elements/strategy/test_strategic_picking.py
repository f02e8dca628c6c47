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


def test_a_lot_averages_over_who_has_each_place():
    # Going first she gets 10 + 9. Going second she loses the 9, and gets 10 + 2.
    draft = Draft(values=((10, 9, 2, 1), (1, 10, 9, 2)), order=(0, 1, 0, 1), asked=0, by_lot=True)
    assert agreed_key(NAME, draft) == Fraction(19 + 12, 2)
