"""A market with vertical or horizontal supply, before and after a shock."""

from dataclasses import dataclass
from fractions import Fraction

from autosteer.element import Brief, Rng

from ..micro._markets import Line
from ..micro._reals import to_step

# Between options at level 1, as a share of the answer for horizontal supply, if demand is inelastic and if it is
# elastic. Either is a tenth of the largest option, so the options do not show at which end that answer lies.
GAPS = Fraction(1, 7), Fraction(-1, 10)


@dataclass(frozen=True)
class Shock:
    is_fixed: bool  # supply is vertical, or else horizontal at the unit cost
    price: int  # at first
    quantity: int
    fall: int  # in the quantity demanded, for each dollar
    shift: int  # in the quantity demanded, at every price
    cost_change: Fraction  # for each unit

    @property
    def demand(self) -> Line:
        return Line.through(self.price, self.quantity, -self.fall)

    @property
    def after(self) -> tuple[Fraction, Fraction]:
        """The new price and quantity."""
        if self.is_fixed:
            return self.price + Fraction(self.shift, self.fall), Fraction(self.quantity)
        return self.price + self.cost_change, self.quantity + self.shift - self.fall * self.cost_change

    @property
    def revenue_change(self) -> Fraction:
        price, quantity = self.after
        return price * quantity - self.price * self.quantity


def two_figures(value: Fraction) -> int:
    return int(to_step(value, 10 ** max(0, len(str(int(value))) - 2)))


def draw_shock(rng: Rng, brief: Brief) -> Shock:
    """With no change in cost, horizontal supply needs only the shift times the price, so it is one case in four."""
    is_fixed = brief.evenly((True, True, True, False) if brief.level == 1 else (True, False))
    sign, is_elastic = brief.evenly((-1, 1)), brief.evenly((True, False))
    price, quantity = rng.whole(brief.ranges["price"]), rng.whole(brief.ranges["quantity"])
    if brief.level == 1:  # the two cases' answers are one, two or three rungs apart
        elasticity = 1 / (1 + brief.evenly((1, 2, 3)) * GAPS[is_elastic] * rng.between(90, 110) / 100)
        cost_change = Fraction(0)
    else:
        elasticity = Fraction(rng.between(60, 85), 100) ** (-1 if is_elastic else 1)
        cost_change = rng.choice((-1, 1)) * rng.fraction(brief.ranges["cost"])
    shift = sign * two_figures(Fraction(quantity * rng.between(50, 150), 1000))
    return Shock(is_fixed, price, quantity, two_figures(elasticity * quantity / price), shift, cost_change)
