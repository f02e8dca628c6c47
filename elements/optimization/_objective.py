"""A smooth function on an interval."""

from dataclasses import dataclass, replace
from math import isqrt, log
from typing import Literal

from ._polynomials import evaluate, stationary_points

Form = Literal["polynomial", "root", "log"]


@dataclass(frozen=True)
class Objective:
    maximize: bool
    form: Form
    coefficients: tuple[int, ...]
    ranges: tuple[tuple[int, int], ...]  # one if the best x is asked for; one for each of two periods if its value is
    period: int = 0

    def ends(self) -> tuple[int, int]:
        """The range asked about, on the working scale."""
        low, high = self.ranges[self.period]
        return (low, high) if self.form == "polynomial" else (isqrt(low), isqrt(high))

    def to_x(self, point: int) -> int:
        return point if self.form == "polynomial" else point * point

    def stationary(self) -> list[int]:
        if self.form == "log":
            return [-2 * self.coefficients[1] // self.coefficients[0]]
        return stationary_points(self.coefficients)

    def height(self, point: int) -> int:
        """The function's value. With a logarithm it is to the nearest dollar, and candidates are dollars apart."""
        if self.form == "log":
            a, b, constant = self.coefficients
            return a * point + round(b * log(point * point)) + constant
        return evaluate(self.coefficients, point)

    def candidates(self) -> dict[int, int]:
        """The value at each x that could be the optimum."""
        low, high = self.ends()
        points = low, *self.stationary(), high
        return {self.to_x(point): self.height(point) for point in points if low <= point <= high}

    def swing(self) -> float:
        """The ratio of the highest value to the lowest, over all the ranges that the text mentions."""
        heights = [h for period in range(len(self.ranges)) for h in replace(self, period=period).candidates().values()]
        return max(heights) / min(heights)


def peaked_at(peak: int, trough: int) -> tuple[int, ...]:
    """A cubic with this local maximum and this local minimum, less its constant."""
    sign = 1 if peak < trough else -1
    return 2 * sign, -3 * sign * (peak + trough), 6 * sign * peak * trough
