"""Propositional logic by sympy: the second route to what `propositions` finds."""

from collections.abc import Iterable
from functools import lru_cache
from typing import Any

from ._propositions import Claim, Conditional, Formula, Junction


def satisfiable_with(statements: Iterable[Conditional | Claim], atom: int) -> list[bool]:
    """Whether the statements can all hold with the atom true, and whether they can with it false."""
    from sympy.assumptions.cnf import EncodedCNF
    from sympy.logic.algorithms.dpll2 import dpll_satisfiable

    given = EncodedCNF()
    for statement in statements:
        given.add_from_cnf(_clauses(statement))
    can_be = []
    for holds in (True, False):
        supposed = given.copy()
        supposed.add_from_cnf(_clauses(Claim(atom, holds)))
        can_be.append(bool(dpll_satisfiable(supposed)))
    return can_be


@lru_cache(maxsize=4096)
def _clauses(statement: Conditional | Claim) -> Any:
    """Converting statements one by one is several times quicker than converting their conjunction."""
    from sympy import And, Implies, Not, Or, Symbol
    from sympy.assumptions.cnf import CNF

    def expression(formula: Formula) -> Any:
        if isinstance(formula, Junction):
            return (And if formula.word == "and" else Or)(*map(expression, formula.parts))
        symbol = Symbol(f"p{formula.atom}")
        return symbol if formula.holds else Not(symbol)

    if isinstance(statement, Conditional):
        return CNF.from_prop(Implies(*map(expression, statement), evaluate=False))
    return CNF.from_prop(expression(statement))
