"""Firms that take prices as given: their costs, and their best output and inputs."""

from dataclasses import dataclass
from fractions import Fraction

from autosteer.element import Exact, require

from ._curves import Power
from ._forms import ONE, ZERO, Amounts, CobbDouglas, Pair, scaled
from ._reals import power
from ._text import raised, summed


@dataclass(frozen=True)
class Cost:
    """`fixed` + `linear` q + `square` q^2 + `cube` q^3, where marginal cost rises in the end."""

    fixed: Fraction
    linear: Fraction
    square: Fraction
    cube: Fraction = ZERO

    def variable(self, output: Exact) -> Fraction:
        return ((self.cube * output + self.square) * output + self.linear) * output

    def total(self, output: Exact) -> Fraction:
        return self.fixed + self.variable(output)

    def marginal(self, output: Exact) -> Fraction:
        return (3 * self.cube * output + 2 * self.square) * output + self.linear

    @property
    def shut_down_price(self) -> Fraction:
        """The least average variable cost."""
        return self.linear - self.square**2 / (4 * self.cube) if self.square < 0 else self.linear

    def supply(self, price: Exact) -> Fraction:
        """The best output when the fixed cost is sunk."""
        require(price != self.shut_down_price, "the firm is indifferent to shutting down")
        if price < self.shut_down_price:
            return ZERO
        margin = price - self.linear
        if not self.cube:
            return margin / (2 * self.square)
        return (power(self.square**2 + 3 * self.cube * margin, Fraction(1, 2)) - self.square) / (3 * self.cube)

    def formula(self, name: str) -> str:
        return summed(
            (self.fixed, ""), (self.linear, name), (self.square, raised(name, 2)), (self.cube, raised(name, 3))
        )


def short_run(technology: CobbDouglas, second_input: Exact) -> Power:
    """Output from the first input, when the second is fixed."""
    return Power(technology.scale * power(second_input, technology.exponents[1]), technology.exponents[0])


def best_inputs(technology: CobbDouglas, price: Exact, input_prices: Amounts) -> Pair:
    """Those of most profit when both are free. The exponents must add up to less than one."""
    (first, second), degree = technology.exponents, sum(technology.exponents)
    per_unit = first * price / input_prices[0], second * price / input_prices[1]
    return scaled(per_unit, power(technology.value(per_unit), ONE / (1 - degree)))
