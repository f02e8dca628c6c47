"""The functions that `derivatives` asks about. Each splits its slope into what the power rule gives, and the rest."""

from dataclasses import dataclass
from fractions import Fraction
from typing import NamedTuple

from ..micro._curves import Power
from ..micro._reals import ln, power
from ..micro._text import raised, summed


def _product(name: str, exponent: Fraction, has_log: bool) -> str:
    factors = [raised(name, exponent)] if exponent else []
    return " * ".join([*factors, f"ln({name} + 1)"] if has_log else factors)


class Term(NamedTuple):
    """`scale` x^`exponent`, times ln(x + 1) if it has a logarithm."""

    scale: Fraction
    exponent: Fraction
    has_log: bool = False

    def value(self, at: Fraction) -> Fraction:
        value = self.scale * power(at, self.exponent)
        return value * ln(at + 1) if self.has_log else value


@dataclass(frozen=True)
class Formula:
    constant: Fraction
    terms: tuple[Term, ...]

    def value(self, at: Fraction) -> Fraction:
        return self.constant + sum(term.value(at) for term in self.terms)

    def slope_parts(self, at: Fraction) -> tuple[Fraction, Fraction]:
        from_powers = sum(term.exponent * term.value(at) for term in self.terms) / at
        return from_powers, sum(term.scale * power(at, term.exponent) for term in self.terms if term.has_log) / (at + 1)

    def formula(self, name: str) -> str:
        return summed((self.constant, ""), *((scale, _product(name, n, has_log)) for scale, n, has_log in self.terms))

    def derivative(self, name: str) -> str:
        return summed(
            *((scale * n, _product(name, n - 1, has_log)) for scale, n, has_log in self.terms),
            *((scale, f"{raised(name, n)}/({name} + 1)") for scale, n, has_log in self.terms if has_log),
        )


@dataclass(frozen=True)
class Chain:
    """An intermediate quantity is `floor` plus a power of x, and the outcome is proportional to a power of that."""

    floor: Fraction
    inner: Power
    outer: Fraction  # the exponent
    known: tuple[Fraction, Fraction]  # one value of the intermediate quantity, and the outcome there

    def middle(self, at: Fraction) -> Fraction:
        return self.floor + self.inner.value(at)

    def value(self, at: Fraction) -> Fraction:
        return self.known[1] * power(self.middle(at) / self.known[0], self.outer)

    def outer_slope(self, at: Fraction) -> Fraction:
        return self.outer * self.value(at) / self.middle(at)

    def slope_parts(self, at: Fraction) -> tuple[Fraction, Fraction]:
        return self.outer_slope(at) * self.inner.slope(at), Fraction(0)
