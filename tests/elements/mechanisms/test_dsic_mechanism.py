from functools import partial

from elements.mechanisms._model import Schedule
from elements.mechanisms.dsic_mechanism import Allotment, Change, all_margins
from tests.support.designs import offers
from tests.support.elements import agreed_key, drawn
from tests.support.rates import assert_rate

key = partial(agreed_key, "dsic_mechanism")


def schedule(high_payments):
    """A second unit is worth 10 or 20, and costs the row's payment less 5."""
    return Schedule((10, 20), ((1, 1), (2, 2)), ((5, 5), high_payments))


def test_dominant_strategy_cases():
    assert key(Allotment(schedule((18, 22)), (1, 2), None)) == "dominant"
    assert key(Allotment(schedule((18, 27)), (1, 2), None)) == (1, 0, 1)
    assert key(Allotment(schedule((18, 21)), (1, 2), Change(1, raised=True))) == 4


def test_the_margin_of_one_case_is_offered_half_the_time_that_it_can_be():
    """It must differ from the other margins, and is too large, so it can only replace an option above the key."""

    def has_room(case):
        terms = case.problem.schedule
        distinct = set(terms.margins_by_rival(*case.problem.change)).difference(*all_margins(terms))
        return distinct and case.key < max(case.values)

    cases = drawn("dsic_mechanism", 1200, "payment_margin")
    assert_rate([case.key < max(case.values) for case in cases], 3 / 4)
    assert_rate([offers("one_case_checked", case) for case in cases if has_room(case)], 1 / 2)
    # Fewer would mean that most schedules leave the mistake no value of its own.
    assert sum(map(bool, map(has_room, cases))) > len(cases) * 3 / 4 / 2
