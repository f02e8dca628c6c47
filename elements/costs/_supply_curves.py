"""What a price taker's supply can be read from. Each gives a quantity at a price, and its slope in the price."""

from dataclasses import dataclass, replace
from fractions import Fraction

from autosteer.element import Brief, Rng, require

from ..micro._curves import Power
from ..micro._firms import Cost
from ..micro._markets import Line
from ..micro._reals import power, to_figures, to_step
from ._cost_curves import cubic, part_of


@dataclass(frozen=True)
class Bowed:
    """The quantity is a power of the price, less a constant."""

    curve: Power
    less: int


@dataclass(frozen=True)
class Consignment:
    """Marginal cost is a straight line through two points, and a share of revenue goes in commission."""

    outputs: tuple[int, int]
    marginal_costs: tuple[int, int]
    commission: Fraction

    @property
    def line(self) -> Line:
        """Supply at the price that the seller keeps."""
        slope = Fraction(self.outputs[1] - self.outputs[0], self.marginal_costs[1] - self.marginal_costs[0])
        return Line.through(self.marginal_costs[0], self.outputs[0], slope)


Supply = Line | Bowed | Cost | Consignment


def quantity_and_slope(supply: Supply, price: int) -> tuple[Fraction, Fraction]:
    match supply:
        case Line():
            return supply.quantity(price), supply.slope
        case Bowed():
            return supply.curve.value(price) - supply.less, supply.curve.slope(price)
        case Cost():
            quantity = supply.supply(price)
            return quantity, 1 / (2 * supply.square + 6 * supply.cube * quantity)
        case Consignment():
            line, kept = supply.line, 1 - supply.commission
            return line.quantity(kept * price), kept * line.slope


def draw_supply(rng: Rng, brief: Brief, price: int) -> Supply:
    """The quantity is a number close to the price, so that the slope is a near miss, on either side."""
    quantity = part_of(rng, price, *brief.evenly(((93, 98), (102, 107))))
    if brief.level == 2:
        cost = cubic(0, part_of(rng, price, 8, 32), part_of(rng, quantity, 69, 80))
        linear = Fraction(round(cost.linear + price - cost.marginal(quantity)))
        return replace(cost, fixed=to_figures(part_of(rng, price * quantity, 3, 12), 2), linear=linear)
    start = part_of(rng, price, 8, 62)
    if brief.level == 3:
        commission = Fraction(rng.choice((4, 5, 6, 8, 10, 12, 15)), 100)
        rise = (price * (1 - commission) - start) / quantity
        low, high = (int(to_step(part_of(rng, quantity, *span), 10)) for span in ((35, 70), (115, 160)))
        consignment = Consignment((low, high), (round(start + rise * low), round(start + rise * high)), commission)
        require(consignment.line.zero_price > 0, "marginal cost is negative at first")
        return consignment
    if brief.evenly((True, False)):
        return Line(Fraction(round(start)), 1 / to_figures((price - start) / quantity, 2))
    exponent = Fraction(rng.choice((40, 50, 60, 75, 80)), 100)
    curve = Power(to_figures(quantity / (power(price, exponent) - power(round(start), exponent)), 2), exponent)
    return Bowed(curve, int(to_figures(curve.value(price) - quantity, 2)))
