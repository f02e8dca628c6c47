"""Rules that put a kink in a worker's budget, and the straight segments on either side of it."""

from dataclasses import dataclass
from fractions import Fraction
from typing import NamedTuple

from autosteer.element import Exact

from ..micro._reals import ln


@dataclass(frozen=True)
class Tax:
    rate: Fraction
    allowance: int  # only the earnings above it are taxed


@dataclass(frozen=True)
class Overtime:
    multiple: Fraction
    threshold: int  # in hours


@dataclass(frozen=True)
class Benefit:
    full: int
    withdrawal: Fraction  # for each dollar earned, until nothing is left


Schedule = Tax | Overtime | Benefit | None


class Segment(NamedTuple):
    """From `start` to `end` hours of work, consumption is `intercept` + `wage` × hours."""

    start: Exact
    end: Exact
    wage: Exact
    intercept: Exact

    def tangency(self, share: Fraction, time: int) -> Fraction:
        """The hours at which leisure takes this share of full income, were the line to have no ends."""
        return time - share * (time + Fraction(self.intercept, self.wage))

    def best(self, share: Fraction, time: int) -> Exact:
        return min(max(self.tangency(share, time), self.start), self.end)

    def log_utility(self, share: Fraction, time: int) -> Fraction:
        """At the segment's best point."""
        hours = self.best(share, time)
        return (1 - share) * ln(self.intercept + self.wage * hours) + share * ln(time - hours)


def segments(time: int, wage: int, income: int, schedule: Schedule) -> tuple[Segment, ...]:
    match schedule:
        case None:
            return (Segment(0, time, wage, income),)
        case Tax(rate, allowance):
            kink = Fraction(allowance, wage)
            return Segment(0, kink, wage, income), Segment(kink, time, wage * (1 - rate), income + rate * allowance)
        case Overtime(multiple, threshold):
            intercept = income - (multiple - 1) * wage * threshold
            return Segment(0, threshold, wage, income), Segment(threshold, time, wage * multiple, intercept)
        case Benefit(full, withdrawal):
            kink = full / (withdrawal * wage)
            return Segment(0, kink, wage * (1 - withdrawal), income + full), Segment(kink, time, wage, income)


def adjustment(schedule: Schedule, wage: int, hours: float) -> float:
    """For the second route: what the rule, as worded, adds to pay at the basic wage."""
    match schedule:
        case None:
            return 0
        case Tax(rate, allowance):
            return -float(rate) * max(0, wage * hours - allowance)
        case Overtime(multiple, threshold):
            return (float(multiple) - 1) * wage * max(0, hours - threshold)
        case Benefit(full, withdrawal):
            return max(0, full - float(withdrawal) * wage * hours)


def turning_points(schedule: Schedule, wage: int) -> list[float]:
    """For the second route: the hours at which the rule starts or stops applying."""
    match schedule:
        case None:
            return []
        case Tax():
            return [schedule.allowance / wage]
        case Overtime():
            return [schedule.threshold]
        case Benefit():
            return [schedule.full / float(schedule.withdrawal) / wage]
