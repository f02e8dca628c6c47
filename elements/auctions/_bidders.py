"""What one bidder knows in an auction with interdependent values, and random cases of it."""

from dataclasses import dataclass
from fractions import Fraction

from autosteer.element import Brief, Rng

from ._model import Market, Ratio, weighted


@dataclass(frozen=True)
class Appraisal:
    market: Market
    signal: int
    above: int | None  # how many rivals' signals are higher; None asks for the sealed bid

    @property
    def ranking(self) -> tuple[int, int]:
        """How many rivals' signals equal and exceed one's own. A sealed bid assumes a tie with the top rival."""
        return (1, 0) if self.above is None else (0, self.above)

    def misread(self) -> tuple[str, "Appraisal"]:
        """A mistake that swaps two problems which are drawn equally often."""
        market = self.market
        if self.above is None:
            miscounted = market.varied(7 - market.bidders, market.own_weight)
            return "bidders_miscounted", Appraisal(miscounted, self.signal, None)
        return "rank_reversed", Appraisal(market, self.signal, market.bidders - 1 - self.above)

    def rivals_mean(self) -> Fraction:
        return Fraction(*self.rivals_ratio())

    def rivals_ratio(self) -> Ratio:
        return self.market.rivals_ratio(self.signal, *self.ranking)

    def cursed_ratio(self) -> Ratio:
        return self.market.naive_ratio(self.signal)


@dataclass(frozen=True)
class Ascent:
    market: Market
    signal: int
    exits: tuple[int, ...]

    def misread(self) -> tuple[str, "Ascent"]:
        """Two bidders are left as often as three."""
        bidders = 2 * len(self.exits) + 5 - self.market.bidders
        return "bidders_miscounted", self.varied(bidders, self.market.own_weight)

    def varied(self, bidders: int, own_weight: int) -> "Ascent":
        return Ascent(self.market.varied(bidders, own_weight), self.signal, self.exits)

    def _mean(self, of_those_left: Ratio) -> Ratio:
        rivals, (top, bottom) = self.market.bidders - 1, of_those_left
        total, scale = self.market.revealed_total(self.exits)
        return total * bottom + (rivals - len(self.exits)) * top * scale, scale * bottom * rivals

    def rivals_mean(self) -> Fraction:
        return Fraction(*self.rivals_ratio())

    def rivals_ratio(self) -> Ratio:
        return self._mean((self.signal, 1))

    def cursed_ratio(self) -> Ratio:
        market = self.market
        return self._mean(market.mean_ratio(market.low, market.high, (market.strong_chance, 100)))


def draw_market(rng: Rng, brief: Brief, bidders: int, own_weight: int, has_states: bool) -> Market:
    high, step = rng.whole(brief.ranges["top_signal"]), int(brief.ranges["top_signal"].step)
    low = step * rng.between(high // step // 20, high // step // 5) if brief.level > 1 else 0
    if has_states:
        return Market(bidders, own_weight, low, high, rng.between(30, 70, 10), rng.between(2, 3))
    return Market(bidders, own_weight, low, high, strong_chance=0, draws=1)


def draw_weight(rng: Rng, bidders: int, weights: tuple[int, ...]) -> int:
    """Either way round, a bidder's own signal counts for at least as much as any one rival's."""
    weight = rng.choice([weight for weight in weights if weight * bidders >= 100])
    return rng.choice((weight, 100 - weight))


def draw_signal(rng: Rng, brief: Brief, market: Market, percents: tuple[int, int]) -> int:
    step = int(brief.ranges["top_signal"].step)
    return market.low + step * ((market.high - market.low) * rng.between(*percents) // 100 // step)


def draw_ascent(rng: Rng, brief: Brief) -> Ascent:
    fewest = brief.level + 2
    weight = rng.choice([weight for weight in (25, 30, 35, 45) if weight * fewest >= 100])
    market = draw_market(rng, brief, fewest, weight, has_states=True)
    signal = draw_signal(rng, brief, market, (50, 95))
    shares = sorted(rng.sample(range(10, 85, 5), brief.level))
    lower = [market.low + (signal - market.low) * share // 100 for share in shares]
    means = [(sum(lower[:gone]) + (fewest - 1 - gone) * own, fewest - 1) for gone, own in enumerate(lower)]
    exits = tuple([round(Fraction(*weighted(weight, own, mean))) for own, mean in zip(lower, means, strict=True)])
    # With more bidders, or more weight on one's own signal, these prices reveal lower signals. So they suit all
    # four markets, and say nothing of which one is asked about.
    asked = market.varied(fewest + rng.below(2), rng.choice((weight, 100 - weight)))
    return Ascent(asked, signal, exits)


def draw_appraisal(rng: Rng, brief: Brief, is_bid: bool) -> Appraisal:
    bidders = rng.between(4, 5) if brief.level == 2 and not is_bid else rng.between(3, 4)
    above = None if is_bid else rng.choice((0, bidders - 1)) if brief.level == 1 else rng.below(bidders)
    if above in (0, bidders - 1):
        # With such weights, and a signal that suits its rank, there are mistakes on both sides of the key.
        weight, percents = draw_weight(rng, bidders, (35, 40, 45)), (10, 45) if above else (60, 90)
    else:
        weight = draw_weight(rng, 3 if is_bid else bidders, (20, 25, 30, 35, 40))
        percents = (35 if is_bid else 10, 95)
    market = draw_market(rng, brief, bidders, weight, brief.level == 3)
    # A round signal would make the key rounder than the values that mistakes give.
    signal = draw_signal(rng, brief, market, percents) + rng.below(int(brief.ranges["top_signal"].step))
    return Appraisal(market, signal, above)
