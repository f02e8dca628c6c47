"""A smooth function on an interval, and what a reader might pick instead of its optimum."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from math import isqrt, log
from typing import Literal

from autosteer.element import nearest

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


def _nearest_to_point(problem: Objective, options: Sequence[int], point: int) -> list[int]:
    return nearest(options, problem.height(point) if len(problem.ranges) > 1 else problem.to_x(point))


def lower_limit(problem: Objective, options: Sequence[int]) -> list[int]:
    """Goes to the lower end of the range."""
    return _nearest_to_point(problem, options, problem.ends()[0])


def upper_limit(problem: Objective, options: Sequence[int]) -> list[int]:
    """Goes to the upper end of the range."""
    return _nearest_to_point(problem, options, problem.ends()[1])


def middle_of_range(problem: Objective, options: Sequence[int]) -> list[int]:
    """Goes to the middle of the range."""
    return _nearest_to_point(problem, options, sum(problem.ends()) // 2)


def leading_term(problem: Objective, options: Sequence[int]) -> list[int]:
    """Goes to the end of the range that the fastest-growing term favors."""
    return _nearest_to_point(problem, options, problem.ends()[(problem.coefficients[0] > 0) == problem.maximize])


def most_attractive(problem: Objective, options: Sequence[int]) -> list[int]:
    """Takes the largest option when maximizing, and the smallest when minimizing."""
    return [max(options) if problem.maximize else min(options)]
