"""Propositional logic by truth table. A table is an integer with one bit for each assignment of the atoms."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import cache, lru_cache
from typing import Literal, NamedTuple

Verdict = Literal["yes", "no", "undetermined"]


class Claim(NamedTuple):
    """That an atom is true, or that it is false."""

    atom: int
    holds: bool


@dataclass(frozen=True)
class Junction:
    word: Literal["and", "or"]
    parts: "tuple[Claim | Junction, ...]"


Formula = Claim | Junction


class Conditional(NamedTuple):
    antecedent: Formula
    consequent: Formula


def other_word(junction: Junction) -> Junction:
    return Junction("or" if junction.word == "and" else "and", junction.parts)


# Questions are built from few atoms, so the same small formulas keep coming up.
@lru_cache(maxsize=4096)
def negation(formula: Formula) -> Formula:
    """With the "not" pushed down to the atoms, by De Morgan's laws."""
    if isinstance(formula, Claim):
        return Claim(formula.atom, not formula.holds)
    return Junction(other_word(formula).word, tuple([negation(part) for part in formula.parts]))


# Looking a claim up is quicker than making it.
claim_that = cache(Claim)


def converse(rule: Conditional) -> Conditional:
    return Conditional(rule.consequent, rule.antecedent)


def inverse(rule: Conditional) -> Conditional:
    return Conditional(negation(rule.antecedent), negation(rule.consequent))


@lru_cache(maxsize=4096)
def contrapositive(rule: Conditional) -> Conditional:
    return converse(inverse(rule))


def claims(formula: Formula) -> list[Claim]:
    if isinstance(formula, Claim):
        return [formula]
    found = []
    for part in formula.parts:
        found += claims(part)
    return found


def every_row(atoms: int) -> int:
    return (1 << (1 << atoms)) - 1


@cache
def columns(atoms: int) -> tuple[int, ...]:
    """Each atom's table."""
    return tuple(sum(1 << row for row in range(1 << atoms) if row >> atom & 1) for atom in range(atoms))


@lru_cache(maxsize=8192)
def truth_table(statement: Formula | Conditional, atoms: int) -> int:
    if isinstance(statement, Claim):
        column = columns(atoms)[statement.atom]
        return column if statement.holds else every_row(atoms) ^ column
    if isinstance(statement, Conditional):
        return every_row(atoms) ^ truth_table(statement.antecedent, atoms) | truth_table(statement.consequent, atoms)
    if statement.word == "and":
        return models(statement.parts, atoms)
    rows = 0
    for part in statement.parts:
        rows |= truth_table(part, atoms)
    return rows


def models(statements: Iterable[Formula | Conditional], atoms: int) -> int:
    """The rows in which all the statements are true."""
    rows = every_row(atoms)
    for statement in statements:
        rows &= truth_table(statement, atoms)
    return rows


def verdict(rows: int, formula: Formula, atoms: int) -> Verdict | None:
    """Whether the formula is true in all, none or just some of the rows. None if there are no rows."""
    if not rows:
        return None
    true_in = rows & truth_table(formula, atoms)
    return "yes" if true_in == rows else "undetermined" if true_in else "no"


def deductions(
    rules: Sequence[Conditional], given: Sequence[Claim], atoms: int
) -> tuple[list[tuple[Conditional, Claim]], Conditional | None]:
    """What follows from one rule at a time, and the rule, if any, that is then contradicted."""
    known = list(given)
    steps: list[tuple[Conditional, Claim]] = []
    for _ in range(atoms):
        for rule in rules:
            if not (rows := models((rule, *known), atoms)):
                return steps, rule
            for claim in claims(rule.antecedent) + claims(rule.consequent):
                for found in (claim, Claim(claim.atom, not claim.holds)):
                    if found not in known and verdict(rows, found, atoms) == "yes":
                        known.append(found)
                        steps.append((rule, found))
    return steps, None
