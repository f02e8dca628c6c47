from itertools import compress, product

import pytest

from elements.collective_choice.voting_power import Assembly
from tests.support.elements import agreed_key, drawn

NAME = "voting_power"


@pytest.mark.parametrize(("member", "swings"), [(0, 10), (3, 6), (5, 0)])
def test_luxembourg_had_no_power_in_the_first_european_council(member, swings):
    assert agreed_key(NAME, Assembly(((4, 4, 4, 2, 2, 1),), (12,), member)) == swings


def test_a_member_swings_by_supplying_either_quota():
    # The first member lacks weight of the second kind, the second of the first kind, and together they win alone.
    assert agreed_key(NAME, Assembly(((5, 1, 4), (1, 5, 4)), (5, 5), asked=2)) == 2


def test_the_key_is_the_number_of_profiles_in_which_the_member_decides():
    for _, assembly, key, _ in drawn(NAME, 8, level=3):
        (others,), (quota,), own = assembly.others, assembly.quotas, assembly.weights[0][assembly.asked]
        totals = (sum(compress(others, votes)) for votes in product((0, 1), repeat=len(others)))
        assert sum(total < quota <= total + own for total in totals) == key
