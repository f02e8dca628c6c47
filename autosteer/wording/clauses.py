"""Propositional formulas in English.

A story gives each clause in the negative, such as "the loan is not secured". Dropping the "not" affirms it.
"""

from collections.abc import Sequence

from autosteer.solvers.propositions import Claim, Conditional, Formula


def say(formula: Formula, clauses: Sequence[str]) -> str:
    if isinstance(formula, Claim):
        denial = clauses[formula.atom]
        if denial.count(" not ") != 1:
            raise ValueError(f"the clause {denial!r} must have exactly one 'not'")
        return denial.replace(" not ", " ") if formula.holds else denial
    parts = [
        say(part, clauses) if isinstance(part, Claim) or part.word == formula.word else f"({say(part, clauses)})"
        for part in formula.parts
    ]
    return f" {formula.word} ".join(parts)


def if_then(rule: Conditional, clauses: Sequence[str]) -> str:
    return f"if {say(rule.antecedent, clauses)}, then {say(rule.consequent, clauses)}"
