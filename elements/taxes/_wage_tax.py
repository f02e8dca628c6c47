"""A flat tax on wages, for workers whose hours have no income effect.

Each `answer` is told the share of the wage that the workers are taken to keep under the present tax.
"""

from dataclasses import dataclass
from fractions import Fraction

from autosteer.element import Brief, Exact, Rng, sig

from ..micro._markets import Line
from ..micro._reals import power, to_step


@dataclass(frozen=True)
class Worker:
    """Utility is consumption less hours^`exponent` / `divisor`."""

    tax: Fraction
    wage: int
    exponent: int
    divisor: int

    def answer(self, kept: Exact) -> Fraction:
        """The hours chosen."""
        return power(Fraction(kept * self.wage * self.divisor, self.exponent), Fraction(1, self.exponent - 1))


@dataclass(frozen=True)
class Market:
    tax: Fraction
    demand: Line  # in the gross wage
    supply: Line  # in the wage after tax

    def wage(self, kept: Exact) -> Fraction:
        demand, supply = self.demand, self.supply
        levels = supply.slope * supply.zero_price - demand.slope * demand.zero_price
        return levels / (kept * supply.slope - demand.slope)

    def answer(self, kept: Exact) -> Fraction:
        """The hours in equilibrium."""
        return self.demand.quantity(self.wage(kept))


@dataclass(frozen=True)
class Reform:
    """The hours at an earlier gross wage and at today's, both under `tax`, lie on a straight supply curve."""

    tax: Fraction
    new_tax: Fraction
    wages: tuple[int, int]
    hours: tuple[int, int]

    def slope(self, kept: Exact) -> Fraction:
        return Fraction(self.hours[1] - self.hours[0], kept * (self.wages[1] - self.wages[0]))

    def answer(self, kept: Exact) -> Fraction:
        """The rise in the deadweight loss."""
        return self.slope(kept) * self.wages[1] ** 2 * (self.new_tax**2 - self.tax**2) / 2


Problem = Worker | Market | Reform


def draw_wage_tax(rng: Rng, brief: Brief, tax_percent: tuple[int, int]) -> Problem:
    # At level 3 the rate alone sets the spacing of the options, and with few rates the spacing would show the key.
    parts = 2 if brief.level == 3 else 1
    tax = Fraction(rng.between(parts * tax_percent[0], parts * tax_percent[1]), parts * 100)
    wage = rng.whole(brief.ranges["wage"])
    if brief.level == 1:
        exponent = rng.between(3, 4)
        units, places = sig(
            Fraction(exponent * Fraction(rng.between(240, 460), 10) ** (exponent - 1), wage * (1 - tax)), 2
        )
        return Worker(tax, wage, exponent, units * 10**-places)
    hours = rng.whole(brief.ranges["hours"])

    def response(least: int, most: int, rise: int = 1) -> Fraction:
        """To a rise in the wage, with an elasticity between so many tenths."""
        return to_step(Fraction(hours * rise * rng.between(least, most), 10 * wage), 100)

    if brief.level == 2:
        # Round intercepts leave the untaxed hours unround, or the option that ignores the tax would stand out.
        slopes = -response(6, 15), response(4, 10)
        return Market(tax, *(Line.through(0, to_step(hours - slope * wage, 1000), slope) for slope in slopes))
    rise, new_tax = rng.between(2, 4), tax + Fraction(rng.between(3, 10), 100)
    return Reform(tax, new_tax, (wage - rise, wage), (hours - int(response(3, 7, rise)), hours))
