import pytest

from elements.arithmetic.add_sub import Entry, Ledger
from tests.support.elements import drawn, element, entry

ELEMENT = element("add_sub")


@pytest.mark.parametrize(("opening_known", "key"), [(True, 8_550), (False, 11_450)])
def test_both_routes_reach_the_worked_answer(opening_known, key):
    problem = Ledger(opening_known, 10_000, (Entry(True, 0, 2_550), Entry(False, 0, 4_000)), Entry(True, 0, 999))
    assert ELEMENT.solve(problem) == ELEMENT.check(problem) == key


def test_each_entry_of_a_ledger_has_an_amount_that_suits_it():
    for question, problem, *_ in drawn("add_sub", 1_200):
        words = entry("add_sub").template(question.template_id).story.words
        for incoming, label, cents in problem.entries:
            _, low, high, *step = words["receipts" if incoming else "payments"][label]
            assert low <= cents // 100 <= high
            assert not step or cents % 100 == 0
