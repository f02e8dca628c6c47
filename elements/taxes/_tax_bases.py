"""Taxes on firms that take prices as given, and what those firms can and cannot adjust."""

from dataclasses import dataclass
from fractions import Fraction
from typing import Literal, NamedTuple, get_args

from autosteer.element import Brief, Exact, Rng, apart, require

from .._draws import by_chance
from ..micro._markets import Line
from ..micro._reals import to_step

Base = Literal["firm", "profit", "past_output", "output", "revenue", "payroll", "first_input", "second_input"]
_LOT = 50  # capacities are multiples of it


class Levy(NamedTuple):
    base: Base
    revenue: int


@dataclass(frozen=True)
class Menu:
    levies: tuple[Levy, ...]
    fixed: int  # which of the two inputs besides labor

    def is_neutral(self, base: Base) -> bool:
        return base in ("firm", "profit", "past_output", ("first_input", "second_input")[self.fixed])

    @property
    def answer(self) -> int:
        return sum(revenue for base, revenue in self.levies if self.is_neutral(base))


@dataclass(frozen=True)
class Plant:
    price: int
    tax: int  # on each unit
    supply: Line  # its inverse is the marginal cost
    capacity: int

    def loss(self, capacity: Exact) -> Fraction:
        taxed, free = (min(capacity, self.supply.quantity(self.price - tax)) for tax in (self.tax, 0))
        return (free - taxed) * (self.price - self.supply.price(Fraction(free + taxed, 2)))

    @property
    def answer(self) -> Fraction:
        return self.loss(self.capacity)

    @property
    def halfway_capacities(self) -> range:
        """Those that bind only without the tax, and save a clear part of the loss."""
        taxed, gap = self.supply.quantity(self.price - self.tax), self.tax * self.supply.slope
        return range((taxed // _LOT + 1) * _LOT, int(taxed + gap * 3 / 4), _LOT)


class Firm(NamedTuple):
    output: int
    first_cost: int  # marginal cost rises from it in a straight line
    overhead: int  # saved by closing
    loan: int  # owed either way


@dataclass(frozen=True)
class Industry:
    price: int
    firms: tuple[Firm, ...]

    @property
    def gains(self) -> list[Fraction]:
        """From staying open."""
        return [Fraction((self.price - firm.first_cost) * firm.output, 2) - firm.overhead for firm in self.firms]

    @property
    def answer(self) -> Fraction:
        return min(self.gains)


def draw_menu(rng: Rng, brief: Brief) -> Menu:
    """One tax is neutral, one is not, and each of the other three is as likely to be either."""
    blank, bases = Menu((), rng.below(2)), rng.shuffled(get_args(Base))
    neutral = 1 + sum(brief.evenly((0, 1)) for _ in range(3))
    chosen = [base for base in bases if blank.is_neutral(base)][:neutral]
    chosen += [base for base in bases if not blank.is_neutral(base)][: 5 - neutral]
    return Menu(tuple(Levy(base, rng.whole(brief.ranges["revenue"])) for base in rng.shuffled(chosen)), blank.fixed)


def _first_cost(rng: Rng, price: int) -> int:
    return int(to_step(Fraction(price * rng.between(40, 65), 100), 5))


def draw_plant(rng: Rng, brief: Brief) -> Plant:
    price, tax = rng.whole(brief.ranges["price"]), rng.whole(brief.ranges["tax"])
    supply = Line(Fraction(_first_cost(rng, price)), Fraction(rng.choice((40, 50, 80, 100))))
    halfway = Plant(price, tax, supply, 0).halfway_capacities
    margin = rng.between(1, len(halfway)) * _LOT
    tight, slack = halfway[0] - _LOT - margin, int(to_step(supply.quantity(price), _LOT)) + margin
    return Plant(price, tax, supply, brief.evenly((tight, rng.choice(halfway), rng.choice(halfway), slack)))


def draw_industry(rng: Rng, brief: Brief) -> Industry:
    price, firms = rng.whole(brief.ranges["price"]), []
    for output in rng.sample(range(3000, 6001, 200), 3):
        first_cost = _first_cost(rng, price)
        percent = (price - first_cost) * output // 200  # of the revenue less the variable cost
        overhead, loan = (round(percent * rng.between(*shares), -3) for shares in ((25, 65), (3, 9)))
        firms.append(Firm(output, first_cost, overhead, loan))
    industry = Industry(price, tuple(firms))
    gains = industry.gains
    require(apart(gains), "two firms would close at nearly the same fee")
    require((gains[firms.index(min(firms))] == min(gains)) == by_chance(brief, 8), "size shows who closes first")
    return industry
