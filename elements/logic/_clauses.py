"""Propositional formulas in English.

A story gives each atom in the negative, as a clause ("the loan is not secured") or, where all have one subject, as a
predicate ("is not secured", "does not allow early repayment").
"""

import re
from collections.abc import Iterable, Sequence

from ._propositions import Claim, Conditional, Formula, claims

_SUBJECT = re.compile(r"the \w+(?= (?:is|was|has) )")
_THERE_IS_NOT = re.compile(r"^there is not an? ")


def say(claim: Claim, clauses: Sequence[str]) -> str:
    denial = clauses[claim.atom]
    if denial.count(" not ") != 1:
        raise ValueError(f"the clause {denial!r} must have exactly one 'not'")
    return denial.replace(" not ", " ") if claim.holds else _THERE_IS_NOT.sub("there is no ", denial)


def _subject(clause: str) -> str:
    found = _SUBJECT.match(clause)
    return found[0] if found else ""


def in_turn(stated: Iterable[Claim], clauses: Sequence[str]) -> list[str]:
    """The clauses of one sentence, with "it" for the first one's subject until another subject comes between."""
    said = [say(claim, clauses) for claim in stated]
    subject = _subject(said[0])
    for place in range(1, len(said)):
        if not subject or _subject(said[place]) != subject:
            break
        said[place] = "it" + said[place].removeprefix(subject)
    return said


def if_then(rule: Conditional, clauses: Sequence[str]) -> str:
    """Each part of the rule is a claim, or claims joined by one word."""
    first = claims(rule.antecedent)
    said = in_turn(first + claims(rule.consequent), clauses)
    return f"if {_joined(rule.antecedent, said[: len(first)])}, then {_joined(rule.consequent, said[len(first) :])}"


def _joined(formula: Formula, said: Sequence[str]) -> str:
    return said[0] if isinstance(formula, Claim) else f" {formula.word} ".join(said)


def _bare(denial: str) -> str:
    if not denial.startswith(("is not ", "does not ")):
        raise ValueError(f"the predicate {denial!r} must start with 'is not' or 'does not'")
    return denial.replace("is not", "be", 1) if denial.startswith("is") else denial.removeprefix("does not ")


def _affirmed(denial: str) -> str:
    verb, space, rest = _bare(denial).partition(" ")
    regular = re.sub(r"(?<=[^aeiou])y$", "ie", verb) + ("es" if verb.endswith(("s", "sh", "ch", "x", "o")) else "s")
    return {"be": "is", "have": "has"}.get(verb, regular) + space + rest


def infinitive(claim: Claim, predicates: Sequence[str]) -> str:
    return f"{'to' if claim.holds else 'not to'} {_bare(predicates[claim.atom])}"


def predicate(formula: Formula, predicates: Sequence[str]) -> str:
    """A claim, two joined, or one joined to such a pair. Each keeps its own verb, which bounds the reach of a "not"."""
    if isinstance(formula, Claim):
        return _affirmed(predicates[formula.atom]) if formula.holds else predicates[formula.atom]
    first, rest = formula.parts
    opening = predicate(first, predicates)
    if isinstance(rest, Claim):
        return f"{'either ' if formula.word == 'or' else ''}{opening} {formula.word} {predicate(rest, predicates)}"
    second, third = predicate(rest.parts[0], predicates), predicate(rest.parts[1], predicates)
    if rest.word == formula.word:
        return f"{opening}, {second} {rest.word} {third}"
    if formula.word == "and":
        return f"{opening} and either {second} or {third}"
    return f"{opening}, or it {second} and also {third}"
