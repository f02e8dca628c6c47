"""The problem of the elements on transitivity."""

from dataclasses import dataclass

from ._orders import Statement, descent


@dataclass(frozen=True)
class Chain:
    names: tuple[str, ...]
    statements: tuple[Statement, ...]
    asked: tuple[int, int]

    def route(self) -> list[int]:
        """The alternatives that lead from one of the pair to the other, whichever way the preferences point."""
        return descent([link._replace(strict=False) for link in self.statements], *self.asked) or []
