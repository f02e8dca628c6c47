import sys
from collections import Counter
from itertools import islice

import pytest

from autosteer.catalog import load_catalog
from autosteer.problems import from_json
from autosteer.release.plan import planned_questions
from autosteer.solvers.propositions import Claim, Conditional
from autosteer.solvers.syllogisms import Diagram


def drawn(name, count):
    entry = load_catalog().entry(name)
    return entry.element, [from_json(entry.element, q.problem) for q in islice(planned_questions(entry, 0), count)]


def test_no_conclusion_depends_on_whether_a_class_may_be_empty():
    element, problems = drawn("categorical_syllogism", 150)
    for problem in problems:
        diagram, key = Diagram(problem.premises, len(problem.terms), inhabited=True), element.solve(problem)
        assert [c for c in problem.candidates if diagram.entails(c)] == ([key] if key else [])


@pytest.mark.parametrize(
    ("form", "expected"),
    [
        ("if", ((0, False), (1, False))),
        ("only_if", ((1, False), (0, False))),
        ("necessary", ((1, False), (0, False))),
        ("unless", ((0, False), (1, True))),
    ],
)
def test_contrapositives_by_hand(form, expected):
    element = load_catalog().entry("equiv_contrapositive").element
    clauses = ("it is not wet", "it is not raining")
    problem = sys.modules[type(element).__module__].Sentence(clauses, form, Claim(0, True), Claim(1, True))
    assert element.solve(problem) == element.check(problem) == Conditional(*[Claim(*claim) for claim in expected])


@pytest.mark.parametrize("name", ["first_order_false_belief", "second_order_false_belief"])
def test_every_state_is_believed_about_as_often(name):
    element, problems = drawn(name, 720)
    keys = Counter(element.solve(problem) for problem in problems if len(problem.states) == 6)
    assert all(0.09 < keys[state] / keys.total() < 0.25 for state in range(6))
