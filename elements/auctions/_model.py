"""Symmetric equilibria of the four standard auctions of one item, in closed form."""

from collections.abc import Sequence
from dataclasses import dataclass
from fractions import Fraction
from itertools import pairwise
from typing import Literal

Format = Literal["first_price", "dutch", "second_price", "english"]
PAY_OWN_BID: tuple[Format, ...] = ("first_price", "dutch")
PAY_RIVAL_BID: tuple[Format, ...] = ("second_price", "english")
# A numerator and a positive denominator, in any terms. Intermediate steps are much quicker without `Fraction`.
Ratio = tuple[int, int]


def bid_share(bidders: int, exponent: Fraction) -> Fraction:
    """The first-price bid as a share of value, both measured from the lowest value. Values are uniform and private."""
    top, bottom = exponent.as_integer_ratio()
    return Fraction((bidders - 1) * bottom, (bidders - 1) * bottom + top)


def private_bid(bidders: int, exponent: Fraction, low: int, value: int) -> Fraction:
    """The first-price bid that `bid_share` gives."""
    top, bottom = exponent.as_integer_ratio()
    part = (bidders - 1) * bottom
    return Fraction(low * top + value * part, part + top)


def _revenue(format: Format, bidders: int, exponent: Fraction, low: int, high: int) -> Ratio:
    if format in PAY_RIVAL_BID:
        part, whole = bidders - 1, bidders + 1
    else:
        # The bid share of the highest value, whose mean lies n/(n + 1) of the way up.
        top, bottom = exponent.as_integer_ratio()
        part, whole = (bidders - 1) * bottom * bidders, ((bidders - 1) * bottom + top) * (bidders + 1)
    return low * whole + (high - low) * part, whole


def private_revenue(format: Format, bidders: int, exponent: Fraction, low: int, high: int) -> Fraction:
    """Expected revenue with independent uniform private values, and a utility of surplus ** `exponent`."""
    return Fraction(*_revenue(format, bidders, exponent, low, high))


def revenue_lead(formats: Sequence[Format], bidders: int, exponent: Fraction, low: int, high: int) -> Ratio:
    """The `private_revenue` of the first of two formats, less that of the second."""
    first, under = _revenue(formats[0], bidders, exponent, low, high)
    second, over = _revenue(formats[1], bidders, exponent, low, high)
    return first * over - second * under, under * over


def weighted(own_weight: int, own: int, rivals_mean: Ratio) -> Ratio:
    """A bidder's value, when its own signal counts for this percentage."""
    top, bottom = rivals_mean
    return own_weight * own * bottom + (100 - own_weight) * top, 100 * bottom


@dataclass(frozen=True)
class Market:
    """Values are a weighted mean of a bidder's own signal and the average of its rivals'.

    Signals are independent given the state: uniform in the weak one, the best of several uniform draws in the strong.
    The likelihood ratio rises with the signal, so a state that all share makes the signals affiliated.
    """

    bidders: int
    own_weight: int  # a percentage
    low: int
    high: int
    strong_chance: int  # a percentage
    draws: int

    def varied(self, bidders: int, own_weight: int) -> "Market":
        """A market with the same signals."""
        return Market(bidders, own_weight, self.low, self.high, self.strong_chance, self.draws)

    def value(self, own: int, rivals_mean: Fraction) -> Fraction:
        return Fraction(*weighted(self.own_weight, own, rivals_mean.as_integer_ratio()))

    def strong_posterior(self, signal: int, below: int = 0, tied: int = 0, above: int = 0) -> Fraction:
        """Given one's own signal, and how many rivals' are known to lie below, at and above it."""
        return Fraction(*self.posterior_ratio(signal, below, tied, above))

    def posterior_ratio(self, signal: int, below: int = 0, tied: int = 0, above: int = 0) -> Ratio:
        if not self.strong_chance:
            return 0, 1
        # The signal's place in the range is at / width, and the likelihood ratio is strong / weak.
        at, width, k = signal - self.low, self.high - self.low, self.draws
        strong = k ** (1 + tied) * at ** ((k - 1) * (1 + tied + below)) * (width**k - at**k) ** above
        weak = width ** ((k - 1) * (1 + tied + below + above)) * (width - at) ** above
        return self.strong_chance * strong, self.strong_chance * strong + (100 - self.strong_chance) * weak

    def mean_between(self, start: int, end: int, strong: Fraction) -> Fraction:
        """The mean of a signal known to lie in an interval, when the strong state has this probability."""
        return Fraction(*self.mean_ratio(start, end, strong.as_integer_ratio()))

    def mean_ratio(self, start: int, end: int, strong: Ratio) -> Ratio:
        part, whole = strong
        if not part:
            return start + end, 2
        a, b, k = start - self.low, end - self.low, self.draws
        # In the strong state the mean is low + top / bottom.
        top, bottom = k * (b ** (k + 1) - a ** (k + 1)), (k + 1) * (b**k - a**k)
        return 2 * part * (self.low * bottom + top) + (whole - part) * (start + end) * bottom, 2 * whole * bottom

    def rivals_mean(self, signal: int, tied: int, above: int) -> Fraction:
        """The expected average of the rivals' signals, when all but `tied` and `above` of them lie below one's own."""
        return Fraction(*self.rivals_ratio(signal, tied, above))

    def rivals_ratio(self, signal: int, tied: int, above: int) -> Ratio:
        below = self.bidders - 1 - tied - above
        strong = self.posterior_ratio(signal, below, tied, above)
        lower, under = self.mean_ratio(self.low, signal, strong) if below else (0, 1)
        higher, over = self.mean_ratio(signal, self.high, strong) if above else (0, 1)
        total = below * lower * over + tied * signal * under * over + above * higher * under
        return total, under * over * (self.bidders - 1)

    def naive_ratio(self, signal: int) -> Ratio:
        """A rival's expected signal given only one's own."""
        return self.mean_ratio(self.low, self.high, self.posterior_ratio(signal))

    def revealed_signals(self, exits: Sequence[int]) -> list[Fraction]:
        """A bidder leaves an English auction at its value if all who remain share its signal. This inverts that."""
        totals = [Fraction(*self.revealed_total(exits[:gone])) for gone in range(len(exits) + 1)]
        return [after - before for before, after in pairwise(totals)]

    def revealed_total(self, exits: Sequence[int]) -> Ratio:
        # A rival's weight is each / whole, and the signals so far add up to total / scale.
        each, whole = 100 - self.own_weight, 100 * (self.bidders - 1)
        total, scale = 0, 1
        for gone, price in enumerate(exits):
            remaining = whole - each * gone
            signal = price * whole * scale - each * total
            total, scale = total * remaining + signal, scale * remaining
        return total, scale

    def linkage(self, format: Format, announced: bool) -> int:
        """Ranks expected revenue when the state is shared, by how much the price reflects it.

        Announcing the state makes the signals independent, so all formats then earn what the English auction does,
        whose price depends on the signals alone.
        """
        if announced or format == "english":
            return 2
        if format == "second_price":
            return 2 if self.bidders == 2 or self.own_weight == 100 else 1
        return 0
