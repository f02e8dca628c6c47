"""A job with set hours, drawn either a few hours from the worker's optimum or well away from it."""

from dataclasses import dataclass
from fractions import Fraction
from functools import cached_property
from typing import Literal

from autosteer.element import Brief, Exact, Rng, require

from ..micro._forms import ZERO, Ces, CobbDouglas, mrs
from ..micro._reals import power
from ._leisure import FreeChoice

Asked = Literal["rate", "gap", "gross_wage"]
_ASKED: dict[int, Asked] = {1: "rate", 2: "gap", 3: "gross_wage"}
_HALF = Fraction(1, 2)


@dataclass(frozen=True)
class Week:
    asked: Asked
    tastes: CobbDouglas | Ces | FreeChoice
    time: int
    hours: int
    wage: int
    income: int
    inflation: Fraction = ZERO  # how far prices are above those in which consumption is measured
    tax: Fraction = ZERO  # on all earnings

    @cached_property
    def form(self) -> CobbDouglas | Ces:
        return self.tastes.revealed(self.time) if isinstance(self.tastes, FreeChoice) else self.tastes

    @property
    def prices(self) -> Fraction:
        return 1 + self.inflation

    @cached_property
    def real_wage(self) -> Fraction:
        """After tax."""
        return self.wage * (1 - self.tax) / self.prices

    @property
    def consumption(self) -> Fraction:
        return self.real_wage * self.hours + self.income / self.prices

    def rate_at(self, leisure: int) -> Fraction:
        """The consumption that an hour of leisure is worth."""
        return 1 / mrs(self.form, (self.consumption, leisure))

    @property
    def rate(self) -> Fraction:
        return self.rate_at(self.time - self.hours)

    def answer(self, rate: Fraction) -> Fraction:
        """What follows from taking this as the marginal rate of substitution."""
        return self.real_wage - rate if self.asked == "gap" else rate / (1 - self.tax)

    @property
    def optimum(self) -> Fraction | None:
        """The hours at which the rate equals the real wage, for Cobb-Douglas tastes."""
        if isinstance(self.form, Ces):
            return None
        full_income = self.real_wage * self.time + self.income / self.prices
        return self.time - self.form.demand((1, self.real_wage), full_income)[1]


def _exact_optimum(rng: Rng, incomes: range, weights: tuple[int, int], time: int, wage: Exact) -> tuple[int, int]:
    """A round other income, and the whole number of hours that is exactly the best with it."""
    found = []
    for hours in range(time // 3, time * 4 // 7):
        scaled_income = wage.numerator * (weights[0] * (time - hours) - weights[1] * hours)
        fives, rest = divmod(scaled_income, 5 * weights[1] * wage.denominator)
        if not rest and 5 * fives in incomes:
            found.append((5 * fives, hours))
    require(bool(found), "no round income has a whole optimum")
    return rng.choice(found)


def drawn_week(rng: Rng, brief: Brief, is_near_optimum: bool) -> Week:
    time, wage, income = (rng.whole(brief.ranges[name]) for name in ("time", "wage", "income"))
    inflation = Fraction(rng.between(10, 40, 5), 100) if brief.level == 2 else ZERO
    tax = Fraction(rng.between(15, 30, 5), 100) if brief.level == 3 else ZERO
    take_home = wage * (1 - tax)

    # With about as much work as leisure, taking one for the other errs a little, in either direction.
    hours = (time + rng.choice((-1, 1)) * rng.between(3, 8)) // 2
    per_hour_off = (take_home * hours + income) / (time - hours)
    rate = take_home if is_near_optimum else take_home * rng.between(70, 140) / 100
    on_consumption = rng.between(6, 15)
    weights = on_consumption, round(on_consumption * rate / per_hour_off)
    require(abs(weights[0] - weights[1]) > 1, "the tastes hardly matter")
    tastes: CobbDouglas | Ces | FreeChoice = CobbDouglas((Fraction(weights[0], 20), Fraction(weights[1], 20)))

    if is_near_optimum:
        incomes = range(int(brief.ranges["income"].low), int(brief.ranges["income"].high) + 1)
        income, best = _exact_optimum(rng, incomes, weights, time, take_home)
        hours = best + rng.below(4) - rng.below(4)  # each takes a place of its own among four hours in a row
    elif brief.level == 2:
        first = rng.between(1, 3)
        second = round(first * rate / power(per_hour_off * (1 + inflation), _HALF))
        tastes = Ces((Fraction(first), Fraction(second)), _HALF)
    if brief.level == 3:
        old_wage = round(take_home * rng.between(80, 115) / 100)
        tastes = FreeChoice(old_wage, *_exact_optimum(rng, range(income // 2, income), weights, time, old_wage))
        require(old_wage != take_home and tastes.hours != hours, "too little has changed")
    return Week(_ASKED[brief.level], tastes, time, hours, wage, income, inflation, tax)
