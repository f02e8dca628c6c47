"""The second route to taxes that change no choice: the firms' own problems, in floats."""

import math
from fractions import Fraction

from ..micro import _check
from ._tax_bases import Base, Firm, Industry, Menu, Plant


def _distorts(base: Base, fixed: int) -> bool:
    """Tries the tax on a firm that faces prices of one, and so uses one unit of each input when untaxed."""

    def bill(labor: float, adjustable: float) -> float:
        first, second = (adjustable, 1.0) if fixed else (1.0, adjustable)
        output = 4 * math.pow(labor * first * second, 1 / 4)
        bases = {"firm": 1, "past_output": 4, "profit": output - labor - first - second, "payroll": labor}
        return {**bases, "output": output, "revenue": output, "first_input": first, "second_input": second}[base]

    slopes = _check.slope(lambda labor: bill(labor, 1), 1), _check.slope(lambda amount: bill(1, amount), 1)
    return max(map(abs, slopes)) > 1e-6


def neutral_revenue(menu: Menu) -> Fraction:
    return Fraction(sum(revenue for base, revenue in menu.levies if not _distorts(base, menu.fixed)))


def _best(price: float, first_cost: float, rise: float, most: float) -> tuple[float, float]:
    """The output, and the revenue less the variable cost."""

    def profit(output: float) -> float:
        return price * output - first_cost * output - rise * output * output / 2

    output = _check.peak(profit, 0, most)
    return output, profit(output)


def profit_regained(plant: Plant) -> Fraction:
    costs = float(plant.supply.zero_price), float(1 / plant.supply.slope), plant.capacity
    output, taxed = _best(plant.price - plant.tax, *costs)
    return _check.measured(_best(plant.price, *costs)[1] - plant.tax * output - taxed, 0)


def largest_fee(industry: Industry) -> Fraction:
    def profit_if_open(firm: Firm) -> float:
        rise = (industry.price - firm.first_cost) / firm.output
        return _best(industry.price, firm.first_cost, rise, 2 * firm.output)[1] - firm.overhead - firm.loan

    books = [(profit_if_open(firm), -firm.loan) for firm in industry.firms]
    fee = _check.root(lambda fee: min(staying - fee - closing for staying, closing in books), 0, 1e8)
    return _check.measured(fee, 0)
