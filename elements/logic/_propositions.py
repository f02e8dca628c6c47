"""Propositional logic by truth table.

A table is the set of rows in which a statement is true, held as the bits of an integer. Atom k is true in the rows
whose number has bit k set. Nine atoms make 512 rows, and Python's sets of them take 15 times as long.
"""

from collections.abc import Iterable
from dataclasses import dataclass
from functools import cache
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


def negation(formula: Formula) -> Formula:
    """With the "not" pushed down to the atoms, by De Morgan's laws."""
    if isinstance(formula, Claim):
        return Claim(formula.atom, not formula.holds)
    return Junction(other_word(formula).word, tuple(map(negation, formula.parts)))


def converse(rule: Conditional) -> Conditional:
    return Conditional(rule.consequent, rule.antecedent)


def inverse(rule: Conditional) -> Conditional:
    return Conditional(negation(rule.antecedent), negation(rule.consequent))


def contrapositive(rule: Conditional) -> Conditional:
    return converse(inverse(rule))


def claims(formula: Formula) -> list[Claim]:
    if isinstance(formula, Claim):
        return [formula]
    return [claim for part in formula.parts for claim in claims(part)]


def every_row(atoms: int) -> int:
    return (1 << (1 << atoms)) - 1


@cache  # making the columns of nine atoms takes half a millisecond
def columns(atoms: int) -> tuple[int, ...]:
    """Each atom's table."""
    return tuple(sum(1 << row for row in range(1 << atoms) if row >> atom & 1) for atom in range(atoms))


def truth_table(statement: Formula | Conditional, atoms: int) -> int:
    if isinstance(statement, Claim):
        column = columns(atoms)[statement.atom]
        return column if statement.holds else every_row(atoms) ^ column
    if isinstance(statement, Conditional):
        return (every_row(atoms) ^ truth_table(statement.antecedent, atoms)) | truth_table(statement.consequent, atoms)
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
