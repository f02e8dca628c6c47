"""Two prospects of one or two stages, and ways to value the one that is asked about."""

from collections.abc import Callable
from dataclasses import dataclass
from fractions import Fraction
from math import floor, isqrt

from ._gambles import Gamble, StatedUtility, mean

Row = tuple[Gamble, ...]  # a prospect's gambles, by result of the first stage
Stages = tuple[tuple[Gamble, int], ...]  # gambles, each with the percent chance of facing it


def staged(row: Row, first_percent: int) -> Stages:
    return tuple(zip(row, (first_percent, 100 - first_percent), strict=False))


@dataclass(frozen=True)
class Prospects:
    """The options are both prospects' values, by the right method and a wrong one."""

    utility: StatedUtility
    gambles: tuple[Row, ...]
    first_percent: int  # of the first result; 100 if there is only one
    asked: int

    @property
    def prospects(self) -> list[Stages]:
        return [staged(row, self.first_percent) for row in self.gambles]


@dataclass(frozen=True)
class LadderedProspects:
    """The options lie on a ladder, close to the key."""

    utility: StatedUtility
    rows: tuple[Row, ...]
    first_percent: int
    asked: int

    @property
    def prospects(self) -> list[Stages]:
        return [staged(row, self.first_percent) for row in self.rows]


Problem = Prospects | LadderedProspects


def over_stages(stages: Stages, measure: Callable[[Gamble], Fraction]) -> Fraction:
    if len(stages) == 1:
        return measure(stages[0][0])
    return Fraction(sum(percent * measure(gamble) for gamble, percent in stages), 100)


def expected_utility(utility: StatedUtility, stages: Stages) -> Fraction:
    return over_stages(stages, utility.expected)


def utility_of_mean(utility: StatedUtility, stages: Stages) -> Fraction:
    """A root is cut off at six decimal places, and a table is read along a straight line between two rows."""
    amount = over_stages(stages, mean)
    if utility.form == "root":
        return utility.constant * Fraction(isqrt(floor(amount * 10**12)), 10**6)
    if utility.form == "square":
        return (amount / utility.constant) ** 2
    above = sum(prize < amount for prize, _ in utility.points)
    (left, low), (right, high) = utility.points[above - 1 : above + 1]
    return low + (high - low) * (amount - left) / (right - left)


def probabilities_swapped(utility: StatedUtility, stages: Stages) -> Fraction:
    def misread(gamble: Gamble) -> Fraction:
        (low, low_chance), *middle, (high, high_chance) = gamble
        return utility.expected(((low, high_chance), *middle, (high, low_chance)))

    return over_stages(stages, misread)
