"""What can be known of how the demand for one good responds to the price of another.

`own` is the price of the good demanded, and `other` the price whose effect is asked for.
"""

from dataclasses import dataclass
from fractions import Fraction

from autosteer.element import Brief, Rng, require

from ..micro._elasticity import (
    change_from_midpoint,
    change_from_start,
    elasticity_from_start,
    midpoint_elasticity,
    point_elasticity,
)
from ..micro._forms import Pair
from ..micro._reals import to_step
from ..micro._text import summed
from ._responses import draw_move, near_one, response, sign


@dataclass(frozen=True)
class Periods:
    """Three periods, in any order. Two share the good's own price, and two share the other price."""

    own: tuple[Fraction, ...]
    other: tuple[Fraction, ...]
    sold: tuple[int, ...]

    @property
    def telling(self) -> list[int]:
        """The two periods between which only the other price changes."""
        return [at for at, price in enumerate(self.own) if self.own.count(price) == 2]

    @property
    def confounded(self) -> list[int]:
        """The two periods between which both prices change."""
        return [at for at in range(3) if 1 in (self.own.count(self.own[at]), self.other.count(self.other[at]))]

    def moves(self, periods: list[int]) -> tuple[list[int], list[Fraction]]:
        """The sales and the other price in these periods."""
        return [self.sold[at] for at in periods], [self.other[at] for at in periods]

    @property
    def elasticity(self) -> Fraction:
        return midpoint_elasticity(*self.moves(self.telling))


@dataclass(frozen=True)
class Fitted:
    """A demand function with an interaction, so that no one coefficient gives the sign."""

    terms: tuple[int, int, int, int]  # the constant, and the coefficients of own, other and their product
    prices: Pair  # own and other

    @property
    def quantity(self) -> Fraction:
        return self.terms[0] + self.terms[1] * self.prices[0] + self.slope * self.prices[1]

    @property
    def slope(self) -> Fraction:
        return self.terms[2] + self.terms[3] * self.prices[0]

    @property
    def elasticity(self) -> Fraction:
        return point_elasticity(self.slope, self.quantity, self.prices[1])

    def formula(self) -> str:
        return "Q = " + summed(*zip(self.terms, ("", "p", "r", "pr"), strict=True))


@dataclass(frozen=True)
class Budget:
    """Two goods use up the total. Only the purchases of the one whose price changes are known."""

    total: int
    repriced: Pair
    bought: tuple[int, int]

    @property
    def spent(self) -> Pair:
        return self.repriced[0] * self.bought[0], self.repriced[1] * self.bought[1]

    @property
    def left(self) -> Pair:
        return self.total - self.spent[0], self.total - self.spent[1]

    @property
    def elasticity(self) -> Fraction:
        return elasticity_from_start(self.left, self.repriced)


def draw_periods(rng: Rng, brief: Brief, elasticity: Fraction) -> Periods:
    """Both prices move the same way and by like percentages, so that using the wrong one is a near miss."""
    span = brief.ranges["price"]
    other = draw_move(rng, span, 12, 30, brief.evenly((True, False)))
    change, start = change_from_midpoint(other) * near_one(rng), rng.fraction(span)
    own = start, to_step(start * (2 + change) / (2 - change), span.step)
    first, second = response(rng.whole(brief.ranges["sales"]), other, elasticity)
    _, third = response(second, own, -Fraction(rng.between(8, 16), 10))
    rows = rng.shuffled([(own[0], other[0], first), (own[0], other[1], second), (own[1], other[1], third)])
    return Periods(*zip(*rows, strict=True))


def draw_fitted(rng: Rng, brief: Brief, elasticity: Fraction) -> Fitted:
    span, quantity = brief.ranges["price"], rng.whole(brief.ranges["sales"])
    own = rng.fraction(span)
    other = to_step(own * near_one(rng), span.step)
    # The interaction outweighs the net effect, and is a multiple that keeps every coefficient whole.
    joint = sign(rng) * to_step(quantity * rng.between(7, 11) / (10 * own * other), own.denominator)
    slope = round(elasticity * quantity / other)
    own_term = to_step(-quantity * rng.between(13, 19) / (10 * own) - joint * other, 5)
    require(joint != 0 and own_term < 0, "a term is missing or has an unlikely sign")
    constant = to_step(quantity - own_term * own - slope * other, 50)
    return Fitted((int(constant), int(own_term), int(slope - joint * own), int(joint)), (own, other))


def draw_budget(rng: Rng, brief: Brief, elasticity: Fraction) -> Budget:
    prices = draw_move(rng, brief.ranges["price"], 12, 34, brief.evenly((True, False)))
    before = rng.whole(brief.ranges["bought"])
    if not elasticity:  # so that a whole quantity keeps spending exactly level
        before = int(to_step(before, (prices[1] / prices[0]).numerator))
    spent = prices[0] * before
    total = int(to_step(spent * (1 + near_one(rng)), 50))
    after = round((spent - elasticity * change_from_start(prices) * (total - spent)) / prices[1])
    require((after - before) * (prices[1] - prices[0]) < 0, "the law of demand fails")
    budget = Budget(total, prices, (before, after))
    require(abs(budget.elasticity - elasticity) < Fraction(1, 10), "whole quantities miss the elasticity")
    return budget
