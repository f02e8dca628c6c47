"""Utility from one good, or output from one input."""

from dataclasses import dataclass
from fractions import Fraction

from autosteer.element import Exact

from ._reals import exp, ln, power
from ._text import raised, summed, times


@dataclass(frozen=True)
class Power:
    scale: Fraction
    exponent: Fraction

    def value(self, amount: Exact) -> Fraction:
        return self.scale * power(amount, self.exponent)

    def slope(self, amount: Exact) -> Fraction:
        return self.scale * self.exponent * power(amount, self.exponent - 1)

    def at_value(self, value: Exact) -> Fraction:
        return power(value / self.scale, 1 / self.exponent)

    def at_slope(self, slope: Exact) -> Fraction:
        return power(slope / (self.scale * self.exponent), 1 / (self.exponent - 1))

    def formula(self, name: str) -> str:
        return times(self.scale, raised(name, self.exponent))


@dataclass(frozen=True)
class Log:
    weight: Fraction

    def value(self, amount: Exact) -> Fraction:
        return self.weight * ln(amount)

    def slope(self, amount: Exact) -> Fraction:
        return self.weight / amount

    def at_value(self, value: Exact) -> Fraction:
        return exp(value / self.weight)

    def at_slope(self, slope: Exact) -> Fraction:
        return self.weight / slope

    def formula(self, name: str) -> str:
        return times(self.weight, f"ln({name})")


@dataclass(frozen=True)
class Quadratic:
    """`first_slope` x - `bend` x^2, which is meant for amounts where it rises."""

    first_slope: Fraction
    bend: Fraction

    def value(self, amount: Exact) -> Fraction:
        return (self.first_slope - self.bend * amount) * amount

    def slope(self, amount: Exact) -> Fraction:
        return self.first_slope - 2 * self.bend * amount

    def at_value(self, value: Exact) -> Fraction:
        return self.at_slope(power(self.first_slope**2 - 4 * self.bend * value, Fraction(1, 2)))

    def at_slope(self, slope: Exact) -> Fraction:
        """Zero if even the first unit adds less."""
        return max(Fraction(0), (self.first_slope - slope) / (2 * self.bend))

    def formula(self, name: str) -> str:
        return summed((self.first_slope, name), (-self.bend, raised(name, 2)))


Curve = Power | Log | Quadratic
