"""Auctions with independent private values, among bidders whose utility is a power of their surplus."""

from dataclasses import dataclass
from fractions import Fraction
from typing import NamedTuple

from ._formats import PAY_RIVAL_BID, Format

NEUTRAL = Fraction(1)


def bid_share(bidders: int, exponent: Fraction) -> Fraction:
    """The first-price bid as a share of value, both measured from the lowest value. Values are uniform and private."""
    return (bidders - 1) / (bidders - 1 + exponent)


def revenue_share(format: Format, bidders: int, exponent: Fraction) -> Fraction:
    """How far up the range of values the expected price lies, when utility is surplus ** `exponent`."""
    if format in PAY_RIVAL_BID:
        return Fraction(bidders - 1, bidders + 1)  # the mean of the second-highest value
    return bid_share(bidders, exponent) * Fraction(bidders, bidders + 1)  # the bid at the mean of the highest


class Precedent(NamedTuple):
    """A first-price auction whose equilibrium bids reveal the exponent."""

    bidders: int
    share: Fraction


@dataclass(frozen=True)
class Sale:
    formats: tuple[Format, ...]  # one, or those of two venues to compare
    bidders: int
    low: int
    high: int
    attitude: Fraction | Precedent
    value: int | None = None  # of the bidder whose bid is asked
    fees: tuple[int, ...] = ()

    @property
    def exponent(self) -> Fraction:
        if isinstance(self.attitude, Precedent):
            return (self.attitude.bidders - 1) * (1 / self.attitude.share - 1)
        return self.attitude

    def revenues(self) -> list[Fraction]:
        return [self.amount(kind, self.bidders, self.exponent) for kind in self.formats]

    def amount(self, format: Format, bidders: int, exponent: Fraction) -> Fraction:
        """The bid or the revenue asked about, as it would be with these terms."""
        if self.value is None:
            return self.low + revenue_share(format, bidders, exponent) * (self.high - self.low)
        return self.low + bid_share(bidders, exponent) * (self.value - self.low)
