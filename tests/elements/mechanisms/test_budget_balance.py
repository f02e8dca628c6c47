from functools import partial

from elements.mechanisms.budget_balance import ClarkeVote, Ledger, clarke
from tests.support.designs import offers
from tests.support.elements import agreed_key, drawn, entry
from tests.support.rates import assert_rate

key = partial(agreed_key, "budget_balance")


def test_budget_cases():
    assert key(Ledger((50, 50), (10, 10), ((15, -3), (9, -4)))) == "expected_deficit"
    assert key(Ledger((90, 10), (10, 10), ((15, -3), (9, -4)))) == "no_expected_deficit"
    assert key(ClarkeVote(((8, 0), (0, 5), (0, 6)), cost=9)) == 2 + 3 - 9
    assert key(ClarkeVote(((8, 0), (0, 5), (0, 6)), cost=5)) == 0


def test_the_clarke_tax_for_one_item_is_the_second_price():
    chosen, pivots = clarke([[5, 0, 0], [0, 9, 0], [0, 0, 7]])
    assert (chosen, [pivot.tax for pivot in pivots]) == (1, [0, 7, 0])


def test_clarke_taxes_ignore_a_constant_added_to_one_participants_values():
    assert clarke([[8, 0], [0, 5], [0, 6]]) == clarke([[108, 100], [0, 5], [0, 6]])


def test_a_clarke_tax_breaks_even_as_often_as_any_option_is_right():
    assert_rate([key(case.problem) == 0 for case in drawn("budget_balance", 400, "clarke_surplus")], 1 / 5)


def test_breaking_even_is_on_offer_whenever_it_is_wrong():
    for case in drawn("budget_balance", 400, "clarke_surplus"):
        assert offers("weak_taken_for_strong", case) == (case.key != 0)


def test_the_vendors_are_not_taken_for_their_bookkeeper():
    texts = [case.question.parts[0].text for case in drawn("budget_balance", 120, "clarke_surplus")]
    texts = [text for text in texts if "vendors" in text]
    assert texts
    assert all("but the vendors favor" in text and " they favor" not in text for text in texts)


def test_no_project_costs_next_to_nothing():
    for case in drawn("budget_balance", 400, "clarke_surplus"):
        story = entry("budget_balance").template(case.question.template_id).story
        assert 3 * case.problem.cost >= story.ranges["stake"].low
