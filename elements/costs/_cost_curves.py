"""Costs that rise with output, drawn with the round numbers that an account would show."""

from dataclasses import dataclass, replace
from fractions import Fraction

from autosteer.element import Brief, Exact, Rng

from ..micro._firms import Cost, short_run
from ..micro._forms import ZERO, CobbDouglas
from ..micro._reals import to_figures

_LABOR_EXPONENTS = tuple(map(Fraction, ("0.6", "2/3", "0.7", "0.75", "0.8")))
_CAPITAL_EXPONENTS = tuple(map(Fraction, ("0.2", "0.25", "0.3", "0.4")))


def part_of(rng: Rng, whole: Exact, least: int, most: int) -> Fraction:
    """Between two percentages of the whole."""
    return Fraction(whole * rng.between(least, most), 100)


def cubic(least: Exact, dip: Fraction, lowest_at: Exact) -> Cost:
    """Average variable cost falls by about `dip`, to `least` at about `lowest_at`. There is no fixed cost."""
    cube = to_figures(dip / lowest_at**2, 1)
    return Cost(ZERO, to_figures(least + cube * lowest_at**2, 3), -to_figures(2 * cube * lowest_at, 2), cube)


@dataclass(frozen=True)
class Workshop:
    """Output comes from hours of labor and a fixed number of machines, and each unit takes the same materials."""

    technology: CobbDouglas
    machines: int
    rental: int
    wage: int
    materials: int

    @property
    def fixed(self) -> int:
        return self.machines * self.rental

    def hours(self, output: Exact) -> Fraction:
        return short_run(self.technology, self.machines).at_value(output)

    def variable(self, output: Exact) -> Fraction:
        return self.wage * self.hours(output) + self.materials * output

    def marginal_product(self, output: Exact) -> Fraction:
        return self.technology.exponents[0] * output / self.hours(output)

    def marginal(self, output: Exact) -> Fraction:
        return self.materials + self.wage / self.marginal_product(output)


def recipe(rng: Rng, unit_cost: Exact, wage: int, step: Fraction) -> tuple[Fraction, int]:
    """The hours and the materials for one unit."""
    hours = round(part_of(rng, unit_cost, 35, 55) / wage / step) * step
    return hours, int(to_figures(unit_cost - wage * hours, 2))


def smooth_costs(rng: Rng, brief: Brief, output: int) -> Cost | Workshop:
    """A cost function at the first level, and a technology at the second. Neither has its fixed cost yet."""
    typical = rng.whole(brief.ranges["unit_cost"])
    if brief.level == 1:
        return cubic(typical, part_of(rng, typical, 25, 45), part_of(rng, output, 70, 92))
    machines, wage = rng.whole(brief.ranges["machines"]), rng.whole(brief.ranges["wage"])
    hours, materials = recipe(rng, typical, wage, Fraction(1, 10))
    exponents = rng.choice(_LABOR_EXPONENTS), rng.choice(_CAPITAL_EXPONENTS)
    scale = to_figures(output / CobbDouglas(exponents).value((hours * output, machines)), 2)
    return Workshop(CobbDouglas(exponents, scale), machines, 0, wage, materials)


def with_fixed(costs: Cost | Workshop, amount: Exact) -> Cost | Workshop:
    """The same costs, with a round fixed cost near the amount."""
    if isinstance(costs, Cost):
        return replace(costs, fixed=to_figures(amount, 2))
    return replace(costs, rental=int(to_figures(Fraction(amount, costs.machines), 2)))
