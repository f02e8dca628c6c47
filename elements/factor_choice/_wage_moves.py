"""A change in the wage, and the three settings in which labor responds to it."""

from dataclasses import dataclass
from fractions import Fraction
from functools import cached_property

from ..micro._forms import Pair
from ..micro._reals import power


@dataclass(frozen=True)
class PriceTaker:
    exponents: Pair
    price_change: Fraction | None  # as a share; None in the short run, where the price and capital are fixed


@dataclass(frozen=True)
class Industry:
    """Competitive, with constant returns and constant cost shares."""

    labor_share: Fraction
    demand_elasticity: Fraction


@dataclass(frozen=True)
class WageMove:
    employer: PriceTaker | Industry
    wages: Pair  # before and after
    hours: int  # before

    @property
    def ratio(self) -> Fraction:
        return self.wages[1] / self.wages[0]

    @property
    def elasticity(self) -> Fraction:
        """Of labor with respect to the wage, at a price taker's old price."""
        if isinstance(self.employer, Industry):
            return self.employer.labor_share * (1 + self.employer.demand_elasticity) - 1
        a, b = self.employer.exponents
        return -1 / (1 - a) if self.employer.price_change is None else -(1 - b) / (1 - a - b)

    @cached_property
    def new_hours(self) -> Fraction:
        hours = self.hours * power(self.ratio, self.elasticity)
        if isinstance(self.employer, Industry) or self.employer.price_change is None:
            return hours
        return hours * power(1 + self.employer.price_change, 1 / Fraction(1 - sum(self.employer.exponents)))

    @property
    def hours_for_old_output(self) -> Fraction:
        """With both inputs free."""
        if isinstance(self.employer, Industry):
            return self.hours * power(self.ratio, self.employer.labor_share - 1)
        a, b = self.employer.exponents
        return self.hours * power(self.ratio, -b / (a + b))
