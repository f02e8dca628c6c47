"""What `exponents` asks about. An `answer` can be had with the product of the powers out by some multiple."""

import math
from dataclasses import dataclass
from fractions import Fraction
from functools import cached_property

from autosteer.element import Exact

from ..micro._reals import power
from ..micro._text import raised


@dataclass(frozen=True)
class Factor:
    size: Fraction
    exponent: Fraction

    @property
    def base(self) -> Fraction:
        return self.size

    @cached_property
    def value(self) -> Fraction:
        return power(self.base, self.exponent)

    def formula(self, base: str) -> str:
        return raised(base, self.exponent)


@dataclass(frozen=True)
class Change(Factor):
    former: Fraction  # the size at the start

    @property
    def base(self) -> Fraction:
        return self.size / self.former


@dataclass(frozen=True)
class Product:
    scale: Fraction
    factors: tuple[Factor, ...]

    def answer(self, error: Exact = 1) -> Fraction:
        return math.prod((factor.value for factor in self.factors), start=self.scale) * error


@dataclass(frozen=True)
class Growth:
    factors: tuple[Change, Change]
    years: int

    @cached_property
    def multiple(self) -> Fraction:
        return self.factors[0].value * self.factors[1].value

    def answer(self, error: Exact = 1) -> Fraction:
        return power(self.multiple * error, Fraction(1, self.years)) - 1


Powers = Product | Growth
