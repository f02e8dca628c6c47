"""A price taker whose marginal cost is a straight line, given outright or by one period's accounts."""

from dataclasses import dataclass
from fractions import Fraction
from functools import cached_property

from autosteer.element import Exact

from ..micro import _check
from ..micro._firms import Cost


@dataclass(frozen=True)
class Accounts:
    price: Fraction
    output: int  # the most profitable at that price
    variable: Fraction
    fixed: Fraction

    @property
    def cost(self) -> Cost:
        """Marginal cost ends at the price, and average variable cost is halfway up it."""
        start = 2 * self.variable / self.output - self.price
        return Cost(self.fixed, start, (self.price - start) / self.output / 2)


@dataclass(frozen=True)
class Producer:
    costs: Cost | Accounts
    price: Fraction
    capacity: Fraction | None = None

    @cached_property
    def cost(self) -> Cost:
        return self.costs.cost if isinstance(self.costs, Accounts) else self.costs

    @cached_property
    def unlimited(self) -> Fraction:
        """The best output if there were no capacity."""
        return self.cost.supply(self.price)

    @property
    def output(self) -> Fraction:
        return min(self.unlimited, self.capacity or self.unlimited)

    def surplus(self, output: Exact) -> Fraction:
        return self.price * output - self.cost.variable(output)


def fitted_cost(accounts: Accounts) -> _check.OfOne:
    """The second route: of the cost curves that match the books, searches for the one that makes the output best."""
    price, variable, fixed = map(float, (accounts.price, accounts.variable, accounts.fixed))

    def curve(bend: float) -> _check.OfOne:
        return lambda q: fixed + variable * ((1 - bend) * q / accounts.output + bend * (q / accounts.output) ** 2)

    return curve(_check.root(lambda bend: _check.slope(curve(bend), accounts.output, 1e-3) - price, 0, 1))
