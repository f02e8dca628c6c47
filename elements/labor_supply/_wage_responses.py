"""Evidence of how hours respond to the wage: two observations, a fitted curve, or two pay stubs."""

from dataclasses import dataclass
from fractions import Fraction

from autosteer.element import Brief, Rng

from ..micro._elasticity import Move, elasticity_from_start, midpoint_elasticity, point_elasticity
from ..micro._forms import Pair
from ..micro._reals import to_step
from ..micro._text import raised, summed

_HALF = Fraction(1, 2)


def arc(quantities: Move, wages: Move, by_midpoint: bool) -> Fraction:
    return (midpoint_elasticity if by_midpoint else elasticity_from_start)(quantities, wages)


@dataclass(frozen=True)
class TwoWages:
    wages: Pair
    hours: Pair
    by_midpoint: bool

    @property
    def elasticity(self) -> Fraction:
        return arc(self.hours, self.wages, self.by_midpoint)


@dataclass(frozen=True)
class FittedCurve:
    """A quadratic in the wage, for either hours or earnings."""

    coefficients: tuple[Fraction, Fraction, Fraction]  # the constant first
    is_earnings: bool
    wage: int

    @property
    def value(self) -> Fraction:
        return self.coefficients[0] + (self.coefficients[1] + self.coefficients[2] * self.wage) * self.wage

    @property
    def slope(self) -> Fraction:
        return self.coefficients[1] + 2 * self.coefficients[2] * self.wage

    @property
    def elasticity(self) -> Fraction:
        """Of hours. Earnings are the wage times hours, so theirs is greater by one."""
        return point_elasticity(self.slope, self.value, self.wage) - int(self.is_earnings)

    @property
    def formula(self) -> str:
        constant, linear, square = self.coefficients
        return summed((linear, "w"), (square, raised("w", 2)), (constant, ""))


@dataclass(frozen=True)
class PayStubs:
    rates: Pair  # per hour, before the deduction
    gross: Pair
    deductions: Pair  # as shares of gross pay
    by_midpoint: bool

    @property
    def hours(self) -> Pair:
        return self.gross[0] / self.rates[0], self.gross[1] / self.rates[1]

    @property
    def wages(self) -> Pair:
        """After the deduction."""
        return self.rates[0] * (1 - self.deductions[0]), self.rates[1] * (1 - self.deductions[1])

    @property
    def elasticity(self) -> Fraction:
        return arc(self.hours, self.wages, self.by_midpoint)


Evidence = TwoWages | FittedCurve | PayStubs


def _typical_elasticity(rng: Rng, bends_back: bool) -> Fraction:
    return Fraction(-rng.between(20, 50) if bends_back else rng.between(25, 80), 100)


def _hours(rng: Rng, brief: Brief, wages: Pair, elasticity: Fraction) -> Pair:
    before = rng.fraction(brief.ranges["hours"])
    return before, to_step(before * (1 + elasticity * (wages[1] / wages[0] - 1)), _HALF)


def two_wages(rng: Rng, brief: Brief, bends_back: bool) -> TwoWages:
    by_midpoint, rises = brief.evenly((True, False)), brief.evenly((True, False))
    low = rng.fraction(brief.ranges["wage"])
    high = to_step(low * rng.between(115, 128) / 100, _HALF)
    wages = (low, high) if rises else (high, low)
    return TwoWages(wages, _hours(rng, brief, wages, _typical_elasticity(rng, bends_back)), by_midpoint)


def fitted_curve(rng: Rng, brief: Brief, bends_back: bool) -> FittedCurve:
    """Either kind of curve has hours that rise with the wage at first, and later fall."""
    is_earnings = brief.evenly((True, True, False))
    wage, hours = round(rng.fraction(brief.ranges["wage"])), rng.fraction(brief.ranges["hours"])
    size = Fraction(rng.between(15, 55), 100)
    if is_earnings:
        # The two ranges are one apart, so an option that is off by one is as plausible as the key.
        elasticity = -size if bends_back else 1 - size
        bend = to_step(
            hours * ((size if bends_back else 0) + Fraction(rng.between(15, 40), 100)) / wage, Fraction(1, 20)
        )
        linear = to_step((1 + elasticity) * hours + 2 * bend * wage, 1)
        constant = to_step((hours - linear + bend * wage) * wage, 10)
    else:
        bend = to_step(hours * rng.between(60, 100) / 100 / wage**2, Fraction(1, 200))
        linear = to_step((-size if bends_back else size) * hours / wage + 2 * bend * wage, Fraction(1, 10))
        constant = to_step(hours - (linear - bend * wage) * wage, 1)
    return FittedCurve((constant, linear, -bend), is_earnings, wage)


def pay_stubs(rng: Rng, brief: Brief, bends_back: bool) -> PayStubs:
    """A small change in the hourly rate comes with a large change in the deduction, each either way.

    Taking gross pay for hours then errs only a little, and upward as often as downward.
    """
    by_midpoint, rises = brief.evenly((True, False)), brief.evenly((True, False))
    rate = rng.fraction(brief.ranges["wage"])
    rates = rate, rate + rng.choice((-1, 1)) * max(_HALF, to_step(rate * rng.between(15, 35) / 1000, _HALF))
    low = rng.between(10, 18)
    # The take-home wage's change comes first, or its size would show whether the rate moved with it or against it.
    better, worse = rates[::-1] if rises else rates
    high = round(100 - (100 - low) * better / worse * 100 / rng.between(115, 126))
    first, second = (Fraction(each, 100) for each in ((high, low) if rises else (low, high)))
    wages = rates[0] * (1 - first), rates[1] * (1 - second)
    # The key and that mistake lie on either side of a typical value, so neither is the more plausible.
    error = (rates[1] / rates[0] - 1) / (wages[1] / wages[0] - 1)
    hours = _hours(rng, brief, wages, _typical_elasticity(rng, bends_back) - error / 2)
    return PayStubs(rates, (rates[0] * hours[0], rates[1] * hours[1]), (first, second), by_midpoint)
