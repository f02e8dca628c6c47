from functools import partial

from autosteer.engine.seeds.choosing import pilot
from elements.mechanisms._model import Schedule
from elements.mechanisms.dsic_mechanism import Allotment, Change, all_margins
from tests.support.elements import agreed_key, drawn, entry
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

    def is_below_another(case):
        return case.values[case.draw.key_at] < max(case.values)

    def has_room(case):
        terms, change = case.draw.problem.schedule, case.draw.problem.change
        return set(terms.margins_by_rival(*change)).difference(*all_margins(terms)) and is_below_another(case)

    # Before the choice among seeds, which moves these rates.
    cases = [case for level in (1, 2, 3) for case in pilot(entry("dsic_mechanism"), "payment_margin", level, 400)]
    assert_rate(list(map(is_below_another, cases)), 3 / 4)
    assert_rate(["one_case_checked" in case.roles for case in cases if has_room(case)], 1 / 2)
    # Fewer would mean that most schedules leave the mistake no value of its own.
    assert sum(map(bool, map(has_room, cases))) > len(cases) * 3 / 4 / 2


def test_no_cut_wipes_out_a_payment():
    cuts = [case for case in drawn("dsic_mechanism", 200, "payment_margin") if not case.problem.change.raised]
    assert cuts
    assert all(case.key < min(case.problem.schedule.payments[case.problem.change.report]) for case in cuts)
