"""Propositional formulas in English.

A story gives each atom in the negative, as a clause ("the loan is not secured") or, where all have one subject, as a
predicate ("is not secured", "does not allow early repayment").
"""

import re
from collections.abc import Iterable, Sequence

from autosteer.element import listing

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
    return _with_pronouns([say(claim, clauses) for claim in stated])


def _with_pronouns(clauses: Sequence[str]) -> list[str]:
    said = list(clauses)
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
    return said[0] if isinstance(formula, Claim) else f" {formula.word} ".join(_with_pronouns(said))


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


def _series(items: Sequence[str], word: str) -> str:
    """A comma is read as "and" until the list ends, so an "or" is repeated."""
    return listing(items) if word == "and" else " or ".join(items)


def predicate(formula: Formula, predicates: Sequence[str]) -> str:
    """A claim, two joined, or one joined to such a pair. Each keeps its own verb, which bounds the reach of a "not"."""
    if isinstance(formula, Claim):
        return _affirmed(predicates[formula.atom]) if formula.holds else predicates[formula.atom]
    first, rest = formula.parts
    opening = predicate(first, predicates)
    if isinstance(rest, Claim):
        # Every such "or" has its "either": leaving some out helps to guess the key from the options alone.
        either = "either " if formula.word == "or" else ""
        return f"{either}{opening} {formula.word} {predicate(rest, predicates)}"
    second, third = predicate(rest.parts[0], predicates), predicate(rest.parts[1], predicates)
    if rest.word == formula.word:
        return _series((opening, second, third), rest.word)
    if formula.word == "and":
        return f"{opening} and either {second} or {third}"
    also = third.replace("is ", "is also ", 1) if third.startswith("is ") else f"also {third}"
    return f"{opening}, or it {second} and {also}"


def after_a_modal(formula: Formula, predicates: Sequence[str]) -> str:
    """What follows "will" or "is sure to". Every claim must be affirmed."""
    if isinstance(formula, Claim):
        return _bare(predicates[formula.atom])
    verbs = [_bare(predicates[claim.atom]) for claim in claims(formula)]
    inner = formula.parts[1]
    if isinstance(inner, Claim):
        be = "be " if all(verb.startswith("be ") for verb in verbs) else ""
        pair = f" {formula.word} ".join(verb.removeprefix(be) for verb in verbs)
        return f"{be}{'both' if formula.word == 'and' else 'either'} {pair}"
    if inner.word == formula.word:
        return _series(verbs, formula.word)
    if formula.word == "and":
        return f"both {verbs[0]} and {after_a_modal(inner, predicates)}"
    return f"either {verbs[0]} or {after_a_modal(inner, predicates)}"


def denial_of_all(formula: Formula, predicates: Sequence[str]) -> str:
    """A predicate that denies the whole formula. Every claim must be affirmed."""
    if isinstance(formula, Claim):
        said = predicate(formula, predicates)
        return said.replace("is ", "is never ", 1) if said.startswith("is ") else f"never {said}"
    first, rest = formula.parts
    is_list = not isinstance(rest, Claim) and rest.word == formula.word
    if formula.word == "and":
        return f"will never {'simultaneously ' if is_list else ''}{after_a_modal(formula, predicates)}"
    parts = claims(formula) if is_list else (first, rest)
    return "will neither " + " nor ".join(after_a_modal(part, predicates) for part in parts)
