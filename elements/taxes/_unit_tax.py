"""A market with a tax on each unit, drawn by how much of the tax the remitter shifts to the other side."""

from dataclasses import dataclass
from fractions import Fraction
from functools import cached_property
from itertools import product
from typing import Literal, get_args

from autosteer.element import Brief, Exact, Rng, require, sig

from ..micro._markets import Line, Trade, equilibrium
from ..micro._reals import to_step

Asked = Literal["price", "posted_price", "surplus"]

# The shifted share, in percent. The options are the low bands and zero, or else the high bands, so knowing which side
# bears more strikes none out.
_LOW = ((10, 15), (20, 30), (30, 45))
_HIGH = ((50, 60), (60, 70), (70, 80), (80, 90))
_SLOPES = {
    (low, high): [pair for pair in product(range(1, 17), repeat=2) if low <= 100 * pair[0] // sum(pair) < high]
    for low, high in _LOW + _HIGH
}


@dataclass(frozen=True)
class TaxedMarket:
    demand: Line
    supply: Line
    tax: Fraction
    buyers_remit: bool
    asked: Asked
    of_buyers: bool  # whose price or surplus is asked
    old_tax: Fraction = Fraction(0)  # which the other side remitted

    @cached_property
    def before(self) -> Trade:
        return equilibrium(self.demand, self.supply, self.old_tax)

    @property
    def posted_before(self) -> Fraction:
        return self.before.paid if self.buyers_remit else self.before.kept

    @cached_property
    def shifted(self) -> Fraction:
        """The share borne by the side that does not remit."""
        return abs((self.demand if self.buyers_remit else self.supply).slope) / (self.supply.slope - self.demand.slope)

    def answer(self, shifted: Exact) -> Fraction:
        increase = self.tax - self.old_tax
        on_buyers = increase * (1 - shifted if self.buyers_remit else shifted)
        if self.asked == "surplus":
            traded = self.before.quantity + equilibrium(self.demand, self.supply, self.tax).quantity
            return (on_buyers if self.of_buyers else increase - on_buyers) * traded / 2
        is_paid = not self.buyers_remit if self.asked == "posted_price" else self.of_buyers
        return self.before.paid + on_buyers - (0 if is_paid else self.tax)


def other_shares(shifted: Fraction, rng: Rng) -> list[Fraction]:
    band = next(band for band in _LOW + _HIGH if 100 * shifted < band[1])
    place = _LOW.index(band) + 1 if band in _LOW else _HIGH.index(band)
    gap = shifted / place if band in _LOW else Fraction(1, 10)
    # Zero is never right, so half of the least shares take its place at the end.
    if band == _LOW[0] and rng.coin():
        place, gap = 0, gap * (1 - shifted)
    return [shifted + (rung - place) * gap for rung in range(4) if rung != place]


def draw_market(rng: Rng, brief: Brief) -> TaxedMarket:
    band, buyers_remit = brief.evenly(3 * (_LOW[:1] + _LOW) + 2 * _HIGH), brief.evenly((True, False))
    own, other = (size * brief.words["lot"] for size in rng.choice(_SLOPES[band]))
    fall, rise = (own, other) if buyers_remit else (other, own)
    price, tax, old_tax = rng.fraction(brief.ranges["price"]), rng.fraction(brief.ranges["tax"]), Fraction(0)
    units, places = sig(price * (fall + rise) * 10 / rng.between(12, 24), 2)
    step = Fraction(10) ** -places
    demand, supply = Line.through(price, units * step, -fall), Line.through(price, units * step, rise)
    # Before level 3 the old price is unround, or the option that keeps it would stand out.
    if brief.level == 1:
        demand, supply = (
            Line.through(0, to_step(-line.slope * line.zero_price, step), line.slope) for line in (demand, supply)
        )
    elif brief.level == 2:
        old_tax = to_step(tax * rng.between(25, 60) / 100, brief.ranges["tax"].step)
        require(0 < old_tax < tax, "the tax does not rise")
        kept = price + Fraction(rng.below(20), 20)
        demand, supply = Line.through(kept + old_tax, units * step, -fall), Line.through(kept, units * step, rise)
    # The other side's loss would be zero by the classic mistake, which would stand out.
    of_buyers = buyers_remit if brief.level == 3 and band in _LOW else rng.coin()
    return TaxedMarket(demand, supply, tax, buyers_remit, get_args(Asked)[brief.level - 1], of_buyers, old_tax)
