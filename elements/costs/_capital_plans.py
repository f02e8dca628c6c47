"""Capital that is bought at the start of a year, earns at its end, and then partly wears out."""

from dataclasses import dataclass
from fractions import Fraction
from functools import cached_property

from autosteer.element import Brief, Exact, Rng, require

from ..micro._reals import to_figures
from ._cost_curves import part_of


@dataclass(frozen=True)
class Gamble:
    high: int
    low: int
    chance: Fraction  # of the high earnings


@dataclass(frozen=True)
class Project:
    price: int
    adjustment: Fraction  # times the square of one date's purchase
    earnings: tuple[int | Gamble, ...]  # of a unit, in each year
    resale: int  # of a unit that is left at the end
    interest: Fraction
    wear: Fraction | None = None
    stock: int | None = None  # owned at the start

    @property
    def surviving(self) -> Exact:
        return 1 - (self.wear or 0)

    @property
    def expected(self) -> list[Exact]:
        return [
            each.chance * each.high + (1 - each.chance) * each.low if isinstance(each, Gamble) else each
            for each in self.earnings
        ]

    @cached_property
    def values(self) -> list[Fraction]:
        """Of a unit at the start of each year, in that date's dollars."""
        values = [Fraction(self.resale)]
        for earned in reversed(self.expected):
            values.insert(0, (earned + self.surviving * values[0]) / (1 + self.interest))
        return values[:-1]

    @cached_property
    def purchases(self) -> list[Fraction]:
        return [max(Fraction(0), (value - self.price) / (2 * self.adjustment)) for value in self.values]

    @property
    def last_stock(self) -> Fraction:
        """The capital at work in the last year."""
        first, *later = self.purchases
        stock = (self.stock or 0) + first
        for bought in later:
            stock = stock * self.surviving + bought
        return stock


def _round_sum(value: Exact) -> int:
    return round(to_figures(value, 2))


def draw_project(rng: Rng, brief: Brief) -> Project:
    """Earnings are set so that a unit returns a moderate margin over its price."""
    price, scale = rng.whole(brief.ranges["price"]), rng.whole(brief.ranges["bought"])
    adjustment = to_figures(Fraction(price, 5 * scale), 1)
    resale, interest = _round_sum(part_of(rng, price, 60, 85)), Fraction(rng.between(2, 6), 100)
    if brief.level == 1:
        return Project(price, adjustment, (_round_sum(part_of(rng, price, 140, 170) - resale),), resale, interest)
    wear = Fraction(rng.choice((10, 12, 15, 20, 25)), 100)
    salvage = resale * (1 - wear)
    if brief.level == 2:
        mean, chance = part_of(rng, price, 140, 170) - salvage, Fraction(rng.choice((20, 25, 30, 40, 60, 70, 75)), 100)
        spread = part_of(rng, mean, 40, 80)
        gamble = Gamble(_round_sum(mean + spread * (1 - chance)), _round_sum(mean - spread * chance), chance)
        return Project(price, adjustment, (gamble,), resale, interest, wear)
    # In a third of the plans, capital bought for the last year alone would not repay its price.
    last_return = part_of(rng, price, *brief.evenly(((120, 145), (120, 145), (88, 98))))
    # Earnings change little from year to year, so their fall is no sign of which plans those are.
    first = _round_sum(part_of(rng, price, 55, 80))
    second = _round_sum(part_of(rng, first, 75, 95))
    resale = _round_sum((last_return - second) / (1 - wear))
    require(30 * price <= 100 * resale <= 85 * price, "the resale price is implausible")
    return Project(price, adjustment, (first, second), resale, interest, wear, _round_sum(part_of(rng, scale, 40, 120)))
