"""Propositional logic by sympy: the second route to what truth tables find."""

from collections.abc import Iterable
from typing import Any

from ._propositions import Conditional, Formula, Junction


def is_satisfiable(statements: Iterable[Conditional | Formula]) -> bool:
    """Whether the statements can all be true at once."""
    from sympy import And, Implies, Not, Or, Symbol, satisfiable

    def expression(statement: Conditional | Formula) -> Any:
        if isinstance(statement, Conditional):
            return Implies(expression(statement.antecedent), expression(statement.consequent))
        if isinstance(statement, Junction):
            return (And if statement.word == "and" else Or)(*map(expression, statement.parts))
        symbol = Symbol(f"p{statement.atom}")
        return symbol if statement.holds else Not(symbol)

    return bool(satisfiable(And(*map(expression, statements))))
