"""What can be known of how a good's sales respond to its own price."""

from dataclasses import dataclass
from fractions import Fraction

from autosteer.element import Brief, Rng, require

from ..micro._curves import Log, Power
from ..micro._elasticity import elasticity_from_start, midpoint_elasticity, point_elasticity
from ..micro._forms import ONE, Pair
from ..micro._reals import power, to_step
from ..micro._text import constant
from ._responses import draw_move, near_one, response, sign

_HALF = Fraction(1, 2)


@dataclass(frozen=True)
class Records:
    prices: Pair
    amounts: Pair
    are_revenues: bool
    by_midpoint: bool

    @property
    def quantities(self) -> Pair:
        first, second = self.prices if self.are_revenues else (ONE, ONE)
        return self.amounts[0] / first, self.amounts[1] / second

    @property
    def slope(self) -> Fraction:
        return (self.quantities[1] - self.quantities[0]) / (self.prices[1] - self.prices[0])

    @property
    def elasticity(self) -> Fraction:
        return (midpoint_elasticity if self.by_midpoint else elasticity_from_start)(self.quantities, self.prices)


@dataclass(frozen=True)
class OnCurve:
    """Q = intercept - fall(P) or, if the curve is inverse, P = intercept - fall(Q)."""

    intercept: int
    fall: Power | Log
    is_inverse: bool
    price: Fraction

    @property
    def is_straight(self) -> bool:
        return isinstance(self.fall, Power) and self.fall.exponent == 1

    @property
    def quantity(self) -> Fraction:
        if self.is_inverse:
            return self.fall.at_value(self.intercept - self.price)
        return self.intercept - self.fall.value(self.price)

    @property
    def slope(self) -> Fraction:
        return -1 / self.fall.slope(self.quantity) if self.is_inverse else -self.fall.slope(self.price)

    @property
    def elasticity(self) -> Fraction:
        return point_elasticity(self.slope, self.quantity, self.price)

    def formula(self) -> str:
        left, right = "PQ" if self.is_inverse else "QP"
        return f"{left} = {constant(self.intercept)} - {self.fall.formula(right)}"


def draw_sales(rng: Rng, brief: Brief, elasticity: Fraction) -> Records:
    """The base quantity is numerically near the base price, so that the slope is near the elasticity."""
    prices = draw_move(rng, brief.ranges["price"], 10, 28, brief.evenly((True, False)))
    by_midpoint = brief.evenly((True, False))
    level = (prices[0] + prices[1] - elasticity * (prices[1] - prices[0])) / 2 if by_midpoint else prices[0]
    before, after = response(round(level * near_one(rng)), prices, elasticity)
    records = Records(prices, (Fraction(before), Fraction(after)), are_revenues=False, by_midpoint=by_midpoint)
    require(records.slope.denominator > 10 and 100 % records.slope.denominator > 0, "a round slope would stand out")
    return records


def draw_revenues(rng: Rng, brief: Brief, elasticity: Fraction) -> Records:
    prices = draw_move(rng, brief.ranges["price"], 8, 20, brief.evenly((True, False)))
    before, after = response(rng.whole(brief.ranges["volume"]), prices, elasticity)
    return Records(prices, (prices[0] * before, prices[1] * after), are_revenues=True, by_midpoint=True)


def draw_curve(rng: Rng, brief: Brief, elasticity: Fraction) -> OnCurve:
    shape = brief.evenly(("straight", "inverse", "root", "log"))
    price = to_step(rng.fraction(brief.ranges["price"]), 5)
    if shape in ("straight", "inverse"):
        # Near one, so that the slope is near its inverse.
        line = Power(1 + sign(rng) * Fraction(rng.between(2, 12), 100), ONE)
        level = price - price / elasticity
        return OnCurve(round(level if shape == "inverse" else line.value(level)), line, shape == "inverse", price)
    quantity = price * near_one(rng)
    weight = -elasticity * quantity
    fall = Log(to_step(weight, 5)) if shape == "log" else Power(to_step(2 * weight / power(price, _HALF), 1), _HALF)
    return OnCurve(int(to_step(quantity + fall.value(price), 5)), fall, False, price)
