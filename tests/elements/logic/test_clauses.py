import pytest

from elements.logic._clauses import after_a_modal, denial_of_all, if_then, predicate
from elements.logic._propositions import Claim, Conditional, Junction

TAXED, SOLD, FLOATS = (Claim(atom, True) for atom in range(3))


def test_clauses_read_naturally():
    clauses = ("the loan is not secured", "the loan is not insured", "there is not a fee")
    rule = Conditional(Claim(0, True), Junction("or", (Claim(1, False), Claim(2, False))))
    assert if_then(rule, clauses) == "if the loan is secured, then it is not insured or there is no fee"
    nested = Junction("and", (Claim(0, True), Junction("or", (Claim(1, True), Claim(2, False)))))
    said = predicate(nested, ("does not fix the price", "does not supply gas", "is not prepaid"))
    assert said == "fixes the price and either supplies gas or is not prepaid"


def test_a_subject_is_not_repeated_within_one_part():
    clauses = ("there is not a fee", "the loan is not secured", "the loan is not insured")
    rule = Conditional(Claim(0, True), Junction("and", (Claim(1, True), Claim(2, False))))
    assert if_then(rule, clauses) == "if there is a fee, then the loan is secured and it is not insured"


@pytest.mark.parametrize(
    ("formula", "bare", "denied"),
    [
        (TAXED, "be taxed", "is never taxed"),
        (Junction("and", (TAXED, SOLD)), "be both taxed and sold", "will never be both taxed and sold"),
        (Junction("or", (TAXED, FLOATS)), "either be taxed or float", "will neither be taxed nor float"),
        (
            Junction("or", (FLOATS, Junction("and", (TAXED, SOLD)))),
            "either float or be both taxed and sold",
            "will neither float nor be both taxed and sold",
        ),
    ],
)
def test_a_compound_stays_within_the_reach_of_a_modal(formula, bare, denied):
    predicates = "is not taxed", "is not sold", "does not float"
    assert (after_a_modal(formula, predicates), denial_of_all(formula, predicates)) == (bare, denied)


@pytest.mark.parametrize(
    ("outer", "inner", "said"),
    [
        ("and", "and", "is not taxed, is not sold and floats"),
        ("or", "or", "is not taxed or is not sold or floats"),
        ("and", "or", "is not taxed and either is not sold or floats"),
        ("or", "and", "is not taxed, or it is not sold and also floats"),
    ],
)
def test_three_clauses_show_how_they_are_joined(outer, inner, said):
    formula = Junction(outer, (Claim(0, False), Junction(inner, (Claim(1, False), FLOATS))))
    assert predicate(formula, ("is not taxed", "is not sold", "does not float")) == said
