"""Plants with capacities and constant unit costs, which a firm fills cheapest first."""

from collections.abc import Iterable
from dataclasses import dataclass, replace
from fractions import Fraction
from functools import cached_property
from itertools import permutations
from typing import NamedTuple

from autosteer.element import Brief, Rng, require

from ..micro._check import OfOne
from ..micro._reals import to_figures, to_step
from ._cost_curves import part_of, recipe


class Plant(NamedTuple):
    capacity: int
    hours: Fraction  # for each unit
    materials: int


@dataclass(frozen=True)
class Plants:
    plants: tuple[Plant, ...]
    wage: int
    fixed: int

    def unit_cost(self, plant: Plant) -> Fraction:
        return plant.materials + self.wage * plant.hours

    @cached_property
    def ranked(self) -> list[Plant]:
        return sorted(self.plants, key=self.unit_cost)

    def loads(self, output: int) -> list[tuple[Plant, int]]:
        """The plants in use, cheapest first, and what each produces."""
        loads = []
        for plant in self.ranked:
            if output > 0:
                loads.append((plant, min(output, plant.capacity)))
            output -= plant.capacity
        return loads

    def variable(self, output: int) -> Fraction:
        return Fraction(sum(self.unit_cost(plant) * load for plant, load in self.loads(output)))

    def marginal(self, output: int) -> Fraction:
        plant, load = self.loads(output)[-1]
        require(load < plant.capacity, "cost has a kink at this output")
        return self.unit_cost(plant)


def draw_plants(rng: Rng, brief: Brief, output: int) -> Plants:
    """Any of the four plants is the one that is partly used."""
    full, is_share_right = brief.evenly(range(4)), brief.evenly((True, False, False, False))
    sizes = rng.integers(3, 16, 4)
    used = sum(sizes[:full]) + part_of(rng, sizes[full], 15, 85)
    # The options give the unit costs away, so the share of all capacity in use must not tell which is right.
    require((4 * used // sum(sizes) == full) == is_share_right, "the share of capacity is too good a guide")
    wage, typical = rng.whole(brief.ranges["wage"]), rng.whole(brief.ranges["unit_cost"])
    plants, unit_cost = [], Fraction(typical * 9, 10)
    for size in sizes:
        plants.append(Plant(int(to_step(size * output / used, 5)), *recipe(rng, unit_cost, wage, Fraction(1, 10))))
        unit_cost += part_of(rng, typical, 6, 12)
    firm = Plants(tuple(rng.shuffled(plants)), wage, fixed=0)
    require(all(plant.capacity for plant in plants), "a plant is too small")
    require(sum(plant.capacity for plant in plants) > output, "the plants can't produce so much")
    require(firm.loads(output)[-1][0] == plants[full], "rounding has changed the last plant in use")
    return replace(firm, fixed=int(to_figures(part_of(rng, firm.variable(output), 4, 20), 2)))


def least_spending(firm: Plants) -> OfOne:
    """The second route, which tries every order."""
    offers = [(plant.capacity, float(plant.hours) * firm.wage + plant.materials) for plant in firm.plants]

    def spent(order: Iterable[tuple[int, float]], left: float) -> float:
        total = float(firm.fixed)
        for capacity, price in order:
            total += price * min(left, capacity)
            left -= min(left, capacity)
        return total

    return lambda output: min(spent(order, output) for order in permutations(offers))
