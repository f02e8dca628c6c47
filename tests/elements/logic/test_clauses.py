from elements.logic._clauses import if_then, predicate
from elements.logic._propositions import Claim, Conditional, Junction


def test_clauses_read_naturally():
    clauses = ("the loan is not secured", "the loan is not insured", "there is not a fee")
    rule = Conditional(Claim(0, True), Junction("or", (Claim(1, False), Claim(2, False))))
    assert if_then(rule, clauses) == "if the loan is secured, then it is not insured or there is no fee"
    nested = Junction("and", (Claim(0, True), Junction("or", (Claim(1, True), Claim(2, False)))))
    said = predicate(nested, ("does not fix the price", "does not supply gas", "is not prepaid"))
    assert said == "fixes the price and either supplies gas or is not prepaid"
