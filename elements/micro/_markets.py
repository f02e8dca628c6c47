"""Straight demand and supply curves, and where they meet."""

from dataclasses import dataclass
from fractions import Fraction
from typing import NamedTuple

from autosteer.element import Exact, require

from ._text import summed


@dataclass(frozen=True)
class Line:
    """The quantity is `slope` times the price's excess over `zero_price`, and never negative."""

    zero_price: Fraction  # the choke price of demand, or the price at which supply starts
    slope: Fraction  # of the quantity in the price: negative for demand

    @classmethod
    def through(cls, price: Exact, quantity: Exact, slope: Exact) -> "Line":
        return cls(price - Fraction(quantity, slope), Fraction(slope))

    def quantity(self, price: Exact) -> Fraction:
        return max(Fraction(0), self.slope * (price - self.zero_price))

    def price(self, quantity: Exact) -> Fraction:
        return self.zero_price + quantity / self.slope

    def surplus(self, price: Exact) -> Fraction:
        """Of the buyers, or of the sellers, if all who want to trade can."""
        require(self.zero_price >= 0, "marginal cost is negative at first")
        return self.quantity(price) * abs(price - self.zero_price) / 2

    def formula(self, price_name: str) -> str:
        """The quantity, as 120 - 4P or 3P - 15."""
        level, term = (-self.slope * self.zero_price, ""), (self.slope, price_name)
        return summed(term, level) if level[0] < 0 else summed(level, term)

    def inverse_formula(self, quantity_name: str) -> str:
        """The price, as 30 - 0.25Q."""
        return summed((self.zero_price, ""), (1 / self.slope, quantity_name))


class Trade(NamedTuple):
    quantity: Fraction
    paid: Fraction  # by buyers, for each unit
    kept: Fraction  # by sellers


def equilibrium(demand: Line, supply: Line, tax: Exact = 0) -> Trade:
    """The tax is on each unit. A subsidy is a negative tax."""
    quantity = (demand.zero_price - supply.zero_price - tax) / (1 / supply.slope - 1 / demand.slope)
    require(quantity > 0, "nothing is traded")
    return Trade(quantity, demand.price(quantity), supply.price(quantity))


def total_surplus(demand: Line, supply: Line, quantity: Exact) -> Fraction:
    """The area between the curves, up to the quantity."""
    return quantity * (demand.price(Fraction(quantity, 2)) - supply.price(Fraction(quantity, 2)))
