import pytest

from elements.optimization.micro_utility import Candidate, Shortlist
from tests.support.elements import drawn, element

ELEMENT = element("micro_utility")


@pytest.mark.parametrize(("highest", "key"), [(True, 1), (False, 2)])
def test_both_routes_reach_the_worked_answer(highest, key):
    candidates = Candidate(0, (10, 1), 70), Candidate(1, (6, 0), 30), Candidate(2, (8, 4), 50)
    problem = Shortlist(highest, (10, -5), candidates)
    assert ELEMENT.solve(problem) == ELEMENT.check(problem) == key


def test_two_benefits_differ_in_worth():
    assert all(each.problem.values[0] != each.problem.values[1] for each in drawn("micro_utility", 400, level=2))
