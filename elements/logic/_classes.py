"""Statements about classes, and what a Venn diagram says of them."""

from collections.abc import Iterable
from dataclasses import dataclass
from functools import cached_property
from typing import Literal, NamedTuple

from ._propositions import columns, every_row

Form = Literal["all", "no", "some", "some_not"]


class Statement(NamedTuple):
    form: Form
    subject: int
    predicate: int

    def converse(self) -> "Statement":
        return Statement(self.form, self.predicate, self.subject)


class Diagram:
    """A Venn diagram, whose regions are the rows of a truth table. With `inhabited`, no class is empty."""

    def __init__(self, premises: Iterable[Statement], terms: int, inhabited: bool = False) -> None:
        self._classes = columns(terms)
        self._open = every_row(terms)  # the regions that may have members
        self._occupied = list(self._classes) if inhabited else []  # sets of regions that each hold a member
        for premise in premises:
            if premise.form in ("all", "no"):
                self._open &= ~self._regions(premise)
            else:
                self._occupied.append(self._regions(premise))

    def _regions(self, statement: Statement) -> int:
        """Those that "all" or "no" empties, or that "some" puts a member among."""
        subject, predicate = self._classes[statement.subject], self._classes[statement.predicate]
        return subject & predicate if statement.form in ("no", "some") else subject & ~predicate

    def is_consistent(self) -> bool:
        return all(regions & self._open for regions in self._occupied)

    def entails(self, conclusion: Statement) -> bool:
        """Whether the conclusion is true in every model. The premises must be consistent."""
        concerned = self._regions(conclusion)
        if conclusion.form in ("all", "no"):
            return not concerned & self._open
        return any(not regions & self._open & ~concerned for regions in self._occupied)


@dataclass(frozen=True)
class Argument:
    terms: tuple[str, ...]
    premises: tuple[Statement, ...]
    candidates: tuple[Statement, ...]

    @cached_property
    def entailed(self) -> list[Statement]:
        return list(filter(Diagram(self.premises, len(self.terms)).entails, self.candidates))
