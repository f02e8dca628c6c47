"""Markets with linear demand, and their equilibria.

Output is in thousands of units, and prices are in cents while firms enter in turn. Profits are then in tens of dollars.
"""

from collections.abc import Sequence
from dataclasses import dataclass
from fractions import Fraction
from functools import cached_property, reduce
from math import gcd
from typing import Literal, NamedTuple

import numpy as np
from numpy.typing import NDArray

from autosteer.element import Exact

from ._oligopoly_tree import Offer, Tree

Timing = Literal["together", "leader", "in_turn"]
Prices = tuple[int, int]  # in the first market and the second


class Plant(NamedTuple):
    capacity: int  # in thousands of units
    fixed_cost: int  # in thousands of dollars
    second: int = 0  # the part of its capacity that supplies the second market


NO_PLANT = Plant(0, 0)


class Firm(NamedTuple):
    unit_cost: int  # in dollars
    plants: tuple[Plant, ...] = ()  # from the smallest up; none if the firm may produce any amount

    @property
    def choices(self) -> tuple[Plant, ...]:
        return NO_PLANT, *self.plants

    def cost(self, plant: Plant) -> int:
        """In tens of dollars."""
        return 100 * (self.unit_cost * plant.capacity + plant.fixed_cost)

    def profit(self, plant: Plant, prices: Prices) -> int:
        return (plant.capacity - plant.second) * prices[0] + plant.second * prices[1] - self.cost(plant)


class Outcome(NamedTuple):
    price: Fraction  # in dollars
    outputs: Sequence[Exact]
    profits: Sequence[Exact]  # in dollars
    second_price: Exact = 0
    second_outputs: Sequence[int] = ()  # included in `outputs`


class Stage(NamedTuple):
    """One firm's turn. Each array has a column for every total that earlier firms might have built."""

    sizes: list[int]  # of the firm's choices, in columns
    prices: NDArray[np.int64]  # the final price after each choice
    profits: NDArray[np.int64]  # from each choice
    chosen: NDArray[np.intp]


@dataclass(frozen=True)
class Market:
    intercept: int  # in dollars
    slope: int  # in cents per thousand units
    timing: Timing
    firms: tuple[Firm, ...]  # in the order of their moves
    second_intercept: int = 0  # both zero if there is only one market
    second_slope: int = 0

    @cached_property
    def equilibrium(self) -> Outcome:
        if self.timing == "together":
            return self.at_price(cournot_price(self.intercept, self.unit_costs))
        if self.timing == "leader":
            return self.with_leader_at(self._leader_price())
        if self.second_slope:
            choices = self.tree().choices()
            return self.with_plants([firm.choices[each] for firm, each in zip(self.firms, choices, strict=True)])
        column, plan = 0, []
        for firm, stage in zip(self.firms, self.stages, strict=True):
            plan.append(firm.choices[stage.chosen[column]])
            column += stage.sizes[stage.chosen[column]]
        return self.with_plants(plan)

    @property
    def unit_costs(self) -> list[int]:
        return [firm.unit_cost for firm in self.firms]

    def at_price(self, price: Fraction, leader_weight: Exact = 1) -> Outcome:
        """A Cournot firm's output is its margin over the slope. The first firm's is `leader_weight` times that."""
        margins = [max(price - cost, Fraction(0)) for cost in self.unit_costs]
        outputs = [100 * margin / self.slope for margin in margins]
        outputs[0] *= leader_weight
        return Outcome(price, outputs, [1000 * margin * each for margin, each in zip(margins, outputs, strict=True)])

    def with_leader_at(self, price: Fraction) -> Outcome:
        """The leader supplies whatever demand the followers leave at this price."""
        own, *others = self.unit_costs
        left = self.intercept - price - sum(price - cost for cost in others if cost < price)
        return self.at_price(price, left / (price - own) if price > own else 0)

    def _leader_price(self) -> Fraction:
        """The leader's profit is concave in the price, with a kink at each follower's cost."""
        own, *others = self.unit_costs
        costs = sorted(others)
        peaks = [
            (own + Fraction(self.intercept + sum(costs[:active]), active + 1)) / 2 for active in range(len(costs) + 1)
        ]
        return max([*peaks, *map(Fraction, costs)], key=lambda price: self.with_leader_at(price).profits[0])

    @property
    def opening_prices(self) -> Prices:
        return 100 * self.intercept, 100 * self.second_intercept

    def after(self, prices: Prices, plant: Plant) -> Prices:
        return prices[0] - self.slope * (plant.capacity - plant.second), prices[1] - self.second_slope * plant.second

    def with_plants(self, plan: Sequence[Plant]) -> Outcome:
        prices = reduce(self.after, plan, self.opening_prices)
        profits = [10 * firm.profit(plant, prices) for firm, plant in zip(self.firms, plan, strict=True)]
        outputs, seconds = [plant.capacity for plant in plan], [plant.second for plant in plan]
        return Outcome(Fraction(prices[0], 100), outputs, profits, Fraction(prices[1], 100), seconds)

    def tree(self) -> Tree:
        """Too large to keep with the problem."""
        menus = [
            [Offer(plant.capacity - plant.second, plant.second, firm.cost(plant)) for plant in firm.plants]
            for firm in self.firms
        ]
        return Tree(self.opening_prices, (self.slope, self.second_slope), menus)

    @cached_property
    def stages(self) -> list[Stage]:
        """Backward induction in one market. The past matters to a firm only through the total capacity built."""
        grain = gcd(*(plant.capacity for firm in self.firms for plant in firm.plants))
        width = 1 + sum(firm.plants[-1].capacity for firm in self.firms) // grain
        final, stages = 100 * self.intercept - self.slope * grain * np.arange(width), []
        for firm in reversed(self.firms):
            sizes = [plant.capacity // grain for plant in firm.choices]
            width -= sizes[-1]
            prices = np.array([final[size : size + width] for size in sizes])
            terms = np.array([(plant.capacity, firm.cost(plant)) for plant in firm.choices])
            profits = prices * terms[:, :1] - terms[:, 1:]
            chosen = profits.argmax(axis=0)  # the first of equals, which is the smallest
            final = prices[chosen, np.arange(width)]
            stages.append(Stage(sizes, prices, profits, chosen))
        return stages[::-1]


def cournot_price(intercept: int, costs: Sequence[int]) -> Fraction:
    """Firms join in order of cost, for as long as the price without them is above it."""
    price = Fraction(intercept)
    for active, cost in enumerate(sorted(costs), 1):
        if cost < price:
            price = (active * price + cost) / (active + 1)
    return price


def price_ceilings(stage: Stage) -> NDArray[np.int64]:
    """What a shrewd reader might know: the best final price after each choice, from about this total or any larger."""
    best = np.maximum.accumulate(stage.prices[:, ::-1], axis=1)[:, ::-1]
    return best[:, np.maximum(np.arange(best.shape[1]) - stage.sizes[1] // 2, 0)]


def open_choices(market: Market) -> int:
    """How many choices, over all turns and totals, must be followed up because the ceilings don't rule them out."""
    count, totals = 0, np.array([0])
    for firm, stage in zip(market.firms, market.stages, strict=True):
        profits, capacities = stage.profits[:, totals], np.array([[plant.capacity] for plant in firm.choices])
        hoped = profits + capacities * (price_ceilings(stage)[:, totals] - stage.prices[:, totals])
        choices, columns = np.nonzero(hoped >= profits.max(axis=0))
        count += len(choices)
        totals = np.unique(totals[columns] + np.array(stage.sizes)[choices])
    return count


def shortsighted_plan(market: Market, horizon: int) -> list[Plant]:
    """Each firm acts as if only so many firms came after it."""

    def play(firms: Sequence[Firm], prices: Prices) -> tuple[Plant, Prices]:
        """The first firm's choice and the final prices."""
        if not firms:
            return NO_PLANT, prices
        ends = [(plant, play(firms[1:], market.after(prices, plant))[1]) for plant in firms[0].choices]
        return max(ends, key=lambda end: firms[0].profit(*end))

    prices, plan = market.opening_prices, []
    for turn in range(len(market.firms)):
        plan.append(play(market.firms[turn : turn + horizon + 1], prices)[0])
        prices = market.after(prices, plan[-1])
    return plan


def simultaneous_plan(market: Market) -> list[Plant]:
    """A Nash equilibrium, by best replies in turn. They settle, because the game has a potential."""
    plan, before = [NO_PLANT] * len(market.firms), None
    while plan != before:
        before = plan.copy()
        for place, firm in enumerate(market.firms):
            prices = reduce(market.after, plan[:place] + plan[place + 1 :], market.opening_prices)
            profits = [firm.profit(each, market.after(prices, each)) for each in firm.choices]
            plan[place] = firm.choices[profits.index(max(profits))]
    return plan


def pooled_plan(market: Market) -> list[Plant]:
    """The equilibrium if all output fetched one price, from the sum of the two demands."""
    scale = market.slope + market.second_slope  # of all money, which keeps the pooled demand in whole numbers
    firms = tuple(
        Firm(scale * firm.unit_cost, tuple(Plant(each.capacity, scale * each.fixed_cost) for each in firm.plants))
        for firm in market.firms
    )
    intercept = market.intercept * market.second_slope + market.second_intercept * market.slope
    outputs = Market(intercept, market.slope * market.second_slope, "in_turn", firms).equilibrium.outputs
    return [
        next(plant for plant in firm.choices if plant.capacity == output)
        for firm, output in zip(market.firms, outputs, strict=True)
    ]
