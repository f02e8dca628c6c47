"""Capital whose earnings are taxed every year and then reinvested."""

from dataclasses import dataclass
from fractions import Fraction
from functools import cached_property
from typing import NamedTuple

from autosteer.element import Brief, Exact, Rng, require

from ..micro._reals import to_step


@dataclass(frozen=True)
class Growth:
    capital: int
    rate: Fraction  # before tax
    tax: Fraction
    years: int
    output: Fraction | None = None  # a year, for each $1,000 of capital

    def reached(self, rate: Exact) -> Fraction:
        """The final capital at this growth rate, or the output of all the years together."""
        factor = Fraction(1 + rate) ** self.years
        if self.output is None:
            return self.capital * factor
        return self.capital * self.output / 1000 * ((factor - 1) / rate if rate else self.years)

    @cached_property
    def lost(self) -> Fraction:
        return self.reached(self.rate) - self.reached(self.rate * (1 - self.tax))

    @cached_property
    def lost_if_taxed_once(self) -> Fraction:
        return self.tax * (self.reached(self.rate) - self.reached(0))


class Project(NamedTuple):
    cost: int
    value: int  # at the end, without the tax


@dataclass(frozen=True)
class Plans:
    projects: tuple[Project, ...]
    required: Fraction  # a year, after tax
    tax: Fraction
    years: int

    @cached_property
    def hurdles(self) -> tuple[Fraction, Fraction, Fraction]:
        """The multiple of its cost that a project must reach: untaxed, taxed once at the end, and taxed yearly."""
        untaxed = (1 + self.required) ** self.years
        return untaxed, 1 + (untaxed - 1) / (1 - self.tax), (1 + self.required / (1 - self.tax)) ** self.years

    @cached_property
    def worthwhile(self) -> list[Project]:
        """Without the tax, the weakest first."""
        passing = (each for each in self.projects if each.value > each.cost * self.hurdles[0])
        return sorted(passing, key=lambda each: each.value / each.cost)

    def dropped(self, hurdle: Fraction) -> list[Project]:
        return [each for each in self.worthwhile if each.value < each.cost * hurdle]

    @property
    def lost(self) -> Fraction:
        return Fraction(sum(each.cost for each in self.dropped(self.hurdles[2])))


def draw_plans(rng: Rng, brief: Brief) -> Plans:
    """One project fails even untaxed, and the tax drops one to four of the other five."""
    terms = Fraction(rng.between(10, 16), 200), Fraction(rng.between(25, 40, 5), 100), rng.between(12, 20)
    dropped = brief.evenly((1, 2, 3, 4))
    untaxed, once, yearly = Plans((), *terms).hurdles
    zones = [(untaxed * 3 / 4, untaxed), (once, yearly), *[(untaxed, yearly)] * (dropped - 1)]
    projects = []
    for low, high in zones + [(yearly, yearly * 4 / 3)] * (5 - dropped):
        cost = rng.whole(brief.ranges["cost"])
        multiple = float(low) + float(high - low) * rng.between(25, 80) / 100
        value = int(to_step(round(cost * multiple), brief.ranges["cost"].step // 5))
        require(float(low) * 1.005 < value / cost < float(high) / 1.005, "a project is nearly on a hurdle")
        projects.append(Project(cost, value))
    return Plans(tuple(rng.shuffled(projects)), *terms)
