import re
from itertools import product

import pytest

from elements.logic._propositions import Claim, Conditional
from elements.logic._sentence import Sentence
from tests.support.elements import drawn, element
from tests.support.rates import assert_rate

ELEMENT = element("equiv_contrapositive")


@pytest.mark.parametrize(
    ("form", "from_main", "expected"),
    [
        ("if", True, ((0, False), (1, False))),
        ("only_if", False, ((1, False), (0, False))),
        ("only_if", True, ((0, True), (1, True))),
        ("necessary", False, ((1, False), (0, False))),
        ("unless", True, ((0, False), (1, True))),
        ("unless", False, ((1, False), (0, True))),
        ("never", True, ((0, True), (1, False))),
        ("never", False, ((1, True), (0, False))),
    ],
)
def test_contrapositives_by_hand(form, from_main, expected):
    clauses = "is not taxed", "is not imported"
    problem = Sentence(("tax", "origin"), clauses, form, Claim(0, True), Claim(1, True), from_main)
    assert ELEMENT.solve(problem) == ELEMENT.check(problem) == Conditional(*[Claim(*claim) for claim in expected])


def test_the_key_negates_either_part_both_or_neither_equally_often():
    negated = [
        tuple(part not in (problem.main, problem.condition) for part in key)
        for _, problem, key, _ in drawn("equiv_contrapositive", 300, "any_form")
    ]
    for corner in product((True, False), repeat=2):
        assert_rate([each == corner for each in negated], 1 / 4)


def test_negations_do_not_pile_up():
    quoted = [each.question.parts[0].text.split('"')[1] for each in drawn("equiv_contrapositive", 200)]
    piles = r"^Unless [^,]* not |^When .*, it (is |will )?never .* not |^For [^,]* not to "
    assert [sentence for sentence in quoted if re.search(piles, sentence)] == []


def test_only_if_never_follows_a_denial():
    # "It does not pay only if ..." can be read as denying the "only".
    quoted = [
        each.question.parts[0].text.split('"')[1] for each in drawn("equiv_contrapositive", 80, "only_if_unless", 2)
    ]
    openings = [sentence.split(" only if ")[0] for sentence in quoted if " only if " in sentence]
    assert openings
    assert not any(" not " in opening for opening in openings)


def test_the_key_is_never_a_copy_of_the_statement():
    for question, *_ in drawn("equiv_contrapositive", 200, "any_form"):
        part = question.parts[0]
        body = part.text.split('"')[1].removesuffix(".").partition(" ")[2]
        assert body != part.options[question.correct_index].replace(", then ", ", ").partition(" ")[2]
