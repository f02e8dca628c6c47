"""Trades with a dealer. Answers take the part of the spread that is counted, which is rightly all of it."""

from dataclasses import dataclass, replace
from fractions import Fraction
from typing import NamedTuple

from autosteer.element import Brief, Exact, Rng, require

from ..micro._forms import Pair
from ..micro._reals import to_figures, to_step

# Keys are spread evenly over these, and every option must lie within them, so that none is likelier for its size.
RETURNS = Fraction(1, 100), Fraction(14, 100)
WANTED_SHARES = Fraction(-1, 10), Fraction(11, 10)  # before the limits of 0% and 100%


class Quotes(NamedTuple):
    bid: Fraction
    ask: Fraction

    @property
    def steps(self) -> int:
        """The options differ by a half or a third of the spread."""
        return 2 if (self.ask - self.bid) * 100 % 3 else 3

    def counting(self, part: Exact) -> "Quotes":
        widening = (self.ask - self.bid) * (part - 1) / 2
        return Quotes(self.bid - widening, self.ask + widening)


@dataclass(frozen=True)
class RoundTrip:
    now: Quotes
    later: Quotes  # expected
    decimals = 4

    def wanted(self, part: Exact = 1) -> Fraction:
        return self.later.counting(part).bid / self.now.counting(part).ask - 1

    def answer(self, part: Exact = 1) -> Fraction:
        return self.wanted(part)


@dataclass(frozen=True)
class Allocation:
    now: Quotes
    later: Quotes  # expected
    deviation: Fraction  # of the later bid
    rate: Fraction
    aversion: Fraction  # twice the weight on the variance of the return
    decimals = 3

    def wanted(self, part: Exact = 1) -> Fraction:
        paid = self.now.counting(part).ask
        excess = self.later.counting(part).bid / paid - 1 - self.rate
        return excess / (self.aversion * (self.deviation / paid) ** 2)

    def answer(self, part: Exact = 1) -> Fraction:
        return min(max(self.wanted(part), Fraction(0)), Fraction(1))


@dataclass(frozen=True)
class Rebalancing:
    now: Quotes
    value: Fraction  # expected of a unit in a year, with no spread to pay
    deviation: Fraction
    rate: Fraction
    benchmark: int  # a standard deviation of wealth
    charge: int  # the sure loss that is as bad
    held: int
    decimals = 0

    def target(self, price: Fraction) -> Fraction:
        """The best holding if units could be bought and sold at this price."""
        return (self.value - price * (1 + self.rate)) * self.benchmark**2 / (2 * self.charge * self.deviation**2)

    def answer(self, part: Exact = 1) -> Fraction:
        bid, ask = self.now.counting(part)
        if self.held < self.target((bid + ask) / 2):
            return max(self.target(ask) - self.held, Fraction(0))
        return min(self.target(bid) - self.held, Fraction(0))

    @property
    def steps_to_stay_put(self) -> Fraction:
        """The narrowest spread at which no trade is best, in the steps of the options."""
        floor, ceiling = self.target(self.now.ask), self.target(self.now.bid)
        return abs((floor + ceiling) / 2 - self.held) * 2 * self.now.steps / (ceiling - floor)


Trade = RoundTrip | Allocation | Rebalancing


def places(now: Quotes) -> tuple[int, ...]:
    """Where the true spread may stand in a row of four. In half of the rows, the first is no spread at all."""
    return 0, 1, now.steps, now.steps


def _rounded(value: Fraction, parts: int) -> Fraction:
    return to_step(value, Fraction(1, parts))


def _figures(value: Fraction, count: int) -> int:
    return int(to_figures(value, count))


def _anywhere(rng: Rng, bounds: Pair) -> Fraction:
    return bounds[0] + (bounds[1] - bounds[0]) * rng.below(1001) / 1000


def _rebalancing(rng: Rng, brief: Brief, now: Quotes, deviation: Fraction, rate: Fraction) -> Rebalancing:
    """Of the four spreads on offer, only the widest calls for no trade. It is the true one a quarter of the time."""
    steps, side = now.steps + 2 - brief.evenly(places(now)), brief.evenly((-1, 1))
    middle, units = (now.bid + now.ask) / 2, rng.whole(brief.ranges["units"])
    value = _rounded(middle * (1 + rate + Fraction(rng.between(45, 80), 1000)), 4)
    benchmark = _figures(units * deviation, 1)
    charge = _figures((value - middle * (1 + rate)) * benchmark**2 / (2 * units * deviation**2), 2)
    problem = Rebalancing(now, value, deviation, rate, benchmark, charge, held=0)
    step = (problem.target(now.bid) - problem.target(now.ask)) / (2 * now.steps)
    distance = step * (steps + Fraction(rng.between(20, 80), 100))
    problem = replace(problem, held=10 * round((problem.target(middle) + side * distance) / 10))
    require(abs(problem.steps_to_stay_put - steps - Fraction(1, 2)) < Fraction(2, 5), "trading is nearly a tie")
    return problem


def draw_trade(rng: Rng, brief: Brief) -> Trade:
    bid = rng.fraction(brief.ranges["price"])
    # The step is drawn first, so that its size says nothing of the key's place.
    steps, cents = brief.evenly((2, 3)), round(100 * bid * rng.fraction(brief.ranges["step"]))
    spread = Fraction(steps * cents + (steps == 2 and cents % 3 == 0), 100)
    now = Quotes(bid, bid + spread)

    def expected(gain: Fraction) -> Quotes:
        later = _rounded(now.ask * (1 + gain), 20)
        return Quotes(later, later + spread)

    if brief.level == 1:
        return RoundTrip(now, expected(_anywhere(rng, RETURNS)))
    deviation, rate = _rounded(bid * rng.fraction(brief.ranges["risk"]), 2), rng.fraction(brief.ranges["rate"])
    if brief.level == 3:
        return _rebalancing(rng, brief, now, deviation, rate)
    variance = (deviation / now.ask) ** 2
    aversion = _rounded(Fraction(rng.between(80, 120), 1000) / variance, 2)
    return Allocation(
        now, expected(rate + _anywhere(rng, WANTED_SHARES) * aversion * variance), deviation, rate, aversion
    )
