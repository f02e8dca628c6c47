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
class Recipe:
    """Labor and machines are perfect substitutes, and a material is needed in a fixed proportion."""

    rates: Pair  # of output, for an hour of each
    need: Fraction  # of the material, for a unit of output
    material_price: Fraction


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
    technology: CobbDouglas | Recipe | Sites
    prices: Pair
    output: int
    asked: int  # the input whose hours are wanted; with a recipe it is the total cost instead

    def hours(self, prices: Sequence[Exact]) -> Fraction:
        assert not isinstance(self.technology, Recipe)
        return self.technology.cheapest(prices, self.output)[self.asked]

    def bill(self, used: int) -> Fraction:
        """With only one of the substitutes."""
        recipe = self.technology
        assert isinstance(recipe, Recipe)
        return self.output * (self.prices[used] / recipe.rates[used] + recipe.need * recipe.material_price)


def smooth(rng: Rng, output: int) -> CobbDouglas:
    """A unit of output takes about an hour of each input."""
    exponents = unlike(rng, 5, 14, _TWENTIETH)
    require(Fraction(4, 5) <= sum(exponents) <= 1, "returns to scale are far from constant")
    return CobbDouglas(exponents, round_share(rng, output / CobbDouglas(exponents).value((output, output)), 75, 130))


def recipe(rng: Rng, brief: Brief, prices: Pair) -> Recipe:
    """The input with the lower price is the cheaper way to produce in half of the draws."""
    is_bargain, of_labor = brief.evenly((True, False)), rng.between(7, 15) * _TWENTIETH
    of_capital = to_step(of_labor * prices[1] / prices[0] * rng.between(70, 140) / 100, _TWENTIETH)
    ratio, price_ratio = of_labor / of_capital, prices[0] / prices[1]
    is_labor_best = ratio > price_ratio
    require(ratio != 1 and (is_labor_best == (price_ratio < 1)) == is_bargain, "the other input is best")
    require(not is_bargain or (ratio * price_ratio > 1) != is_labor_best, "the inverted ratio finds the right corner")
    return Recipe((of_labor, of_capital), rng.fraction(brief.ranges["need"]), rng.fraction(brief.ranges["material"]))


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
