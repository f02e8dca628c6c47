"""Worked cases, which both routes must reach, the range of the options, and rules of thumb."""

import sys
from dataclasses import replace
from fractions import Fraction
from itertools import islice

import pytest

from autosteer.engine.catalog import load_catalog
from autosteer.engine.plan import planned_questions
from autosteer.engine.problems import from_json
from autosteer.quality.blemishes import printed_value
from elements.optimization._knapsack import greedy_payoff

RESOURCES = ((2, 1, 100), (1, 2, 80), (1, 3, 90))
SURVEY = (((0,), 50), ((1,), 40), ((2,), 30), ((0, 1), 10), ((0, 2), 8), ((1, 2), 6), ((0, 1, 2), 4))


def ledger(m, opening_known):
    return m.Ledger(opening_known, 10_000, (m.Entry(True, 0, 2_550), m.Entry(False, 0, 4_000)), m.Entry(True, 0, 999))


def shortlist(m, highest):
    rows = ((0, (10, 1), 70), (1, (6, 0), 30), (2, (8, 4), 50))
    return m.Shortlist(highest, (10, -5), tuple(m.Candidate(*row) for row in rows))


def program(m, limited):
    return m.Program((30, 40), tuple(m.Resource(*row) for row in RESOURCES), 2, limited, 0)


CASES = [
    ("add_sub", lambda m: ledger(m, True), 8_550),
    ("add_sub", lambda m: ledger(m, False), 11_450),
    ("mult_div", lambda m: m.Chain((7, 100), 1, (m.Link(150, True), m.Link(125, False)), (0, 1)), 120),
    ("compute_expectations", lambda m: m.Venture((m.Branch(100, (25,), (400, -200)),)), -50),
    (
        "compute_expectations",
        lambda m: m.Venture((m.Branch(40, (50,), (300, 100)), m.Branch(60, (10,), (800, -200)))),
        20,
    ),
    ("micro_utility", lambda m: shortlist(m, True), 1),
    ("micro_utility", lambda m: shortlist(m, False), 2),
    ("optimize_continuous", lambda m: m.Objective(True, "polynomial", (-1, 10, 3), ((1, 8),)), 5),
    ("optimize_continuous", lambda m: m.Objective(False, "polynomial", (-1, 10, 3), ((1, 8),)), 1),
    ("optimize_continuous", lambda m: m.Objective(True, "polynomial", (-1, 10, 3), ((1, 6), (7, 9)), 0), 28),
    ("optimize_continuous", lambda m: m.Objective(True, "polynomial", (-1, 10, 3), ((1, 6), (7, 9)), 1), 24),
    ("optimize_continuous", lambda m: m.Objective(True, "root", (-2, 12, 1), ((1, 25),)), 9),
    ("optimize_continuous", lambda m: m.Objective(True, "log", (-200, 300, 1), ((1, 25),)), 9),
    ("optimize_continuous", lambda m: m.Objective(False, "log", (-200, 300, 1), ((1, 25),)), 1),
    ("optimize_continuous", lambda m: m.Objective(True, "polynomial", (1, -6, 9, 2), ((0, 5),)), 5),
    ("constrained_optimization", lambda m: m.Selection(((10, 60), (20, 100), (30, 120)), 50), 220),
    ("constrained_optimization", lambda m: m.Selection(((10, 60), (20, 100), (30, 120)), 49), 180),
    ("constrained_optimization", lambda m: program(m, False), 40),
    ("constrained_optimization", lambda m: program(m, True), 42),
    ("constrained_optimization", lambda m: m.Budget((2, 3, 5), (2, 1, 10), 100, 6, 0), 10),
    ("constrained_optimization", lambda m: m.Budget((2, 3, 5), (2, 1, 10), 100, 2, 0), 16),
    ("prob_basic", lambda m: m.Lot((4, 48), 2, False, ((0, 2),)), Fraction(1, 221)),
    ("prob_basic", lambda m: m.Lot((4, 48), 2, True, ((0, 2),)), Fraction(1, 169)),
    ("prob_basic", lambda m: m.Survey(200, SURVEY, True, True), Fraction(1, 2)),
    ("prob_basic", lambda m: m.Survey(200, SURVEY, False, False), Fraction(26, 100)),
    ("complement_rule", lambda m: m.Outcomes((10, 20, 30), (0, 2)), Fraction(3, 5)),
    ("complement_rule", lambda m: m.Trials((m.Group(3, 10),), (0,), True), Fraction(271, 1000)),
    ("complement_rule", lambda m: m.Trials((m.Group(2, 50), m.Group(1, 20)), (0, 1), False), Fraction(17, 20)),
]


@pytest.mark.parametrize(("name", "build", "key"), CASES)
def test_both_routes_reach_the_worked_answer(name, build, key):
    element = load_catalog().entry(name).element
    problem = build(sys.modules[type(element).__module__])
    assert element.solve(problem) == element.check(problem) == key


@pytest.mark.parametrize("name", ["prob_basic", "complement_rule", "bayes_rule"])
def test_every_option_is_a_probability(name):
    for question in islice(planned_questions(load_catalog().entry(name), 0), 1_000):
        assert all(0 < Fraction(option.removesuffix("%")) < 100 for option in question.parts[0].options)


def questions_and_problems(name, **wanted):
    entry = load_catalog().entry(name)
    return [
        (question, from_json(entry.element, question.problem))
        for question in islice(planned_questions(entry, 0), 1_200)
        if all(getattr(question, field) == value for field, value in wanted.items())
    ]


def test_ranking_projects_by_payoff_per_dollar_scores_about_chance():
    solve = load_catalog().entry("constrained_optimization").element.solve
    drawn = questions_and_problems("constrained_optimization", type="whole_number")
    hits = sum(greedy_payoff(problem.projects, problem.budget) == solve(problem) for _, problem in drawn)
    assert 0.15 < hits / len(drawn) < 0.35


def test_no_expected_profit_on_offer_lies_outside_the_payoffs():
    drawn = questions_and_problems("compute_expectations")
    assert {question.difficulty for question, _ in drawn} == {1, 2, 3}
    for question, problem in drawn:
        low, *_, high = sorted(payoff for branch in problem.branches for payoff in branch.payoffs)
        assert all(low <= printed_value(option) <= high for option in question.parts[0].options)


def test_a_logarithm_is_said_to_be_natural():
    drawn = questions_and_problems("optimize_continuous")
    texts = [question.parts[0].text for question, problem in drawn if problem.form == "log"]
    assert texts
    assert all("natural logarithm" in text for text in texts)


def test_about_half_of_the_constrained_problems_offer_a_plan_that_breaks_a_limit():
    drawn = questions_and_problems("constrained_optimization")
    assert sum("constraint_ignored" in question.parts[0].option_roles for question, _ in drawn) > 0.44 * len(drawn)


def test_a_single_step_has_a_wrong_option_close_to_the_key_on_either_side():
    above = []
    for question, _ in questions_and_problems("mult_div", difficulty=1):
        values = dict(zip(question.parts[0].option_roles, map(printed_value, question.parts[0].options), strict=True))
        ratio = values["factor_miscopied"] / printed_value(question.parts[0].options[question.correct_index])
        assert 0.89 < ratio < 1.11
        above.append(ratio > 1)
    assert 0.4 < sum(above) / len(above) < 0.6


def test_each_entry_of_a_ledger_has_an_amount_that_suits_it():
    entry = load_catalog().entry("add_sub")
    for question, problem in questions_and_problems("add_sub"):
        words = entry.template(question.template_id).story.words
        for incoming, label, cents in problem.entries:
            _, low, high, *step = words["receipts" if incoming else "payments"][label]
            assert low <= cents // 100 <= high
            assert not step or cents % 100 == 0


def test_two_benefits_differ_in_worth():
    drawn = questions_and_problems("micro_utility", difficulty=2)
    assert drawn
    assert all(problem.values[0] != problem.values[1] for _, problem in drawn)


def test_a_seasonal_limit_raises_total_output_as_often_as_it_lowers_it():
    raised = [
        sum(replace(problem, limited=True).plan()) - sum(replace(problem, limited=False).plan())
        for _, problem in questions_and_problems("constrained_optimization", type="linear")
    ]
    assert 0.4 < sum(change > 0 for change in raised) / sum(change != 0 for change in raised) < 0.6
