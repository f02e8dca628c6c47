"""Homogeneous technologies, whose degree shows in a formula or in the records of three plants."""

from collections.abc import Sequence
from dataclasses import dataclass
from fractions import Fraction
from typing import NamedTuple

from ..micro._forms import Pair
from ..micro._reals import ln
from ..micro._text import raised, summed


@dataclass(frozen=True)
class Nested:
    """L^`labor` (a K^`inner` + b M^`inner`)^`outer`."""

    weights: Pair
    inner: Fraction
    outer: Fraction
    labor: Fraction

    def formula(self, names: Sequence[str]) -> str:
        terms = zip(self.weights, (raised(name, self.inner) for name in names[1:]), strict=True)
        return f"{raised(names[0], self.labor)} * {raised(f'({summed(*terms)})', self.outer)}"


class Plant(NamedTuple):
    labor: int
    capital: int
    output: int


@dataclass(frozen=True)
class Plants:
    """The plant in question differs from `small` only in labor. `small` and `large` have one input mix."""

    labor: int
    small: Plant
    large: Plant

    @property
    def degree(self) -> Fraction:
        return ln(Fraction(self.large.output, self.small.output)) / ln(Fraction(self.large.labor, self.small.labor))

    def labor_elasticity(self, output: int) -> Fraction:
        return ln(Fraction(output, self.small.output)) / ln(Fraction(self.labor, self.small.labor))

    def rows(self, output: int) -> list[Plant]:
        """All three, in an order that doesn't show which two have the same mix."""
        return sorted(
            (Plant(self.labor, self.small.capital, output), self.small, self.large), key=lambda row: row[2] % 7
        )
