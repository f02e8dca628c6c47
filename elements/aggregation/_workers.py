"""Workers who choose whether to work, and how long."""

from dataclasses import dataclass
from fractions import Fraction
from functools import cached_property
from math import ceil

from autosteer.element import Brief, Redraw, Rng, require

from ..micro._markets import Line
from ..micro._reals import power, to_step
from ._totals import total

_LEAST_RESERVATION, _DEAREST_COMMUTE = 12, 150
_ENTRY_HOURS = {-2: (30, 55), -1: (60, 80), 0: (110, 125), 1: (130, 145)}  # by place, in percent of the hours wanted


@dataclass(frozen=True)
class Worker:
    line: Line  # the hours wanted by someone who works, which is also the marginal value of time
    reservation: int | None = None  # a stated reservation wage, or else
    commute: int = 0  # a cost of working at all

    def hours(self, wage: Fraction, cap: int | None) -> Fraction:
        """If the worker works."""
        wanted = self.line.quantity(wage)
        return Fraction(cap) if cap and wanted > cap else wanted

    def entry_wage(self, cap: int | None) -> Fraction:
        """The wage at which the gain from working just pays for the commute."""
        if self.reservation is not None:
            return Fraction(self.reservation)
        hours = power(2 * self.commute * self.line.slope, Fraction(1, 2))
        if cap and hours > cap:
            return self.line.price(Fraction(cap, 2)) + Fraction(self.commute, cap)
        return self.line.price(hours)


@dataclass(frozen=True)
class Workforce:
    sizes: tuple[int, ...]
    workers: tuple[Worker, ...]
    needed: int  # hours in all
    cap: int | None = None  # on each person's hours

    @cached_property
    def entry_wages(self) -> list[Fraction]:
        return [worker.entry_wage(self.cap) for worker in self.workers]

    def wage_with(self, count: int) -> Fraction | None:
        """If just the first so many groups to enter work. None if their caps leave them short."""
        order = sorted(range(len(self.sizes)), key=self.entry_wages.__getitem__)
        groups = [(self.sizes[n], self.workers[n].line) for n in order[:count]]
        left, groups = self.needed, sorted(groups, key=lambda group: group[1].price(self.cap or 0))
        while groups:
            weights = [size * line.slope for size, line in groups]
            wage = (left + total(weights, [line.zero_price for _, line in groups])) / sum(weights)
            if not self.cap or groups[0][1].quantity(wage) <= self.cap:
                return wage
            left -= groups.pop(0)[0] * self.cap
        return None

    @cached_property
    def outcome(self) -> tuple[int, Fraction]:
        """How many groups work, and at what wage."""
        for count in range(len(self.sizes), 0, -1):
            wage = self.wage_with(count)
            if wage and sum(entry < wage for entry in self.entry_wages) == count:
                return count, wage
        raise Redraw("supply jumps past the hours needed")


def draw_worker(rng: Rng, brief: Brief, wage: Fraction, hours: int, place: int) -> Worker:
    """Someone who wants about so many hours at the wage. Place -1 is the last to enter, and 0 the first to stay out."""
    rough = Fraction(hours, rng.between(7, 13))  # the first hour is worth so many dollars less than the wage
    slope = 1 / to_step(1 / rough, Fraction(1, 20)) if brief.level == 3 else to_step(rough, Fraction(1, 10))
    line = Line(to_step(wage - hours / slope, 1), slope)
    entry_hours = Fraction(hours * rng.between(*_ENTRY_HOURS[max(place, -2)]), 100)
    if brief.level < 3:
        return Worker(line, max(_LEAST_RESERVATION, round(wage + (entry_hours - hours) / slope)))
    require(line.zero_price >= 5, "time is implausibly cheap")
    return Worker(line, commute=min(_DEAREST_COMMUTE, 5 * ceil(entry_hours**2 / (10 * slope))))
