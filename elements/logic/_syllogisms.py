"""What follows from statements about classes, by checking the regions of a Venn diagram."""

from collections.abc import Iterable
from functools import cache
from itertools import product
from typing import Literal, NamedTuple

from ._propositions import columns, every_row

Form = Literal["all", "no", "some", "some_not"]


class Statement(NamedTuple):
    form: Form
    subject: int
    predicate: int

    def converse(self) -> "Statement":
        return statement_that(self.form, self.predicate, self.subject)


# Looking a statement up is quicker than making it.
statement_that = cache(Statement)


@cache
def _regions(terms: int) -> dict[Statement, tuple[bool, int]]:
    """For each statement, whether it is universal, and the regions that it then empties or else puts a member among."""
    regions = {}
    for (subject, inside), (predicate, other) in product(enumerate(columns(terms)), repeat=2):
        regions[statement_that("all", subject, predicate)] = True, inside & ~other
        regions[statement_that("no", subject, predicate)] = True, inside & other
        regions[statement_that("some", subject, predicate)] = False, inside & other
        regions[statement_that("some_not", subject, predicate)] = False, inside & ~other
    return regions


class Diagram:
    """All that some premises say about `terms` classes. With `inhabited`, no class is empty."""

    def __init__(self, premises: Iterable[Statement], terms: int, inhabited: bool = False) -> None:
        self._regions = _regions(terms)
        self._occupied = list(columns(terms)) if inhabited else []
        empty = 0
        for premise in premises:
            is_universal, regions = self._regions[premise]
            if is_universal:
                empty |= regions
            else:
                self._occupied.append(regions)
        self._open = every_row(terms) ^ empty

    def is_consistent(self) -> bool:
        return all(map(self._open.__and__, self._occupied))

    def entails(self, conclusion: Statement) -> bool:
        """Whether the conclusion is true in every model. The premises must be consistent."""
        is_universal, concerned = self._regions[conclusion]
        if is_universal:
            return not concerned & self._open
        elsewhere = self._open & ~concerned
        return not all(map(elsewhere.__and__, self._occupied))
