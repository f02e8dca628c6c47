"""Three ways to describe a price-taking firm that may shut down."""

from collections.abc import Sequence
from dataclasses import dataclass
from fractions import Fraction
from typing import NamedTuple

from autosteer.element import Brief, Rng, require, sig

from ..micro._firms import Cost
from ..micro._markets import Line
from ..micro._reals import to_figures, to_step


@dataclass(frozen=True)
class Offer:
    line: Line
    shut_down: Fraction  # the price below which nothing is supplied


@dataclass(frozen=True)
class Plant:
    opening: Fraction
    unit_cost: Fraction
    capacity: int


class Overtime(NamedTuple):
    """The same for every plant."""

    share: Fraction = Fraction(0)  # of capacity, at most
    premium: Fraction = Fraction(0)  # on each unit


Producer = Offer | Cost | Plant


class Plan(NamedTuple):
    """The best that a firm can do if it operates."""

    output: Fraction
    gain: Fraction  # over shutting down; for a bare supply curve, on each unit


def plan(firm: Producer, price: Fraction, overtime: Overtime) -> Plan:
    if isinstance(firm, Offer):
        return Plan(firm.line.quantity(price), price - firm.shut_down)
    if isinstance(firm, Cost):
        output = firm.supply(price)
        return Plan(output, price * output - firm.total(output))
    margin = price - firm.unit_cost
    extra = firm.capacity * overtime.share if margin > overtime.premium else Fraction(0)
    return Plan(firm.capacity + extra, margin * firm.capacity + (margin - overtime.premium) * extra - firm.opening)


def draw_producers(
    rng: Rng, brief: Brief, price: Fraction, idle: Sequence[bool]
) -> tuple[tuple[Producer, ...], Overtime]:
    """Every unit cost is below the price, so that it never shows which firms shut down."""
    step = Fraction(brief.ranges["price"].step)
    steps = int(price / step)
    overtime, premium = Fraction(rng.choice((10, 20, 25, 30)), 100), rng.between(steps // 8, steps // 5)
    margins: Sequence[int] = range(steps // 5, steps // 2 + 1)
    if brief.level == 3:  # wider ones would call for implausible opening costs
        margins = [each for each in range(steps // 8, steps // 4 + 1) if each != premium]

    def producer(is_idle: bool) -> Producer:
        margin, output = step * rng.choice(margins), rng.whole(brief.ranges["output"])
        # What the firm must earn over its variable costs, as a share of what it can earn.
        need = Fraction(rng.between(112, 140) if is_idle else rng.between(60, 88), 100)
        if brief.level == 1:
            shut_down = price + to_step(margin * (need - 1), step)
            require(shut_down != price, "the firm is indifferent to shutting down")
            return Offer(Line(price - margin, _coefficient(output / margin)), shut_down)
        if brief.level == 2:
            square = _coefficient(margin / (2 * output))
            return Cost(to_figures(need * margin**2 / (4 * square), 2), price - margin, square)
        earned = output * (margin + overtime * max(Fraction(0), margin - premium * step))
        return Plant(to_figures(need * earned, 2), price - margin, output)

    return tuple(map(producer, idle)), Overtime(overtime, premium * step) if brief.level == 3 else Overtime()


def _coefficient(value: Fraction) -> Fraction:
    """The nearest number that a textbook would print."""
    units, places = sig(value, 2)
    return min((10, 12, 15, 20, 25, 30, 40, 50, 60, 80), key=lambda each: abs(each - units)) / Fraction(10) ** places
