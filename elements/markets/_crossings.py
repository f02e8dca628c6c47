"""Two ways to describe a competitive market, each with its equilibrium price."""

from dataclasses import dataclass
from fractions import Fraction
from functools import cached_property

from autosteer.element import Brief, Rng, require

from ..micro._markets import Line, equilibrium
from ..micro._reals import power, to_step
from ..micro._text import raised, summed

_FALLS = tuple(map(Fraction, ("0.4", "0.5", "0.6", "0.75", "0.8", "1.2", "1.25", "1.5", "2", "2.5")))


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
    """Firms with the same costs, of which some have a capacity, and two points on a straight demand curve."""

    firms: int
    limited: int  # how many of them have the capacity
    capacity: int  # of each
    cost: int  # marginal, at no output
    rise: Fraction  # in marginal cost, for each 100 units
    quoted: tuple[int, int]
    demanded: tuple[int, int]  # at the quoted prices

    @property
    def kink(self) -> Fraction:
        """Marginal cost at capacity."""
        return self.cost + self.rise * self.capacity / 100

    @property
    def lines(self) -> tuple[Line, Line, Line]:
        """Demand, and supply below and above the kink."""
        fall = Fraction(self.demanded[1] - self.demanded[0], self.quoted[1] - self.quoted[0])
        return (
            Line.through(self.quoted[0], self.demanded[0], fall),
            Line(Fraction(self.cost), self.firms * 100 / self.rise),
            Line.through(self.kink, self.firms * self.capacity, (self.firms - self.limited) * 100 / self.rise),
        )

    @cached_property
    def candidates(self) -> tuple[Fraction, Fraction]:
        """The price if capacity were no limit, and the price with the limited firms at capacity."""
        demand, below, above = self.lines
        return equilibrium(demand, below).paid, equilibrium(demand, above).paid

    @property
    def price(self) -> Fraction:
        return max(self.candidates)


def draw_equations(rng: Rng, brief: Brief) -> Equations:
    """The price and the quantity are of like size, so that either equation makes sense either way round."""
    inverse = brief.evenly((False, True)), brief.evenly((False, True))
    size, fall, rise = rng.whole(brief.ranges["price"]), rng.choice(_FALLS), Fraction(rng.between(3, 8), 10)
    if brief.level == 2:
        rise = to_step(rise / size, Fraction(1, 500))
    lifts = [Fraction(100 + rng.choice((-1, 1)) * rng.between(8, 25), 100) for _ in range(2)]
    start = round(size * lifts[1] - rise * size**brief.level)
    require(start >= 3, "supply starts too low")
    demand = Equation(round(size * (lifts[0] + fall)), -fall, 1, inverse[0])
    return Equations(demand, Equation(start, rise, brief.level, inverse[1]))


def draw_traders(rng: Rng, brief: Brief) -> Traders:
    """Capacity is slack in a quarter, and narrowly, so that a rough estimate cannot tell."""
    binds = brief.evenly(range(4)) > 0
    firms, capacity, size = (rng.whole(brief.ranges[name]) for name in ("firms", "capacity", "price"))
    limited, cost = firms * rng.between(50, 70) // 100, size * rng.between(40, 60) // 100
    output = Fraction(capacity * (rng.between(150, 210) if binds else rng.between(92, 98)), 100)
    rise = to_step((size - cost) * 100 / output, Fraction(1, 20))
    price, sold = cost + rise * output / 100, limited * min(output, Fraction(capacity)) + (firms - limited) * output
    elasticity, low = Fraction(rng.between(5, 12), 10), 5 * (size * rng.between(55, 120) // 500)
    quoted = low, low + 5 * rng.between(2, 2 + size // 25)
    more, less = (int(to_step(sold * (1 + elasticity * (1 - p / price)), 500)) for p in quoted)
    require(more > less > 0, "demand does not slope down")
    traders = Traders(firms, limited, capacity, cost, rise, quoted, (more, less))
    require((traders.price > traders.kink) == binds, "rounding moved the price across the kink")
    return traders
