from dataclasses import replace
from decimal import Decimal

import pytest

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
    for _, problem, *_ in logarithms():
        a, b, constant = problem.coefficients
        for x, height in problem.candidates().items():
            assert abs(a * Decimal(x).sqrt() + b * Decimal(x).ln() + constant - height) < Decimal("0.49999")


@pytest.mark.parametrize(("type", "most"), [("maximize", 4), ("minimize", 2.5)])
def test_the_choice_changes_a_payoff_or_a_cost_by_a_believable_factor(type, most):
    for _, problem, *_ in drawn("optimize_continuous", 150, type):
        low, high = replace(problem, period=0).ends()
        heights = [problem.height(point) for point in range(low, high + 1)]
        assert 0 < max(heights) <= most * min(heights)
