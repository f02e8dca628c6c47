"""The best path of consumption over a few years of known income, in closed form."""

from collections.abc import Iterator
from dataclasses import dataclass
from fractions import Fraction
from functools import cached_property
from typing import NamedTuple

from ..micro._curves import Log, Power
from ..micro._reals import power


class Spell(NamedTuple):
    """Years that share one budget, since the credit limit doesn't bind between them."""

    years: range
    wealth: Fraction  # as of the first of them

    def spending(self, year: int, growth: Fraction, rate: Fraction) -> Fraction:
        return self.wealth / self.weight(growth, rate) * growth ** (year - self.years.start)

    def weight(self, growth: Fraction, rate: Fraction) -> Fraction:
        """What the spell's consumption costs, for each dollar of it in the first year."""
        ratio, count = growth / (1 + rate), len(self.years)
        return (1 - ratio**count) / (1 - ratio) if ratio != 1 else Fraction(count)


@dataclass(frozen=True)
class Outlook:
    """Income and consumption fall at the start of each year. There is no wealth or debt at either end."""

    incomes: tuple[int, ...]
    rate: Fraction
    discount: Fraction
    utility: Log | Power
    asked: int  # the year, from 0
    limit: int | None = None  # on the debt carried out of a year, before interest

    @cached_property
    def growth(self) -> Fraction:
        """The factor by which consumption grows from year to year, by the Euler equation."""
        curvature = 1 - self.utility.exponent if isinstance(self.utility, Power) else Fraction(1)
        return power(self.discount * (1 + self.rate), 1 / curvature)

    @cached_property
    def spells(self) -> tuple[Spell, ...]:
        """Each ends at the date whose budget allows the least consumption."""
        spells, start = [], 0
        while start < len(self.incomes):
            spells.append(min(self._budgets(start), key=lambda each: each.wealth / each.weight(self.growth, self.rate)))
            start = spells[-1].years.stop
        return tuple(spells)

    @property
    def spell(self) -> Spell:
        return next(spell for spell in self.spells if self.asked in spell.years)

    def _budgets(self, start: int) -> Iterator[Spell]:
        gross, price = 1 + self.rate, Fraction(1)
        wealth = -gross * (self.limit or 0) if start else Fraction(0)
        for stop, income in enumerate(self.incomes[start:], start + 1):
            wealth += income * price
            if stop == len(self.incomes):
                yield Spell(range(start, stop), wealth)
            elif self.limit is not None:
                yield Spell(range(start, stop), wealth + self.limit * price)
            price /= gross
