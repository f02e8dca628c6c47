"""A market with vertical or horizontal supply, before and after a shock."""

from dataclasses import dataclass
from fractions import Fraction

from ..micro._markets import Line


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
