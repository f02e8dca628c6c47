"""Buyers who face a price: a demand curve, or a crowd that wants one unit each from a limited stock."""

from dataclasses import dataclass
from fractions import Fraction
from functools import cached_property

from autosteer.element import Brief, Rng, require

from ..micro import _check
from ..micro._markets import Line
from ..micro._reals import to_figures
from ._dollar_options import percent_of

# The stock, as percentages of the quantity demanded.
_SCARCE, _SHORT, _AMPLE = (15, 42), (72, 92), (106, 128)


@dataclass(frozen=True)
class Crowd:
    """Their values are spread evenly from the least to the most."""

    size: int
    least: Fraction
    most: Fraction
    stock: int
    by_lottery: bool  # among all who would pay the price; otherwise the highest values are served

    @property
    def demand(self) -> Line:
        """At prices above the least value."""
        return Line(self.most, -self.size / (self.most - self.least))

    def cutoff(self, price: Fraction, by_lottery: bool) -> Fraction:
        """The lowest value that can be served."""
        return price if by_lottery else max(price, self.demand.price(self.stock))

    def mean_gain(self, price: Fraction, by_lottery: bool) -> Fraction:
        return (self.most + self.cutoff(price, by_lottery)) / 2 - price


@dataclass(frozen=True)
class Sale:
    buyers: Line | Crowd
    price: Fraction
    new_price: Fraction | None = None  # if there is one, the size of the change in surplus is asked for

    @cached_property
    def demand(self) -> Line:
        return self.buyers.demand if isinstance(self.buyers, Crowd) else self.buyers

    @cached_property
    def sold(self) -> Fraction:
        wanted = self.demand.quantity(self.price)
        return min(wanted, Fraction(self.buyers.stock)) if isinstance(self.buyers, Crowd) else wanted

    @property
    def height(self) -> Fraction:
        """The most that any buyer gains or loses."""
        return abs((self.new_price or self.demand.zero_price) - self.price)

    @cached_property
    def surplus(self) -> Fraction:
        if isinstance(self.buyers, Crowd):
            return self.sold * self.buyers.mean_gain(self.price, self.buyers.by_lottery)
        later = self.demand.surplus(self.new_price) if self.new_price else 0
        return abs(self.demand.surplus(self.price) - later)


def draw_crowd(rng: Rng, brief: Brief, price: Fraction) -> Crowd:
    share, by_lottery = brief.evenly(
        (*[(_SCARCE, False)] * 4, (_SHORT, False), (_SHORT, True), (_SHORT, True), (_AMPLE, rng.coin()))
    )
    size, step = rng.whole(brief.ranges["people"]), 2 * brief.ranges["price"].step
    least, most = percent_of(rng, price, 20, 65, step), percent_of(rng, price, 160, 260, step)
    stock = int(to_figures(size * (most - price) / (most - least) * rng.between(*share) / 100, 2))
    require(stock < size, "there is plainly enough for all")
    return Crowd(size, least, most, stock, by_lottery)


def gains_by_integral(crowd: Crowd, price: float) -> float:
    """The second route, which counts buyers from the highest value down."""
    most, density = float(crowd.most), crowd.size / float(crowd.most - crowd.least)

    def above(value: float) -> float:
        return density * (most - value)

    lowest, chance = price, 1.0
    if above(price) > crowd.stock and crowd.by_lottery:
        chance = crowd.stock / above(price)
    elif above(price) > crowd.stock:
        lowest = _check.root(lambda value: above(value) - crowd.stock, price, most)
    return _check.area(lambda value: chance * density * (value - price), lowest, most)
