"""Two ways to describe a competitive market, each with its equilibrium price."""

from dataclasses import dataclass
from fractions import Fraction
from functools import cached_property

from ..micro._markets import Line, equilibrium
from ..micro._reals import power
from ..micro._text import raised, summed


@dataclass(frozen=True)
class Equation:
    """Gives the quantity from the price or, if it is inverse, the price from the quantity."""

    constant: int
    coefficient: Fraction
    degree: int
    is_inverse: bool

    def formula(self, price: str = "P", quantity: str = "Q") -> str:
        left, right = (price, quantity) if self.is_inverse else (quantity, price)
        return f"{left} = {summed((self.constant, ''), (self.coefficient, raised(right, self.degree)))}"


@dataclass(frozen=True)
class Equations:
    demand: Equation  # a line
    supply: Equation

    @property
    def aligned(self) -> Line:
        """Demand, solved for the variable that supply gives."""
        line = Line.through(0, self.demand.constant, self.demand.coefficient)
        if self.demand.is_inverse == self.supply.is_inverse:
            return line
        return Line(Fraction(self.demand.constant), 1 / line.slope)

    @cached_property
    def crossing(self) -> tuple[Fraction, Fraction]:
        """The variable that the supply equation takes, and the one that it gives."""
        line, rise = self.aligned, self.supply.coefficient
        gap = line.quantity(0) - self.supply.constant
        if self.supply.degree == 1:
            taken = gap / (rise - line.slope)
        else:
            taken = (line.slope + power(line.slope**2 + 4 * rise * gap, Fraction(1, 2))) / (2 * rise)
        return taken, line.quantity(taken)

    @property
    def price(self) -> Fraction:
        return self.crossing[self.supply.is_inverse]


@dataclass(frozen=True)
class Traders:
    """Identical firms, and two points on a straight demand curve."""

    firms: int
    capacity: int  # of each
    costs: tuple[int, int]  # marginal cost rises linearly from the first, at no output, to the second, at capacity
    quoted: tuple[int, int]
    demanded: tuple[int, int]  # at the quoted prices

    @property
    def lines(self) -> tuple[Line, Line]:
        """Demand, and supply below capacity."""
        fall = Fraction(self.demanded[1] - self.demanded[0], self.quoted[1] - self.quoted[0])
        rise = Fraction(self.firms * self.capacity, self.costs[1] - self.costs[0])
        return Line.through(self.quoted[0], self.demanded[0], fall), Line(Fraction(self.costs[0]), rise)

    @cached_property
    def candidates(self) -> tuple[Fraction, Fraction]:
        """The price if capacity were no limit, and the price at which buyers take the whole capacity."""
        demand, supply = self.lines
        return equilibrium(demand, supply).paid, demand.price(self.firms * self.capacity)

    @property
    def price(self) -> Fraction:
        return max(self.candidates)
