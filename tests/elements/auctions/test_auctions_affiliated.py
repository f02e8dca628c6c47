from dataclasses import replace
from functools import partial
from statistics import fmean

import pytest

from elements.auctions._market import Appraisal, Ascent, Comparison, Market
from elements.auctions._scenarios import Scenario, Scenarios
from tests.support.designs import offers
from tests.support.elements import agreed_key, drawn

key = partial(agreed_key, "auctions_affiliated")


def test_interdependent_value_cases():
    market = Market(3, 60, 0, 100, 0, 1)
    assert key(Appraisal(market, 80, above=0)) == 48 + 16
    assert key(Appraisal(market, 80, above=None)) == 48 + 24
    assert key(Ascent(market, 80, exits=(30,))) == 48 + 22
    # The exits reveal 20 and 40, and two rivals are still in.
    assert key(Ascent(Market(5, 60, 0, 100, 0, 1), 80, exits=(20, 38))) == 48 + 22
    venues = ("english", "second_price"), (False, False)
    assert key(Comparison(Market(3, 60, 0, 100, 50, 2), True, *venues)) == "first"
    assert key(Comparison(Market(2, 60, 0, 100, 50, 2), True, *venues)) == "same"


def test_direction_and_weight_do_not_give_the_value_at_the_top_or_bottom_rank():
    places = {False: [], True: []}
    for question, problem, *_ in drawn("auctions_affiliated", 800, "value_given_rank"):
        if problem.above in (0, problem.market.bidders - 1):
            gaps = [int(option[1:].replace(",", "")) - problem.signal for option in question.parts[0].options]
            assert all((gap > 0) == bool(problem.above) for gap in gaps)
            place = sorted(gaps, key=abs).index(gaps[question.correct_index])
            places[problem.market.own_weight > 50].append(place)
    assert all(found.count(place) < 0.35 * len(found) for found in places.values() for place in range(4))


def test_no_exit_price_on_offer_has_already_been_passed():
    for question, problem, *_ in drawn("auctions_affiliated", 120, "exit_price"):
        prices = [int(option[1:].replace(",", "")) for option in question.parts[0].options]
        assert problem.exits[-1] < min(prices) <= max(prices) <= problem.signal
        assert problem.market.revealed_signals(problem.exits)[-1] < problem.signal


def test_every_key_has_one_nearest_dollar():
    assert all(key(case.problem).denominator != 2 for case in drawn("auctions_affiliated", 120, "value_given_rank"))


def test_a_story_says_why_rivals_estimates_matter_just_when_they_do():
    cases = drawn("auctions_affiliated", 120, "ranking")
    for reason in ("surveyed a different part", "graded a different part", "in the others' markets"):
        told = [case for case in cases if reason in case.question.parts[0].text]
        assert {case.problem.market.own_weight < 100 for case in told} == {True}


@pytest.mark.parametrize(
    ("formats", "others"),
    [
        (("english", "second_price"), ("second_price", "english")),
        (("second_price",), ("english",)),  # with an announcement and without
    ],
)
def test_a_gain_over_the_second_price_needs_every_condition(formats, others):
    gaining = Scenario(3, 60, True, formats)
    changes = {"bidders": 2, "own_weight": 100, "shared": False, "formats": others}
    failing = tuple(replace(gaining, **{name: value}) for name, value in changes.items())
    assert key(Scenarios(0, 100, 50, 2, (*failing, gaining))) == 4
    assert key(Scenarios(0, 100, 50, 2, failing)) == "none"


def test_an_ascending_auction_states_the_rule_for_dropping_out():
    cases = [case for case in drawn("auctions_affiliated", 30, "bid") if isinstance(case.problem.bidder, Ascent)]
    assert cases
    for question, problem, _, values in cases:
        assert "if everyone still in had the same estimate as its own" in question.parts[0].text
        assert problem.bidder.exits[-1] < min(values) < max(values) < problem.bidder.signal


def test_revenue_equivalence_is_on_offer_in_a_third_of_the_questions():
    assert fmean(offers("revenue_equivalence_assumed", case) for case in drawn("auctions_affiliated", 480)) > 1 / 3


def test_the_winners_curse_is_on_offer_in_a_third_of_the_valuations():
    """A middle rank offers it up to two times in five, and the top or bottom whenever it is near the key."""
    cases = drawn("auctions_affiliated", 800, "value_given_rank")
    assert fmean(offers("winners_curse_ignored", case) for case in cases) > 1 / 3
