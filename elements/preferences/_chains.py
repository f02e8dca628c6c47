"""The problem of the elements on transitivity."""

from dataclasses import dataclass

from ._orders import Statement


@dataclass(frozen=True)
class Chain:
    names: tuple[str, ...]
    statements: tuple[Statement, ...]
    asked: tuple[int, int]
