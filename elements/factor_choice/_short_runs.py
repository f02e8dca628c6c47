"""A firm that can vary only its labor, with its technology stated in one of three ways."""

from dataclasses import dataclass
from fractions import Fraction
from functools import cached_property

from autosteer.element import Brief, Rng, require

from ..micro._curves import Power, Quadratic
from ..micro._firms import short_run
from ..micro._forms import CobbDouglas, Pair
from ..micro._reals import power, to_step
from ._hiring import round_share


@dataclass(frozen=True)
class Plant:
    form: CobbDouglas
    machines: int


@dataclass(frozen=True)
class Records:
    """Two points on a straight line of output per hour."""

    hours: Pair
    averages: Pair


@dataclass(frozen=True)
class Firm:
    technology: Power | Plant | Records
    price: Fraction
    wage: Fraction
    materials: Fraction = Fraction(0)  # for a unit of output
    lease: Fraction = Fraction(0)
    limit: Fraction | None = None  # on output; without one the profit is asked, and with one the hours

    @cached_property
    def curve(self) -> Power | Quadratic:
        match self.technology:
            case Plant(form, machines):
                return short_run(form, machines)
            case Records((fewer, more), (higher, lower)):
                bend = (higher - lower) / (more - fewer)
                return Quadratic(higher + bend * fewer, bend)
        return self.technology

    @cached_property
    def free_hours(self) -> Fraction:
        return self.curve.at_slope(self.wage / (self.price - self.materials))

    @cached_property
    def limit_hours(self) -> Fraction:
        assert self.limit is not None
        return self.curve.at_value(self.limit)

    @cached_property
    def profit(self) -> Fraction:
        revenue = (self.price - self.materials) * self.curve.value(self.free_hours)
        return revenue - self.wage * self.free_hours - self.lease


def unlimited_firm(rng: Rng, brief: Brief) -> Firm:
    """Its best hours are near a number that suits the story."""
    price, wage, hours = (rng.fraction(brief.ranges[name]) for name in ("price", "wage", "hours"))
    if brief.level == 3:
        materials = rng.fraction(brief.ranges["materials"])
        last = wage / (price - materials)
        first = last * rng.between(16, 22) / 10
        fewer, more = (to_step(hours * rng.between(*span) / 100, 10) for span in ((40, 70), (90, 130)))
        higher, lower = (round_share(rng, first - (first - last) * each / (2 * hours)) for each in (fewer, more))
        require(higher > lower, "output per hour doesn't fall")
        return Firm(Records((fewer, more), (higher, lower)), price, wage, materials)
    exponent = Fraction(rng.between(8, 15), 20)
    scale = wage / price / exponent * power(hours, 1 - exponent)
    if brief.level == 1:
        lease = to_step(round_share(rng, wage * hours * (1 / exponent - 1), 5, 22), 10)
        return Firm(Power(round_share(rng, scale), exponent), price, wage, lease=lease)
    machines, other = rng.whole(brief.ranges["machines"]), 1 - exponent - Fraction(rng.below(2), 20)
    form = CobbDouglas((exponent, other), round_share(rng, scale / power(machines, other)))
    return Firm(Plant(form, machines), price, wage)
