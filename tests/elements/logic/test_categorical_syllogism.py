from itertools import product

import pytest

from elements.logic._classes import Diagram, Statement
from tests.support.elements import drawn, entry
from tests.support.rates import assert_rate


@pytest.mark.parametrize(("inhabited", "expected"), [(False, 15), (True, 24)])
def test_the_classical_count_of_valid_syllogisms(inhabited, expected):
    moods = product(("all", "no", "some", "some_not"), repeat=3)
    valid = [
        Diagram([Statement(major, *first), Statement(minor, *second)], 3, inhabited).entails(Statement(form, 0, 2))
        for (major, minor, form), first, second in product(moods, [(1, 2), (2, 1)], [(0, 1), (1, 0)])
    ]
    assert sum(valid) == expected


def test_no_conclusion_depends_on_whether_a_class_may_be_empty():
    for _, problem, key, _ in drawn("categorical_syllogism", 150):
        diagram = Diagram(problem.premises, len(problem.terms), inhabited=True)
        assert [c for c in problem.candidates if diagram.entails(c)] == ([key] if key else [])


def test_false_inclusions_follow_as_often_as_true_ones():
    nested = [pair for story in entry("categorical_syllogism").stories for pair in story.words.get("nested", [])]
    keys = [(problem.terms, key) for _, problem, key, _ in drawn("categorical_syllogism", 480, "implausible")]
    assert_rate([[t[key.subject], t[key.predicate]] in nested for t, key in keys if key and key.form == "all"], 1 / 2)


@pytest.mark.parametrize("level", [1, 2])
def test_two_chains_meet_at_each_class_asked_about(level):
    for _, problem, *_ in drawn("categorical_syllogism", 30, level=level):
        assert [sum(end in premise[1:] for premise in problem.premises) for end in (0, 1)] == [2, 2]


def test_some_is_defined_only_where_it_is_used():
    texts = [each.question.parts[0].text for each in drawn("categorical_syllogism", 40)]
    assert {("- Some " in text, '"Some" means' in text) for text in texts} == {(True, True), (False, False)}
