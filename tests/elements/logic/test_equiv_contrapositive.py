import pytest

from elements.logic._propositions import Claim, Conditional, claims
from elements.logic.equiv_contrapositive import Sentence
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
    ],
)
def test_contrapositives_by_hand(form, from_main, expected):
    clauses = "is not taxed", "is not imported"
    problem = Sentence(("tax", "origin"), clauses, form, Claim(0, True), Claim(1, True), from_main)
    assert ELEMENT.solve(problem) == ELEMENT.check(problem) == Conditional(*[Claim(*claim) for claim in expected])


def test_negating_every_clause_does_not_settle_only_if():
    all_negated = [
        {*claims(problem.main), *claims(problem.condition)}.isdisjoint(claims(key.antecedent) + claims(key.consequent))
        for _, problem, key, _ in drawn("equiv_contrapositive", 300, "only_if_unless")
    ]
    # It works on no "unless", which is five statements in twelve, and on half of the rest.
    assert_rate(all_negated, 7 / 24)


def test_only_if_never_follows_a_denial():
    # "It does not pay only if ..." can be read as denying the "only".
    quoted = [
        each.question.parts[0].text.split('"')[1] for each in drawn("equiv_contrapositive", 80, "only_if_unless", 1)
    ]
    openings = [sentence.split(" only if ")[0] for sentence in quoted if " only if " in sentence]
    assert openings
    assert not any(" not " in opening for opening in openings)
