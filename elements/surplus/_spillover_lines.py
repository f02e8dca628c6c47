"""A competitive market of two straight lines, whose trade may harm or help others."""

from dataclasses import dataclass
from fractions import Fraction
from functools import cached_property

from autosteer.element import Brief, Rng, require

from ..micro._markets import Line, Trade, equilibrium, total_surplus
from ..micro._reals import to_figures
from ._dollar_options import percent_of


@dataclass(frozen=True)
class Lines:
    demand: Line
    supply: Line
    harm: Fraction = Fraction(0)  # to others, from each unit; a benefit is negative

    @cached_property
    def best(self) -> Trade:
        return equilibrium(self.demand, self.supply, self.harm)

    @cached_property
    def volume(self) -> Fraction:
        """In the market left to itself, as is the price."""
        return equilibrium(self.demand, self.supply).quantity

    @property
    def price(self) -> Fraction:
        return self.demand.price(self.volume)

    @property
    def spread(self) -> Fraction:
        return self.demand.zero_price - self.supply.zero_price

    def surplus_at(self, quantity: Fraction) -> Fraction:
        return total_surplus(self.demand, self.supply, quantity) - self.harm * quantity

    @property
    def surplus(self) -> Fraction:
        return self.surplus_at(self.best.quantity)

    @property
    def buyers_share(self) -> Fraction:
        return self.demand.surplus(self.best.paid)


def draw_lines(rng: Rng, brief: Brief) -> Lines:
    """Supply is the more elastic, so that the buyers' share alone is not far from the total."""
    price, volume = rng.whole(brief.ranges["price"]), rng.whole(brief.ranges["volume"])
    fall = percent_of(rng, Fraction(volume, price), 70, 110, 5 if volume > 25 * price else 1)
    rise = to_figures(fall * rng.between(30, 90) / 10, 2)
    lines = Line.through(price, volume, -fall), Line.through(price, volume, rise)
    if brief.level == 1:
        return Lines(*lines)
    # The spillover is large enough that the market's own quantity is clearly not the best.
    sign, low, high = (1, 22, 34) if brief.words["spillover"] == "harm" else (-1, 38, 55)
    market = Lines(*lines, sign * percent_of(rng, Lines(*lines).spread, low, high, 1))
    require(market.best.paid > 0, "buyers would be sated")
    return market
