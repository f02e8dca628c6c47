"""The problems of `mrs_tangency`, and how each is drawn.

Each has a `rate` on which its `answer` turns. That is drawn near one, so that no glance shows which way up it goes.
"""

from dataclasses import dataclass
from fractions import Fraction
from functools import cached_property

from autosteer.element import Brief, Rng, require

from ..micro import _draw
from ..micro._forms import Ces, CobbDouglas, LogLinear, Pair, mrs


@dataclass(frozen=True)
class BestMix:
    """How much of the asked good is bought for each unit of the other?"""

    tastes: CobbDouglas | LogLinear
    prices: Pair
    asked: int

    @property
    def weights(self) -> Pair:
        return self.tastes.exponents if isinstance(self.tastes, CobbDouglas) else self.tastes.log_weights

    @cached_property
    def rate(self) -> Fraction:
        own, other = self.asked, 1 - self.asked
        return self.weights[own] / self.weights[other] * self.prices[other] / self.prices[own]

    def answer(self, rate: Fraction) -> Fraction:
        return rate


@dataclass(frozen=True)
class Bill:
    """A best bundle and what it cost in all. What is the price of the asked good?"""

    form: Ces
    bundle: tuple[int, int]
    spent: int
    asked: int

    @cached_property
    def rate(self) -> Fraction:
        """Units of the other good for one of the asked good."""
        return mrs(self.form, self.bundle) ** (-1 if self.asked else 1)

    def answer(self, rate: Fraction) -> Fraction:
        return self.spent / (self.bundle[self.asked] + self.bundle[1 - self.asked] / rate)


@dataclass(frozen=True)
class Discount:
    """The MRS is a straight line in the amount of the first good. What share of the asked good's price is taken off?"""

    amounts: tuple[int, int]
    rates: Pair  # at those amounts, in units of the second good for one of the first
    bought: int
    posted: Pair
    asked: int

    @property
    def at_purchase(self) -> Fraction:
        along = Fraction(self.bought - self.amounts[0], self.amounts[1] - self.amounts[0])
        return self.rates[0] + along * (self.rates[1] - self.rates[0])

    @cached_property
    def rate(self) -> Fraction:
        """Units of the other good for one of the asked good."""
        return self.at_purchase ** (-1 if self.asked else 1)

    def answer(self, rate: Fraction) -> Fraction:
        return 1 - rate * self.posted[1 - self.asked] / self.posted[self.asked]


Choice = BestMix | Bill | Discount


def _prices(rng: Rng, brief: Brief, least: int, most: int, dearer: int) -> Pair:
    """The dearer price is so many percent of the other."""
    usual = brief.ranges["price"]
    low = rng.fraction(usual)
    high = round(low * rng.between(least, most) / 100 / usual.step) * Fraction(usual.step)
    return (low, high) if dearer else (high, low)


def best_mix(rng: Rng, brief: Brief) -> BestMix:
    asked, is_log = brief.evenly((0, 1)), brief.evenly((True, False, False))
    tastes = LogLinear(_draw.unlike(rng, 2, 9)) if is_log else _draw.cobb_douglas(rng)
    return BestMix(tastes, _prices(rng, brief, 130, 190, rng.below(2)), asked)


def bill(rng: Rng, brief: Brief) -> Bill:
    asked, bundle = brief.evenly((0, 1)), (rng.whole(brief.ranges["amount"]), rng.whole(brief.ranges["amount"]))
    require(max(bundle) <= 2 * min(bundle), "one price would barely depend on the rate")
    spent = 5 * round(sum(bundle) * rng.fraction(brief.ranges["price"]) * rng.between(110, 130) / 500)
    return Bill(_draw.ces(rng), bundle, spent, asked)


def discount(rng: Rng, brief: Brief) -> Discount:
    asked, usual = brief.evenly((0, 1)), brief.ranges["amount"]
    low, bought, high = sorted(rng.whole(usual) for _ in range(3))
    require(low < bought < high and 2 * bought != low + high, "the rate needs no interpolation")
    require(2 * high >= 3 * low, "the line is too steep")
    rates = Fraction(rng.between(13, 20), 10), Fraction(rng.between(3, 7), 10)
    return Discount((low, high), rates, bought, _prices(rng, brief, 145, 170, asked), asked)
