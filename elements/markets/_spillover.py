"""An owner sells part of a fixed stock to a buyer whose use of it harms outsiders. Utility is linear in money."""

from dataclasses import dataclass
from fractions import Fraction

from autosteer.element import Brief, Exact, Rng, require

from ..micro._text import summed


@dataclass(frozen=True)
class Values:
    """A marginal value, which is linear in the amount used."""

    first: int
    fall: Fraction

    def at(self, amount: Exact) -> Fraction:
        return self.first - self.fall * amount

    def formula(self, name: str) -> str:
        return summed((self.first, ""), (-self.fall, name))


@dataclass(frozen=True)
class Sale:
    stock: int
    owner: Values
    buyer: Values
    harm: int  # from each unit that the buyer uses
    owner_sets_price: bool

    @property
    def first_gain(self) -> Fraction:
        """To the two parties, from the first unit sold."""
        return self.buyer.first - self.owner.at(self.stock)

    @property
    def narrowing(self) -> Fraction:
        """How much less each further unit gains them."""
        return self.owner.fall + self.buyer.fall

    @property
    def sold(self) -> Fraction:
        return self._feasible(self.first_gain / (self.narrowing + self.owner_sets_price * self.buyer.fall))

    @property
    def efficient(self) -> Fraction:
        return self._feasible((self.first_gain - self.harm) / self.narrowing)

    @property
    def loss(self) -> Fraction:
        return self.surplus(self.efficient) - self.surplus(self.sold)

    def surplus(self, amount: Exact) -> Fraction:
        """What selling this amount adds to the total."""
        return amount * (self.first_gain - self.harm - self.narrowing * amount / 2)

    def _feasible(self, amount: Fraction) -> Fraction:
        return min(max(amount, Fraction(0)), Fraction(self.stock))


def draw_sale(rng: Rng, brief: Brief) -> Sale:
    """A quarter lose nothing: the buyer should get the whole stock anyway, or the markup just equals the harm."""
    case, stock = brief.evenly(range(4)), rng.whole(brief.ranges["stock"])
    owner_fall, buyer_fall = (Fraction(rng.between(2000, 6000) // stock, 100) for _ in range(2))
    if brief.level == 2:
        spread, harm, slack = int((owner_fall + buyer_fall) * stock), rng.between(10, 28), rng.between(2, 10)
        gain = spread + (harm + slack, -3 * slack, slack, slack)[case]
        harm += slack * (case > 1)
        require(gain > harm, "nothing should be sold")
    else:
        sold = rng.between(100, stock - 100, 100)
        gain, markup = int((owner_fall + 2 * buyer_fall) * sold), int(buyer_fall * sold)
        harm = markup * (rng.between(15, 45) if rng.coin() else rng.between(180, 250)) // 100 if case else markup
        require(markup >= 10 and harm >= 3, "the harm is slight")
    lowest = rng.whole(brief.ranges["value"]) + max(0, int(buyer_fall * stock) - gain)
    owner = Values(lowest + int(owner_fall * stock), owner_fall)
    return Sale(stock, owner, Values(lowest + gain, buyer_fall), harm, owner_sets_price=brief.level == 3)
