import pytest

from autosteer.quality.blemishes import printed_value
from elements.probability.compute_expectations import Branch, Venture
from tests.support.elements import drawn, element

ELEMENT = element("compute_expectations")


@pytest.mark.parametrize(
    ("problem", "key"),
    [
        (Venture((Branch(100, (25,), (400, -200)),)), -50),
        (Venture((Branch(40, (50,), (300, 100)), Branch(60, (10,), (800, -200)))), 20),
    ],
)
def test_both_routes_reach_the_worked_answer(problem, key):
    assert ELEMENT.solve(problem) == ELEMENT.check(problem) == key


@pytest.mark.parametrize("level", [1, 2, 3])
def test_no_expected_profit_on_offer_lies_outside_the_payoffs(level):
    for question, problem, *_ in drawn("compute_expectations", 400, level=level):
        low, *_, high = sorted(payoff for branch in problem.branches for payoff in branch.payoffs)
        assert all(low <= printed_value(option) <= high for option in question.parts[0].options)
