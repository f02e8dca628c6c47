"""Worked cases, and rote rules that must not beat chance."""

import sys
from fractions import Fraction
from itertools import islice, pairwise

import pytest

from autosteer.engine.catalog import load_catalog
from autosteer.engine.plan import planned_questions
from autosteer.engine.problems import from_json
from autosteer.engine.question import KEY_ROLE
from elements.auctions._model import Market
from elements.mechanisms._model import Schedule, expectation

CATALOG = load_catalog()


def filler(name):
    element = CATALOG.entry(name).element

    def key(problem):
        assert element.solve(problem) == element.check(problem)
        return element.solve(problem)

    return sys.modules[type(element).__module__], key


def drawn(name, type, count=120):
    entry = CATALOG.entry(name)
    for question in islice(planned_questions(entry, 0, type), count):
        yield question.parts[0], from_json(entry.element, question.problem)


def schedule(high_payments):
    """A second unit is worth 10 or 20, and costs the row's payment less 5."""
    return Schedule((10, 20), ((1, 1), (2, 2)), ((5, 5), high_payments))


def test_dominant_strategy_cases():
    module, key = filler("dsic_mechanism")
    assert key(module.Allotment(schedule((18, 22)), (1, 2), None)) == "dominant"
    assert key(module.Allotment(schedule((18, 27)), (1, 2), None)) == (1, 0, 1)
    assert key(module.Allotment(schedule((18, 21)), (1, 2), module.Change(1, raised=True))) == 4


def test_bayesian_cases():
    module, key = filler("bic_mechanism")
    terms, mostly_low, mostly_high = schedule((18, 29)), ((80, 20),), ((10, 90),)
    assert key(module.SymmetricMechanism(terms, mostly_low)) == "bayesian_only"
    assert key(module.SymmetricMechanism(terms, mostly_high)) == "neither"
    assert key(module.SymmetricMechanism(terms, mostly_high, truth=1)) == 0
    assert key(module.SymmetricMechanism(terms, mostly_low, truth=1, report=1)) == Fraction("19.8")
    assert key(module.SymmetricMechanism(terms, mostly_low, report=1, raised=True)) == Fraction("4.8")


def test_participation_cases():
    module, key = filler("ir_mechanism")
    # The first party's gains are (-10, 4) and (20, 30); the second's are (4, 10) and (20, 30).
    first = module.Party((100, 200), (50, 50), (10,), ((100, 86), (170, 160)))
    parties = first, first._replace(charges=((86, 80), (170, 160)))
    assert key(module.Scheme(parties, "classify")) == "ex_ante"
    assert key(module.Scheme(parties, "who_refuses")) == (0, 0)
    assert [key(module.Scheme(parties, "highest_fee", 1, stage)) for stage in range(3)] == [4, 7, 16]


def test_the_stage_does_not_tell_the_rank_of_the_fee():
    entry = CATALOG.entry("ir_mechanism")
    hits = []
    for question in islice(planned_questions(entry, 0), 900):
        if question.type == "highest_fee":
            fees = sorted(question.parts[0].options, key=lambda fee: (len(fee), fee))
            hits.append(fees[(0, 1, 3)[from_json(entry.element, question.problem).stage]] == question.answer)
    assert sum(hits) / len(hits) < 0.35


def test_budget_cases():
    module, key = filler("budget_balance")
    assert key(module.Ledger((50, 50), (10, 10), ((15, -3), (9, -4)))) == "expected_deficit"
    assert key(module.Ledger((90, 10), (10, 10), ((15, -3), (9, -4)))) == "no_expected_deficit"
    assert key(module.ClarkeVote(((8, 0), (0, 5), (0, 6)), cost=9)) == 2 + 3 - 9
    assert key(module.ClarkeVote(((8, 0), (0, 5), (0, 6)), cost=5)) == 0


def test_a_clarke_tax_breaks_even_as_often_as_any_option_is_right():
    _, key = filler("budget_balance")
    balances = [key(problem) for _, problem in drawn("budget_balance", "clarke_surplus", 400)]
    assert abs(balances.count(0) / len(balances) - 1 / 5) < 0.06


@pytest.mark.parametrize(
    ("exponent", "better"), [(Fraction(1, 2), "first"), (Fraction(1), "same"), (Fraction(2), "second")]
)
def test_the_attitude_to_risk_decides_the_format(exponent, better):
    module, key = filler("auctions_risk")
    assert key(module.Sale(("dutch", "english"), 3, 0, 100, exponent)) == better


def test_bid_and_revenue_with_an_inferred_exponent():
    module, key = filler("auctions_risk")
    square_root = module.Precedent(2, Fraction(2, 3))
    assert key(module.Sale(("first_price",), 3, 20, 120, square_root, value=70)) == 60
    assert key(module.Sale(("first_price",), 3, 20, 120, square_root)) == 80


def test_interdependent_value_cases():
    module, key = filler("auctions_affiliated")
    market = Market(3, 60, 0, 100, 0, 1)
    assert key(module.Appraisal(market, 80, above=0)) == 48 + 16
    assert key(module.Appraisal(market, 80, above=None)) == 48 + 24
    assert key(module.Ascent(market, 80, exits=(30,))) == 48 + 22
    # The exits reveal 20 and 40, and two rivals are still in.
    assert key(module.Ascent(Market(5, 60, 0, 100, 0, 1), 80, exits=(20, 38))) == 48 + 22
    venues = ("english", "second_price"), (False, False)
    assert key(module.Comparison(Market(3, 60, 0, 100, 50, 2), True, *venues)) == "first"
    assert key(module.Comparison(Market(2, 60, 0, 100, 50, 2), True, *venues)) == "same"


def test_direction_and_weight_do_not_give_the_value_at_the_top_or_bottom_rank():
    places = {False: [], True: []}
    for part, problem in drawn("auctions_affiliated", "value_given_rank", 800):
        if problem.above in (0, problem.market.bidders - 1):
            gaps = [int(option[1:].replace(",", "")) - problem.signal for option in part.options]
            assert all((gap > 0) == bool(problem.above) for gap in gaps)
            place = sorted(gaps, key=abs).index(gaps[part.option_roles.index(KEY_ROLE)])
            places[problem.market.own_weight > 50].append(place)
    assert all(found.count(place) < 0.35 * len(found) for found in places.values() for place in range(4))


def test_no_exit_price_on_offer_has_already_been_passed():
    for part, problem in drawn("auctions_affiliated", "exit_price"):
        prices = [int(option[1:].replace(",", "")) for option in part.options]
        assert problem.exits[-1] < min(prices) <= max(prices) <= problem.signal
        assert problem.market.revealed_signals(problem.exits)[-1] < problem.signal


@pytest.mark.parametrize(("name", "type"), [("auctions_affiliated", "value_given_rank"), ("auctions_risk", "bid")])
def test_every_key_has_one_nearest_dollar(name, type):
    _, key = filler(name)
    assert all(key(problem).denominator != 2 for _, problem in drawn(name, type))


def test_a_story_with_private_values_casts_no_doubt_on_the_item():
    questions = list(drawn("auctions_affiliated", "ranking"))
    for doubt in ("Nobody can be sure", "Rot often shows", "anyone's guess", "hard to foresee"):
        assert {problem.market.own_weight < 100 for part, problem in questions if doubt in part.text} == {True}


@pytest.mark.parametrize("type", ["classify", "who_refuses", "highest_fee"])
def test_expected_charges_rise_with_the_value_as_the_stories_say(type):
    for _, problem in drawn("ir_mechanism", type):
        for party, other in (problem.parties, problem.parties[::-1]):
            assert all(a < b for a, b in pairwise(expectation(row, other.chances) for row in party.charges))


@pytest.mark.parametrize(
    ("name", "type", "mistake"),
    [
        ("dsic_mechanism", "payment_margin", "one_case_checked"),
        ("bic_mechanism", "payment_margin", "bayesian_taken_for_dominant"),
        ("bic_mechanism", "expected_payoff", "bayesian_taken_for_dominant"),
        ("budget_balance", "clarke_surplus", "weak_taken_for_strong"),
        ("auctions_affiliated", "value_given_rank", "winners_curse_ignored"),
        ("auctions_risk", "revenue", "revenue_equivalence_assumed"),
    ],
)
def test_the_classic_mistake_is_offered_among_numbers(name, type, mistake):
    assert sum(mistake in part.option_roles for part, _ in drawn(name, type)) > 24


def test_the_vendors_are_not_taken_for_their_bookkeeper():
    texts = [part.text for part, _ in drawn("budget_balance", "classify") if "vendors" in part.text]
    assert texts
    assert all("Their association handles the money" in text for text in texts)
