from dataclasses import replace

import pytest

from elements.optimization._cobb_douglas import Budget, Outlay
from elements.optimization._knapsack import Selection, greedy_payoff
from elements.optimization._product_mix import Program, Resource
from tests.support.elements import drawn, element
from tests.support.rates import assert_rate

ELEMENT = element("constrained_optimization")
PROJECTS = (10, 60), (20, 100), (30, 120)
RESOURCES = Resource(2, 1, 100), Resource(1, 2, 80), Resource(1, 3, 90)


@pytest.mark.parametrize(
    ("problem", "key"),
    [
        (Selection(PROJECTS, 50), 220),
        (Selection(PROJECTS, 49), 180),
        (Program((30, 40), RESOURCES, 2, False, 0), 40),
        (Program((30, 40), RESOURCES, 2, True, 0), 42),
        (Budget((2, 3, 5), (2, 1, 10), 100, 6, 0), 10),
        (Budget((2, 3, 5), (2, 1, 10), 100, 2, 0), 16),
        (Outlay((2, 6), (2, 1), 100, 20, None, 0), 10),
        (Outlay((2, 3, 4), (2, 1, 10), 120, 20, 2, 0), 16),
    ],
)
def test_both_routes_reach_the_worked_answer(problem, key):
    assert ELEMENT.solve(problem) == ELEMENT.check(problem) == key


def of_type(type):
    return drawn("constrained_optimization", 400, type)


def test_ranking_projects_by_payoff_per_dollar_scores_chance():
    hits = [greedy_payoff(problem.projects, problem.budget) == key for _, problem, key, _ in of_type("whole_number")]
    assert_rate(hits, 1 / 4)


def test_half_of_the_problems_offer_a_plan_that_breaks_a_limit():
    # Three in four of two types: when the seasonal limit applies, and when the key is not the largest payoff on offer.
    questions = [each.question for type in ELEMENT.types for each in of_type(type)]
    assert_rate(["constraint_ignored" in question.parts[0].option_roles for question in questions], 1 / 2)


def test_a_seasonal_limit_raises_total_output_as_often_as_it_lowers_it():
    raised = [
        sum(replace(each.problem, limited=True).plan()) - sum(replace(each.problem, limited=False).plan())
        for each in of_type("linear")
    ]
    assert_rate([change > 0 for change in raised if change], 1 / 2)


def test_a_linear_program_mentions_extra_capacity_only_when_it_applies():
    for question, problem, *_ in drawn("constrained_optimization", 60, "linear"):
        assert ("The other limits" in question.parts[0].text) != problem.limited
