"""The problems of `hicksian_duality`. Each knows the first good's `compensated` and `uncompensated` response."""

from dataclasses import dataclass
from fractions import Fraction
from functools import cached_property

from autosteer.element import Exact

from ..micro._forms import Ces, CobbDouglas, Pair
from ..micro._text import raised, summed, times
from ._deriving import PriceChange

_PRICES = "p", "q"


def _terms(index: Ces) -> str:
    return summed(*zip(index.weights, (raised(name, index.curvature) for name in _PRICES), strict=True))


@dataclass(frozen=True)
class Model:
    """Indirect utility is the budget over an index of the prices, which is the cost of a unit of utility.

    A Cobb-Douglas index comes from Cobb-Douglas utility, and a CES index from CES utility.
    """

    index: CobbDouglas | Ces
    prices: Pair  # the old ones
    budget: int
    change: PriceChange
    stated_spending: Fraction | None = None  # the least that keeps utility as it was, if the text gives it

    def demand(self, prices: Pair, budget: Exact) -> Fraction:
        """By Roy's identity."""
        return budget * self.index.slopes(prices)[0] / self.index.value(prices)

    @cached_property
    def new_prices(self) -> Pair:
        return self.change.applied(self.prices)

    @cached_property
    def utility(self) -> Fraction:
        return self.budget / self.index.value(self.prices)

    @cached_property
    def spending(self) -> Fraction:
        return self.stated_spending or self.utility * self.index.value(self.new_prices)

    @cached_property
    def uncompensated(self) -> Fraction:
        return self.demand(self.new_prices, self.budget)

    @cached_property
    def compensated(self) -> Fraction:
        return self.uncompensated * self.spending / self.budget

    @cached_property
    def slutsky(self) -> Fraction:
        """Demand if the budget just covers the old bundle, which is more than enough."""
        good = self.change.good
        bought = self.utility * self.index.slopes(self.prices)[good]
        return self.uncompensated * (1 + bought * (self.change.price - self.prices[good]) / self.budget)

    @property
    def indirect_formula(self) -> str:
        if isinstance(self.index, Ces):
            return f"m * {raised(f'({_terms(self.index)})', -1 / self.index.curvature)}"
        return f"m/({self.index.formula(_PRICES)})"

    @property
    def demand_formula(self) -> str:
        index = self.index
        if isinstance(index, Ces):
            return f"{times(index.weights[0], 'm')} * {raised('p', index.curvature - 1)}/({_terms(index)})"
        return f"{times(index.exponents[0], 'm')}/p"


@dataclass(frozen=True)
class Responses:
    """Point elasticities of ordinary demand, and the point at which they hold."""

    price: Fraction
    bought: int
    income: int
    to_price: Fraction
    to_income: Fraction

    @cached_property
    def uncompensated(self) -> Fraction:
        return self.to_price * self.bought / self.price

    @cached_property
    def per_dollar(self) -> Fraction:
        """Of income."""
        return self.to_income * self.bought / self.income

    @cached_property
    def compensated(self) -> Fraction:
        return self.uncompensated + self.bought * self.per_dollar


Problem = Model | Responses
