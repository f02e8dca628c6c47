"""Milgrom and Weber's model of interdependent values, solved in closed form."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from fractions import Fraction

from autosteer.element import Exact

from ._formats import Format

VERDICTS = ("first", "second", "same")  # which of two venues earns more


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

    def value(self, own: Exact, rivals_mean: Exact) -> Fraction:
        return Fraction(self.own_weight * own + (100 - self.own_weight) * rivals_mean, 100)

    def strong_posterior(self, signal: int, below: int = 0, tied: int = 0, above: int = 0) -> Fraction:
        """Given one's own signal, and how many rivals' are known to lie below, at and above it."""
        if not self.strong_chance:
            return Fraction(0)
        # In the strong state, the distribution function at this place in the range is u ** k rather than u.
        u, k = Fraction(signal - self.low, self.high - self.low), self.draws
        likelihood_ratio: Fraction = k ** (1 + tied) * u ** ((k - 1) * (1 + tied + below))
        if above:
            likelihood_ratio *= ((1 - u**k) / (1 - u)) ** above
        odds = Fraction(self.strong_chance, 100 - self.strong_chance) * likelihood_ratio
        return odds / (1 + odds)

    def mean_between(self, start: int, end: int, strong: Fraction) -> Fraction:
        """The mean of a signal known to lie in an interval, when the strong state has this probability."""
        if_weak = Fraction(start + end, 2)
        if not strong:
            return if_weak
        a, b, k = start - self.low, end - self.low, self.draws
        if_strong = self.low + Fraction(k * (b ** (k + 1) - a ** (k + 1)), (k + 1) * (b**k - a**k))
        return if_weak + strong * (if_strong - if_weak)

    def rivals_mean(self, signal: int, tied: int, above: int) -> Fraction:
        """The expected average of the rivals' signals, when all but `tied` and `above` of them lie below one's own."""
        below = self.bidders - 1 - tied - above
        strong = self.strong_posterior(signal, below, tied, above)
        lower = below * self.mean_between(self.low, signal, strong) if below else 0
        higher = above * self.mean_between(signal, self.high, strong) if above else 0
        return Fraction(tied * signal + lower + higher, self.bidders - 1)

    def revealed_signals(self, exits: Sequence[int]) -> list[Fraction]:
        """A bidder leaves an English auction at its value if all who remain share its signal. This inverts that."""
        each_rival = Fraction(100 - self.own_weight, 100 * (self.bidders - 1))
        signals: list[Fraction] = []
        for price in exits:
            signals.append((price - each_rival * sum(signals)) / (1 - each_rival * len(signals)))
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


@dataclass(frozen=True)
class Comparison:
    market: Market
    shared: bool  # whether one state governs all signals, or each bidder has its own
    formats: tuple[Format, ...]
    announced: tuple[bool, ...]

    def verdict(self) -> str:
        if not self.shared:
            return "same"
        first, second = map(self.market.linkage, self.formats, self.announced)
        return "same" if first == second else "first" if first > second else "second"


@dataclass(frozen=True)
class Appraisal:
    """What a bidder knows on learning the rank of its signal."""

    market: Market
    signal: int
    above: int | None  # how many rivals' signals are higher; None asks for the sealed bid

    @property
    def ranking(self) -> tuple[int, int]:
        """How many rivals' signals equal and exceed one's own. A sealed bid assumes a tie with the top rival."""
        return (1, 0) if self.above is None else (0, self.above)

    def rivals_mean(self) -> Fraction:
        return self.market.rivals_mean(self.signal, *self.ranking)

    def cursed_mean(self) -> Fraction:
        """As it seems to a bidder who goes by its own signal alone."""
        market = self.market
        return market.mean_between(market.low, market.high, market.strong_posterior(self.signal))

    def misread(self) -> tuple[str, "Appraisal"]:
        """A mistake that swaps two problems which are drawn equally often. A bid has three bidders or four."""
        bidders = self.market.bidders
        if self.above is None:
            return "bidders_miscounted", replace(self, market=replace(self.market, bidders=7 - bidders))
        return "rank_reversed", replace(self, above=bidders - 1 - self.above)


@dataclass(frozen=True)
class Ascent:
    """What a bidder knows in the course of an English auction."""

    market: Market
    signal: int
    exits: tuple[int, ...]

    def rivals_mean(self) -> Fraction:
        return self._mean(self.signal)

    def cursed_mean(self) -> Fraction:
        """As it seems to a bidder who learns nothing from a rival's staying in."""
        market = self.market
        return self._mean(market.mean_between(market.low, market.high, Fraction(market.strong_chance, 100)))

    def _mean(self, of_those_left: Exact) -> Fraction:
        rivals, revealed = self.market.bidders - 1, self.market.revealed_signals(self.exits)
        return Fraction(sum(revealed, (rivals - len(revealed)) * of_those_left), rivals)

    def misread(self) -> tuple[str, "Ascent"]:
        """Two bidders are left as often as three."""
        left = self.market.bidders - len(self.exits)
        return "bidders_miscounted", replace(self, market=replace(self.market, bidders=len(self.exits) + 5 - left))


@dataclass(frozen=True)
class CloseBid:
    """A sealed bid or an exit price that is offered among close rivals."""

    bidder: Appraisal | Ascent
