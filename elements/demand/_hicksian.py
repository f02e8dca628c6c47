"""The problems of `deriving_hicksian_demand`, in closed form."""

from dataclasses import dataclass
from fractions import Fraction
from functools import cached_property

from ..micro._forms import Ces, CobbDouglas, Linear, Pair, cost
from ._deriving import PriceChange


@dataclass(frozen=True)
class Target:
    tastes: CobbDouglas | Linear
    prices: Pair
    target: int
    asked: int

    @cached_property
    def cheapest(self) -> Pair:
        return self.tastes.cheapest(self.prices, self.target)


@dataclass(frozen=True)
class Budgeted:
    tastes: CobbDouglas | Ces
    budget: int


@dataclass(frozen=True)
class Purchase:
    """By someone who splits every budget in the same proportions."""

    bought: tuple[int, int]


@dataclass(frozen=True)
class Repricing:
    start: Budgeted | Purchase
    prices: Pair  # the old ones
    change: PriceChange
    asked: int

    @cached_property
    def budget(self) -> Fraction:
        start = self.start
        return Fraction(start.budget) if isinstance(start, Budgeted) else cost(self.prices, start.bought)

    @cached_property
    def tastes(self) -> CobbDouglas | Ces:
        if isinstance(self.start, Budgeted):
            return self.start.tastes
        share = self.prices[0] * self.start.bought[0] / self.budget
        return CobbDouglas((share, 1 - share))

    @cached_property
    def new_prices(self) -> Pair:
        return self.change.applied(self.prices)

    @cached_property
    def before(self) -> Pair:
        return self.tastes.demand(self.prices, self.budget)

    @cached_property
    def uncompensated(self) -> Pair:
        return self.tastes.demand(self.new_prices, self.budget)

    @cached_property
    def slutsky(self) -> Fraction:
        """The amount asked about, if the budget just covers the old bundle. That is more than enough."""
        return self.uncompensated[self.asked] * cost(self.new_prices, self.before) / self.budget

    @cached_property
    def target(self) -> Fraction:
        return self.tastes.value(self.before)

    @cached_property
    def cheapest(self) -> Pair:
        return self.tastes.cheapest(self.new_prices, self.target)


Problem = Target | Repricing
