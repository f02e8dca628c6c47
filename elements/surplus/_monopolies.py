"""A seller that charges one price, known from its curves or from its records."""

from dataclasses import dataclass
from fractions import Fraction
from typing import NamedTuple

from autosteer.element import Brief, Rng

from ..micro import _check
from ..micro._firms import Cost
from ..micro._markets import Line
from ..micro._reals import to_figures
from ._dollar_options import percent_of


@dataclass(frozen=True)
class Curves:
    demand: Line
    cost: Cost

    @property
    def fall(self) -> Fraction:
        """Of the price, for each further unit sold."""
        return -1 / self.demand.slope

    @property
    def spread(self) -> Fraction:
        return self.demand.zero_price - self.cost.linear

    @property
    def output(self) -> Fraction:
        return self.spread / (2 * self.fall + 2 * self.cost.square)

    @property
    def efficient(self) -> Fraction:
        return self.spread / (self.fall + 2 * self.cost.square)

    @property
    def loss(self) -> Fraction:
        output = self.output
        return (self.demand.price(output) - self.cost.marginal(output)) * (self.efficient - output) / 2


class Period(NamedTuple):
    price: Fraction
    sold: int
    total_cost: Fraction


@dataclass(frozen=True)
class Records:
    """Demand is a straight line, and marginal cost is constant."""

    periods: tuple[Period, Period]


Monopoly = Curves | Records


def curves_of(monopoly: Monopoly) -> Curves:
    if isinstance(monopoly, Curves):
        return monopoly
    one, other = monopoly.periods
    marginal = (other.total_cost - one.total_cost) / (other.sold - one.sold)
    demand = Line.through(one.price, one.sold, (other.sold - one.sold) / (other.price - one.price))
    return Curves(demand, Cost(one.total_cost - marginal * one.sold, marginal, Fraction(0)))


def draw_monopoly(rng: Rng, brief: Brief) -> Monopoly:
    cost, tick = rng.fraction(brief.ranges["cost"]), brief.ranges["cost"].step
    spread, fall = percent_of(rng, cost, 80, 200, tick), rng.fraction(brief.ranges["fall"])
    demand = Line(cost + spread, -1 / fall)
    if brief.level < 3:
        rise = percent_of(rng, fall, 12, 40, Fraction(brief.ranges["fall"].step, 5)) if brief.level == 2 else 0
        return Curves(demand, Cost(Fraction(0), cost, Fraction(rise, 2)))
    prices = [cost + percent_of(rng, spread, *span, tick) for span in ((20, 42), (58, 75))]
    sales = [int(to_figures(demand.quantity(price), 2)) for price in prices]
    fixed = to_figures(sales[0] * spread * rng.between(5, 13) / 100, 2)
    one, other = rng.shuffled([Period(p, sold, fixed + cost * sold) for p, sold in zip(prices, sales, strict=True)])
    return Records((one, other))


def stated_functions(monopoly: Monopoly) -> tuple[_check.OfOne, _check.OfOne]:
    """For the second route: the price at which a quantity sells, and its total cost."""
    if isinstance(monopoly, Curves):
        choke, slope = float(monopoly.demand.zero_price), float(monopoly.demand.slope)
        return lambda quantity: choke + quantity / slope, _check.of_one(monopoly.cost)
    one, other = monopoly.periods

    def between(first: float, second: float) -> _check.OfOne:
        return lambda sold: (first * (other.sold - sold) + second * (sold - one.sold)) / (other.sold - one.sold)

    return between(float(one.price), float(other.price)), between(float(one.total_cost), float(other.total_cost))
