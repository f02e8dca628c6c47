"""How a firm with a CES technology changes its mix of labor and machines. Pairs list labor first."""

from dataclasses import dataclass
from fractions import Fraction

from autosteer.element import Exact

from ..micro._forms import Pair
from ..micro._reals import ln, power
from ..micro._text import raised


@dataclass(frozen=True)
class PriceMove:
    curvature: Fraction
    used: tuple[int, int]
    in_dollars: bool  # whether `used` and the answer are spending, or hours
    changes: Pair  # in the two prices, as shares of the old ones

    @property
    def relative_wage(self) -> Fraction:
        """The factor by which w/r changes."""
        return (1 + self.changes[0]) / (1 + self.changes[1])

    @property
    def substitution(self) -> Fraction:
        return 1 / (1 - self.curvature)

    def mix_at(self, elasticity: Exact) -> Fraction:
        return Fraction(self.used[1], self.used[0]) * power(self.relative_wage, elasticity - self.in_dollars)

    @property
    def answer(self) -> Fraction:
        return self.mix_at(self.substitution)

    @property
    def by_exponent(self) -> Fraction:
        return self.mix_at(abs(self.curvature))

    @property
    def by_percentages(self) -> Fraction:
        return self.mix_at(0) * (1 + self.substitution * (self.relative_wage - 1))

    def formula(self, names: tuple[str, str]) -> str:
        first, second = (raised(name, self.curvature) for name in names)
        return raised(f"(u{first} + v{second})", 1 / self.curvature)


@dataclass(frozen=True)
class Accounts:
    """Each field has an earlier year and a later one."""

    prices: tuple[Pair, Pair]
    bills: tuple[tuple[int, int], tuple[int, int]]

    @property
    def relative_wage(self) -> Fraction:
        before, after = (wage / rent for wage, rent in self.prices)
        return after / before

    @property
    def mixes(self) -> list[Fraction]:
        """Machine hours for each hour of labor."""
        return [
            bills[1] / rent / (bills[0] / wage) for (wage, rent), bills in zip(self.prices, self.bills, strict=True)
        ]

    @property
    def answer(self) -> Fraction:
        before, after = self.mixes
        return ln(after / before) / ln(self.relative_wage)

    @property
    def by_exponent(self) -> Fraction:
        return abs(1 - 1 / self.answer)

    @property
    def by_percentages(self) -> Fraction:
        before, after = self.mixes
        return (after / before - 1) / (self.relative_wage - 1)
