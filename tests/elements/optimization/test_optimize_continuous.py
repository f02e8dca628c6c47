from dataclasses import replace
from decimal import Decimal

import pytest

from elements.optimization._two_choices import TwoChoices
from elements.optimization.optimize_continuous import Objective
from tests.support.elements import drawn, element

ELEMENT = element("optimize_continuous")


@pytest.mark.parametrize(
    ("problem", "key"),
    [
        (Objective(True, "polynomial", (-1, 10, 3), ((1, 8),)), 5),
        (Objective(False, "polynomial", (-1, 10, 3), ((1, 8),)), 1),
        (Objective(True, "polynomial", (-1, 10, 3), ((1, 6), (7, 9)), 0), 28),
        (Objective(True, "polynomial", (-1, 10, 3), ((1, 6), (7, 9)), 1), 24),
        (Objective(True, "root", (-2, 12, 1), ((1, 25),)), 9),
        (Objective(True, "log", (-200, 300, 1), ((1, 25),)), 9),
        (Objective(False, "log", (-200, 300, 1), ((1, 25),)), 1),
        (Objective(True, "polynomial", (1, -6, 9, 2), ((0, 5),)), 5),
        (TwoChoices(True, "polynomial", ((-1, 10, 3), (1, -10, 40)), ((1, 8), (3, 9))), 14),
        (TwoChoices(False, "root", ((2, -12, 30), (-2, 12, 1)), ((1, 16), (4, 25))), 34),
    ],
)
def test_both_routes_reach_the_worked_answer(problem, key):
    assert ELEMENT.solve(problem) == ELEMENT.check(problem) == key


def logarithms():
    found = [each for each in drawn("optimize_continuous", 400, level=2) if each.problem.form == "log"]
    assert found
    return found


def test_a_logarithm_is_said_to_be_natural():
    assert all("natural logarithm" in each.question.parts[0].text for each in logarithms())


def test_no_value_is_so_near_half_a_dollar_that_platforms_could_round_it_differently():
    for problem in (objective for each in logarithms() for objective in each.problem.objectives()):
        a, b, constant = problem.coefficients
        for x, height in problem.candidates().items():
            assert abs(a * Decimal(x).sqrt() + b * Decimal(x).ln() + constant - height) < Decimal("0.49999")


@pytest.mark.parametrize(("type", "most"), [("maximize", 4), ("minimize", 2.5)])
def test_the_choice_changes_a_payoff_or_a_cost_by_a_believable_factor(type, most):
    for _, problem, *_ in drawn("optimize_continuous", 150, type):
        low, high = replace(problem, period=0).ends()
        heights = [problem.height(point) for point in range(low, high + 1)]
        assert 0 < max(heights) <= most * min(heights)


@pytest.mark.parametrize("level", [1, 2, 3])
def test_both_one_or_neither_of_two_optima_is_at_an_end_as_coins_would_have_it(level):
    cases = drawn("optimize_continuous", 400, level=level)
    at_ends = [sum(ELEMENT.solve(each) in each.ranges[0] for each in case.problem.objectives()) for case in cases]
    assert [at_ends.count(count) / len(cases) for count in range(3)] == pytest.approx([0.25, 0.5, 0.25], abs=0.07)


def test_neither_of_two_choices_can_double_a_payoff_or_a_cost():
    cases = drawn("optimize_continuous", 300)
    assert all(1 < each.swing() < 2 for case in cases for each in case.problem.objectives())
