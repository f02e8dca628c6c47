from fractions import Fraction

import pytest

from autosteer.engine.draws import Rng
from elements.probability.bayes_rule import Screening
from tests.support.elements import drawn, element

ELEMENT = element("bayes_rule")


@pytest.mark.parametrize(
    ("problem", "key"),
    [
        (Screening(False, (20, 80), ((90, 10),), (True,), 0), Fraction(18, 18 + 8)),
        (Screening(True, (20, 80), ((18, 8),), (True,), 0), Fraction(18, 18 + 8)),
        (Screening(True, (20, 30, 50), ((18, 15, 5),), (False,), 1), Fraction(15, 2 + 15 + 45)),
        (Screening(False, (20, 30, 50), ((90, 50, 10), (50, 40, 20)), (True, False), 2), Fraction(4, 9 + 9 + 4)),
    ],
)
def test_both_routes_reach_the_worked_answer(problem, key):
    assert ELEMENT.solve(problem) == ELEMENT.check(problem) == key


def test_each_mistake_gives_the_answer_that_its_name_says():
    problem = Screening(False, (20, 80), ((90, 20),), (True,), 0)
    offered = {mistake for seed in range(20) for mistake in ELEMENT.distractors(problem, Rng(seed))}
    assert offered == {
        ("wrong_hypothesis", Fraction(16, 18 + 16)),
        ("base_rate_ignored", Fraction(90, 90 + 20)),
        ("base_rate_ignored_and_wrong_hypothesis", Fraction(20, 90 + 20)),
        ("wrong_signal", Fraction(2, 2 + 64)),
        ("wrong_signal_and_hypothesis", Fraction(64, 2 + 64)),
    }


def test_each_mistake_in_a_close_call_gives_the_answer_that_its_name_says():
    for question, problem, _, values in drawn("bayes_rule", 60, "close_probabilities"):
        (first, second), (likely, unlikely) = problem.sizes, map(problem.likelihood, (0, 1))
        ignored = (likely, unlikely)[problem.asked] / (likely + unlikely)
        twice = (first**2 * likely, second**2 * unlikely)[problem.asked] / (first**2 * likely + second**2 * unlikely)
        by_role = dict(zip(question.parts[0].option_roles, values, strict=True))
        assert by_role.get("base_rate_ignored") == ignored or by_role["base_rate_counted_twice"] == twice


@pytest.mark.parametrize("type", ["close_probabilities", "close_frequencies"])
def test_the_options_of_a_close_call_are_on_one_side_of_the_prior(type):
    for _, problem, _, values in drawn("bayes_rule", 60, type):
        assert len({value > problem.prior for value in values}) == 1
