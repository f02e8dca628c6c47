"""An order of a set size, and the technologies that can fill it."""

from collections.abc import Sequence
from dataclasses import dataclass
from fractions import Fraction
from typing import NamedTuple

from autosteer.element import Brief, Exact, Rng, apart, require

from ..micro._draw import unlike
from ..micro._forms import CobbDouglas, Pair, cost
from ..micro._reals import to_step
from ._hiring import round_share

_TENTH, _TWENTIETH = Fraction(1, 10), Fraction(1, 20)


@dataclass(frozen=True)
class Tasks:
    """Every unit goes through each task, and within a task labor and machines are perfect substitutes."""

    rates: tuple[Pair, ...]  # of output, for an hour of each input

    def used(self, prices: Sequence[Exact]) -> list[int]:
        """The cheaper input for each task."""
        return [int(prices[1] / by_machine < prices[0] / by_hand) for by_hand, by_machine in self.rates]

    def hours(self, used: Sequence[int], asked: int, output: Exact) -> Fraction:
        return Fraction(
            sum(output / rates[asked] for rates, each in zip(self.rates, used, strict=True) if each == asked)
        )

    def cheapest(self, prices: Sequence[Exact], output: Exact) -> Pair:
        used = self.used(prices)
        return self.hours(used, 0, output), self.hours(used, 1, output)


class Site(NamedTuple):
    hours: Pair  # of each input, for a unit of output
    capacity: Fraction


@dataclass(frozen=True)
class Sites:
    sites: tuple[Site, ...]

    def filled(self, prices: Sequence[Exact], output: Exact) -> list[tuple[int, Exact]]:
        """The index and the output of each site, the cheapest first."""
        plan: list[tuple[int, Exact]] = []
        for index, site in sorted(enumerate(self.sites), key=lambda each: cost(prices, each[1].hours)):
            plan.append((index, min(site.capacity, output - sum(made for _, made in plan))))
        return plan

    def cheapest(self, prices: Sequence[Exact], output: Exact) -> Pair:
        plan = self.filled(prices, output)
        labor, capital = (sum(self.sites[index].hours[each] * made for index, made in plan) for each in (0, 1))
        return Fraction(labor), Fraction(capital)


@dataclass(frozen=True)
class Order:
    technology: CobbDouglas | Tasks | Sites
    prices: Pair
    output: int
    asked: int  # the input whose hours are wanted

    def hours(self, prices: Sequence[Exact]) -> Fraction:
        return self.technology.cheapest(prices, self.output)[self.asked]


def smooth(rng: Rng, output: int) -> CobbDouglas:
    """A unit of output takes about an hour of each input."""
    exponents = unlike(rng, 5, 14, _TWENTIETH)
    require(Fraction(4, 5) <= sum(exponents) <= 1, "returns to scale are far from constant")
    return CobbDouglas(exponents, round_share(rng, output / CobbDouglas(exponents).value((output, output)), 75, 130))


def tasks(rng: Rng, brief: Brief, prices: Pair, asked: int) -> Tasks:
    """One task goes to the input asked about, so that its hours are never zero. The other two go either way."""
    require(apart(prices, 25), "the prices hardly matter")
    rates = []
    for used in rng.shuffled((asked, brief.evenly((0, 1)), brief.evenly((0, 1)))):
        by_hand, edge = rng.between(20, 45) * _TENTH, Fraction(rng.between(106, 120), 100)
        by_machine = to_step(by_hand * prices[1] / prices[0] * (edge if used else 1 / edge), _TENTH)
        require(apart((prices[0] / by_hand, prices[1] / by_machine)), "the inputs cost nearly the same for a task")
        rates.append((by_hand, by_machine))
    require(apart([each[asked] for each in rates], 5), "two tasks take nearly the same hours")
    return Tasks(tuple(rates))


def sites(rng: Rng, prices: Pair, output: int) -> Sites:
    """Their unit costs are alike, so that only pricing the hours ranks them. Any two can fill the order."""
    require(apart(prices, 15), "the prices hardly matter")
    wage, rental = (int(100 * price) for price in prices)
    labor = rng.sample(range(5, 17), 3)
    typical = wage * max(labor) + rental * rng.between(6, 9)
    tenths = [(each, (typical * rng.between(94, 106) // 100 - wage * each) // rental) for each in labor]
    most, middle, least = (capital for _, capital in sorted(tenths))
    require(most > middle > least > 1, "a site needs more of both inputs than another")
    costs = {each: wage * each[0] + rental * each[1] for each in tenths}
    require(apart(costs.values(), 1), "two sites cost nearly the same")
    require(sorted(costs, key=costs.__getitem__) != sorted(costs, key=sum), "total hours rank the sites")
    capacities = [to_step(output * rng.between(55, 85) // 100, 10) for _ in tenths]
    return Sites(tuple(Site((x * _TENTH, y * _TENTH), room) for (x, y), room in zip(tenths, capacities, strict=True)))
