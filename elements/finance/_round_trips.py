"""Two prices for one good, and the trade in each direction between them."""

from dataclasses import dataclass
from fractions import Fraction
from functools import cached_property


@dataclass(frozen=True)
class Trade:
    """In dollars a unit."""

    gap: Fraction  # the selling price less the buying price
    costs: tuple[Fraction, ...]  # one that the trade saves is negative

    @cached_property
    def margin(self) -> Fraction:
        return self.gap - sum(self.costs)


@dataclass(frozen=True)
class Shipment:
    volume: int
    here: Fraction
    there: Fraction  # in foreign currency, if there are quotes
    freight: Fraction
    commission: Fraction  # a share of the proceeds of a sale
    quotes: tuple[Fraction, ...] = ()  # the bank's bid and ask, in dollars

    @cached_property
    def trades(self) -> tuple[Trade, Trade]:
        """Buying here, and buying there. The gap is at the middle quote, so half of the bank's spread is a cost."""
        bid, ask = self.quotes or (1, 1)
        gap = self.there * (bid + ask) / 2 - self.here
        spread = (self.there * (ask - bid) / 2,) if self.quotes else ()
        return (
            Trade(gap, (self.freight, self.commission * self.there * bid, *spread)),
            Trade(-gap, (self.freight, self.commission * self.here, *spread)),
        )


@dataclass(frozen=True)
class Carry:
    """Storage, interest and the fee are all settled on the delivery date."""

    volume: int
    spot: Fraction
    forward: Fraction
    months: int
    storage: Fraction  # a month
    rate: Fraction  # a year, simple
    fee: Fraction  # on a forward contract, for either side

    @cached_property
    def trades(self) -> tuple[Trade, Trade]:
        """Buying now to sell forward, and selling out of stock to buy back forward."""
        stored, interest = self.storage * self.months, self.spot * self.rate * self.months / 12
        gap = self.forward - self.spot
        return Trade(gap, (stored, interest, self.fee)), Trade(-gap, (-stored, -interest, self.fee))


Markets = Shipment | Carry


def better_trade(markets: Markets) -> Trade:
    return max(markets.trades, key=lambda trade: trade.margin)
