from fractions import Fraction
from functools import partial
from itertools import pairwise
from statistics import fmean

import pytest

from elements.mechanisms._ir_rules import first_party_only, no_transfer, second_party_only
from elements.mechanisms._model import expectation
from elements.mechanisms.ir_mechanism import Party, Scheme, participation_gains
from tests.support.elements import agreed_key, drawn
from tests.support.rates import assert_rate

key = partial(agreed_key, "ir_mechanism")


def test_participation_cases():
    # The first party's gains are (-10, 4) and (20, 30); the second's are (4, 10) and (20, 30).
    first = Party((100, 200), (50, 50), (10,), ((100, 86), (170, 160)))
    parties = first, first._replace(charges=((86, 80), (170, 160)))
    assert key(Scheme(parties, "classify")) == "ex_ante"
    assert key(Scheme(parties, "who_refuses")) == (0, 0)
    assert [key(Scheme(parties, "highest_fee", 1, stage)) for stage in range(3)] == [4, 7, 16]


@pytest.mark.parametrize(("cut", "expected"), [(8, "ex_post"), (0, "interim"), (-10, "ex_ante"), (-30, "never")])
def test_a_transfer_pools_the_least_gains(cut, expected):
    # Ex post, interim and ex ante, the first party's least gains are -10, -3 and 11; the second's are 4, 7 and 16.
    first = Party((100, 200), (50, 50), (10,), ((100, 86), (170, 160)))
    second = first._replace(outside=(10 - cut,), charges=((86, 80), (170, 160)))
    assert key(Scheme((first, second), "with_transfer")) == expected


@pytest.mark.parametrize("rule", [first_party_only, second_party_only, no_transfer])
def test_one_party_does_not_tell_what_a_transfer_can_do(rule):
    assert_rate(
        [rule(case.problem, case.values) == case.key for case in drawn("ir_mechanism", 400, "with_transfer")], 1 / 4
    )


def test_participation_gains_rise_as_knowledge_falls():
    assert participation_gains([[-10, 5], [20, 10]], own=(50, 50), rival=(40, 60)) == (-10, -1, Fraction(13, 2))


def test_the_stage_does_not_tell_the_rank_of_the_fee():
    cases = drawn("ir_mechanism", 600, "highest_fee")
    hits = [sorted(case.values)[(0, 1, 3)[case.problem.stage]] == case.key for case in cases]
    assert fmean(hits) < 1 / 4 + 0.053  # chance, and three standard errors


def test_the_fee_is_as_often_at_an_end_of_the_options_as_in_the_middle():
    cases = [case for case in drawn("ir_mechanism", 600, "close_fee") if case.problem.stage != 1]
    assert_rate([min(case.values) < case.key < max(case.values) for case in cases], 1 / 2)


@pytest.mark.parametrize(
    "type", ["classify", "who_refuses", "highest_fee", "close_refusal", "close_fee", "with_transfer"]
)
def test_expected_charges_rise_with_the_value_as_the_stories_say(type):
    for _, problem, *_ in drawn("ir_mechanism", 120, type):
        for party, other in (problem.parties, problem.parties[::-1]):
            assert all(a < b for a, b in pairwise(expectation(row, other.chances) for row in party.charges))


def test_a_close_refusal_turns_on_small_expected_gains():
    for case in drawn("ir_mechanism", 120, "close_refusal"):
        for who, party in enumerate(case.problem.parties):
            assert all(1 < abs(gain) < party.values[0] / 100 for gain in case.problem.interim(who))


def test_both_parties_could_pay_the_same_close_fee_at_equal_odds():
    for case in drawn("ir_mechanism", 120, "close_fee"):
        summary = min if case.problem.stage == 1 else fmean
        first, second = (summary(map(fmean, party.gains())) for party in case.problem.parties)
        assert first == pytest.approx(second, abs=1.001)


def test_no_charge_is_negative():
    for case in drawn("ir_mechanism", 200):
        assert all(charge > 0 for party in case.problem.parties for row in party.charges for charge in row)
