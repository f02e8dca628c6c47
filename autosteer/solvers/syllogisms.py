"""What follows from statements about classes, by checking the regions of a Venn diagram."""

from collections.abc import Iterable
from functools import cache
from typing import Literal, NamedTuple

from autosteer.solvers.propositions import columns, every_row

Form = Literal["all", "no", "some", "some_not"]


class Statement(NamedTuple):
    form: Form
    subject: int
    predicate: int

    def converse(self) -> "Statement":
        return Statement(self.form, self.predicate, self.subject)


@cache
def _regions(statement: Statement, terms: int) -> int:
    """Those that a universal statement empties, or in one of which a particular one puts a member."""
    subject, predicate = columns(terms)[statement.subject], columns(terms)[statement.predicate]
    return subject & predicate if statement.form in ("no", "some") else subject & ~predicate


class Diagram:
    """All that some premises say about `terms` classes. With `inhabited`, no class is empty."""

    def __init__(self, premises: Iterable[Statement], terms: int, inhabited: bool = False) -> None:
        self._terms = terms
        self._open = every_row(terms)
        self._occupied = list(columns(terms)) if inhabited else []
        for premise in premises:
            if premise.form in ("all", "no"):
                self._open &= ~_regions(premise, terms)
            else:
                self._occupied.append(_regions(premise, terms))

    def is_consistent(self) -> bool:
        return all(regions & self._open for regions in self._occupied)

    def entails(self, conclusion: Statement) -> bool:
        """Whether the conclusion is true in every model. The premises must be consistent."""
        concerned = _regions(conclusion, self._terms)
        if conclusion.form in ("all", "no"):
            return not concerned & self._open
        return any(not regions & self._open & ~concerned for regions in self._occupied)
