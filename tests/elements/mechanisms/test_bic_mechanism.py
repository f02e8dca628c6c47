from fractions import Fraction
from functools import partial

import pytest

from autosteer.engine.seeds.choosing import pilot
from elements.mechanisms._model import Schedule
from elements.mechanisms.bic_mechanism import SymmetricMechanism, expected_payoffs
from tests.support.designs import offers
from tests.support.elements import agreed_key, drawn, entry
from tests.support.rates import assert_rate

key = partial(agreed_key, "bic_mechanism")


def test_bayesian_cases():
    terms = Schedule((10, 20), ((1, 1), (2, 2)), ((5, 5), (18, 29)))
    mostly_low, mostly_high = ((80, 20),), ((10, 90),)
    assert key(SymmetricMechanism(terms, mostly_low)) == "bayesian_only"
    assert key(SymmetricMechanism(terms, mostly_high)) == "neither"
    assert key(SymmetricMechanism(terms, mostly_high, truth=1)) == 0
    assert key(SymmetricMechanism(terms, mostly_low, truth=1, report=1)) == Fraction("19.8")
    assert key(SymmetricMechanism(terms, mostly_low, report=1, raised=True)) == Fraction("4.8")


def test_the_dominant_margin_is_offered_three_times_in_five_that_it_can_be():
    """It is too small, so it can only replace an option below the key."""
    # Before the choice among seeds, which moves these rates.
    cases = [case for level in (1, 2, 3) for case in pilot(entry("bic_mechanism"), "payment_margin", level, 400)]
    with_room = [case for case in cases if case.values[case.draw.key_at] > min(case.values)]
    assert len(with_room) / len(cases) == pytest.approx(3 / 4, abs=0.04)  # three standard errors
    assert_rate(["bayesian_taken_for_dominant" in case.roles for case in with_room], 3 / 5)


def test_the_payoff_of_one_case_is_offered_two_times_in_three():
    cases = drawn("bic_mechanism", 600, "expected_payoff")
    assert_rate([offers("bayesian_taken_for_dominant", case) for case in cases], 2 / 3)


def test_no_cut_wipes_out_a_payment():
    cuts = [case for case in drawn("bic_mechanism", 200, "payment_margin") if not case.problem.raised]
    assert cuts
    assert all(case.key < min(case.problem.schedule.payments[case.problem.report]) for case in cuts)


def test_close_reports_differ_by_at_least_a_dollar_and_less_than_any_two_values():
    for _, problem, *_ in drawn("bic_mechanism", 90, "close_reports"):
        values = problem.schedule.values
        *others, best = sorted(expected_payoffs(problem.schedule, problem.truth, problem.by_type[problem.truth]))
        assert all(1 <= best - payoff < (values[1] - values[0]) / 4 for payoff in others)


def test_close_reports_charge_at_least_a_third_of_the_lowest_worth():
    for _, problem, *_ in drawn("bic_mechanism", 90, "close_reports"):
        terms = problem.schedule
        for payments, quantities in zip(terms.payments, terms.quantities, strict=True):
            assert all(3 * paid >= units * terms.values[0] for paid, units in zip(payments, quantities, strict=True))


def test_no_extreme_value_makes_the_opposite_extreme_likelier_than_itself():
    tables = [case.problem.beliefs for case in drawn("bic_mechanism", 120, "expected_payoff")]
    correlated = [table for table in tables if len(table) > 1]
    assert correlated
    assert all(low[0] >= low[-1] and high[-1] >= high[0] for low, _, high in correlated)
