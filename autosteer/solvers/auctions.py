"""Symmetric equilibria of the four standard auctions of one item, in closed form."""

from collections.abc import Sequence
from dataclasses import dataclass
from fractions import Fraction
from typing import Literal

Format = Literal["first_price", "dutch", "second_price", "english"]
PAY_OWN_BID: tuple[Format, ...] = ("first_price", "dutch")
PAY_RIVAL_BID: tuple[Format, ...] = ("second_price", "english")


def bid_share(bidders: int, exponent: Fraction) -> Fraction:
    """The first-price bid as a share of value, both measured from the lowest value. Values are uniform and private."""
    top, bottom = exponent.as_integer_ratio()
    return Fraction((bidders - 1) * bottom, (bidders - 1) * bottom + top)


def private_revenue(format: Format, bidders: int, exponent: Fraction, low: int, high: int) -> Fraction:
    """Expected revenue with independent uniform private values, and a utility of surplus ** `exponent`."""
    if format in PAY_RIVAL_BID:
        top, bottom = bidders - 1, bidders + 1
    else:
        part, whole = bid_share(bidders, exponent).as_integer_ratio()
        top, bottom = part * bidders, whole * (bidders + 1)
    return Fraction(low * bottom + (high - low) * top, bottom)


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

    def value(self, own: int, rivals_mean: Fraction) -> Fraction:
        top, bottom = rivals_mean.as_integer_ratio()
        return Fraction(self.own_weight * own * bottom + (100 - self.own_weight) * top, 100 * bottom)

    def strong_posterior(self, signal: int, below: int = 0, tied: int = 0, above: int = 0) -> Fraction:
        """Given one's own signal, and how many rivals' are known to lie below, at and above it."""
        if not self.strong_chance:
            return Fraction(0)
        # The signal's place in the range is at / width, and the likelihood ratio is strong / weak.
        at, width, k = signal - self.low, self.high - self.low, self.draws
        strong = k ** (1 + tied) * at ** ((k - 1) * (1 + tied + below)) * (width**k - at**k) ** above
        weak = width ** ((k - 1) * (1 + tied + below + above)) * (width - at) ** above
        return Fraction(self.strong_chance * strong, self.strong_chance * strong + (100 - self.strong_chance) * weak)

    def mean_between(self, start: int, end: int, strong: Fraction) -> Fraction:
        """The mean of a signal known to lie in an interval, when the strong state has this probability."""
        if not strong:
            return Fraction(start + end, 2)
        a, b, k = start - self.low, end - self.low, self.draws
        # In the strong state the mean is low + top / bottom.
        top, bottom = k * (b ** (k + 1) - a ** (k + 1)), (k + 1) * (b**k - a**k)
        part, whole = strong.as_integer_ratio()
        twice = 2 * part * (self.low * bottom + top) + (whole - part) * (start + end) * bottom
        return Fraction(twice, 2 * whole * bottom)

    def rivals_mean(self, signal: int, tied: int, above: int) -> Fraction:
        """The expected average of the rivals' signals, when all but `tied` and `above` of them lie below one's own."""
        below = self.bidders - 1 - tied - above
        strong = self.strong_posterior(signal, below, tied, above)
        lower, under = self.mean_between(self.low, signal, strong).as_integer_ratio() if below else (0, 1)
        higher, over = self.mean_between(signal, self.high, strong).as_integer_ratio() if above else (0, 1)
        total = below * lower * over + tied * signal * under * over + above * higher * under
        return Fraction(total, under * over * (self.bidders - 1))

    def naive_mean(self, signal: int) -> Fraction:
        """A rival's expected signal given only one's own."""
        return self.mean_between(self.low, self.high, self.strong_posterior(signal))

    def revealed_signals(self, exits: Sequence[int]) -> list[Fraction]:
        """A bidder leaves an English auction at its value if all who remain share its signal. This inverts that."""
        # A rival's weight is each / whole, and the signals so far add up to total / scale.
        each, whole = 100 - self.own_weight, 100 * (self.bidders - 1)
        total, scale = 0, 1
        signals = []
        for gone, price in enumerate(exits):
            remaining = whole - each * gone
            signal = price * whole * scale - each * total
            total, scale = total * remaining + signal, scale * remaining
            signals.append(Fraction(signal, scale))
        return signals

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
