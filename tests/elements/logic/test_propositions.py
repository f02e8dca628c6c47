import pytest

from elements.logic._propositions import (
    Claim,
    Conditional,
    Junction,
    contrapositive,
    converse,
    inverse,
    models,
    truth_table,
    verdict,
)

P, Q, R = (Claim(atom, True) for atom in range(3))
NOT_P, NOT_Q = Claim(0, False), Claim(1, False)


@pytest.mark.parametrize(
    ("fact", "asked", "expected"),
    [(P, Q, "yes"), (NOT_Q, P, "no"), (Q, P, "undetermined"), (NOT_P, Q, "undetermined")],
)
def test_the_four_conditional_forms(fact, asked, expected):
    assert verdict(models([Conditional(P, Q), fact], 2), asked, 2) == expected


def test_a_contradiction_has_no_verdict():
    assert verdict(models([P, NOT_P], 2), Q, 2) is None


def test_conditionals_come_in_equivalent_pairs():
    rule = Conditional(Junction("or", (P, NOT_Q)), R)
    assert truth_table(rule, 3) == truth_table(contrapositive(rule), 3) != truth_table(converse(rule), 3)
    assert truth_table(converse(rule), 3) == truth_table(inverse(rule), 3)
