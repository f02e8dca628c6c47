"""Tastes for consumption and leisure, in that order, and a past choice that reveals them."""

from dataclasses import dataclass
from fractions import Fraction

from autosteer.element import Exact

from ..micro import _check
from ..micro._forms import CobbDouglas
from ..micro._reals import to_step


@dataclass(frozen=True)
class FreeChoice:
    """The hours that someone with Cobb-Douglas tastes chose at a flat take-home wage."""

    wage: int
    income: int  # from sources other than work
    hours: int

    def revealed(self, time: int) -> CobbDouglas:
        """Each exponent is its good's share of full income."""
        share = Fraction(self.wage * (time - self.hours), self.wage * time + self.income)
        return CobbDouglas((1 - share, share))


def searched_tastes(past: FreeChoice, time: int) -> CobbDouglas:
    """For the second route: finds the exponents at which a little more work would have left utility unchanged."""

    def gain(weight: float) -> float:
        def utility(hours: float) -> float:
            return float((past.wage * hours + past.income) ** (1 - weight) * (time - hours) ** weight)

        return _check.slope(utility, past.hours)

    weight = Fraction(_check.root(gain, 0, 1))
    return CobbDouglas((1 - weight, weight))


def rounded(value: Exact, step: int) -> int:
    return int(to_step(value, step))
