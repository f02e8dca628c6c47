"""Output from hours of labor in a plant of fixed size, as a formula or as records."""

from dataclasses import dataclass
from fractions import Fraction

from autosteer.element import Exact

from ..micro._text import constant, raised, summed


@dataclass(frozen=True)
class Cubic:
    """`linear` L + `square` L^2 - `cube` L^3, with the last term divided by the capital if that is stated."""

    linear: Fraction
    square: Fraction
    cube: Fraction
    capital: int | None = None

    @property
    def crowding(self) -> Fraction:
        return self.cube / (self.capital or 1)

    @property
    def onset(self) -> Fraction:
        return self.square / (3 * self.crowding)

    @property
    def answer(self) -> Fraction:
        """Where marginal product peaks or, if capital is stated, how high."""
        return self.linear + self.square * self.onset if self.capital else self.onset

    @property
    def by_averages(self) -> Fraction:
        peak = self.square / (2 * self.crowding)
        return self.linear + self.square * peak / 2 if self.capital else peak

    def formula(self, labor: str, capital: str) -> str:
        cube = f"({constant(self.cube)}/{capital})" if self.capital else constant(self.cube)
        return f"{summed((self.linear, labor), (self.square, raised(labor, 2)))} - {cube}{raised(labor, 3)}"


def _extended(first: tuple[Exact, Fraction], second: tuple[Exact, Fraction], to: int) -> Fraction:
    return second[1] + (second[1] - first[1]) * (to - second[0]) / (second[0] - first[0])


@dataclass(frozen=True)
class Records:
    """Three days' work, over a range in which marginal product falls along a straight line."""

    hours: tuple[int, int, int]
    outputs: tuple[int, int, int]
    planned: int  # hours

    @property
    def steps(self) -> list[tuple[Fraction, Fraction]]:
        """The middle of each step in hours, and the marginal product there."""
        hours, outputs = self.hours, self.outputs
        return [
            (Fraction(hours[at] + hours[at + 1], 2), Fraction(outputs[at + 1] - outputs[at], hours[at + 1] - hours[at]))
            for at in (0, 1)
        ]

    @property
    def answer(self) -> Fraction:
        first, second = self.steps
        return _extended(first, second, self.planned)

    @property
    def by_averages(self) -> Fraction:
        first, last = ((self.hours[at], Fraction(self.outputs[at], self.hours[at])) for at in (0, 2))
        return _extended(first, last, self.planned)

    @property
    def by_ends(self) -> Fraction:
        """Puts each step's marginal product at its end, not its middle."""
        return _extended((self.hours[1], self.steps[0][1]), (self.hours[2], self.steps[1][1]), self.planned)
