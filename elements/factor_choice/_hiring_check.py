"""The second route for two inputs: marginal products by differences, and a search for where they meet the prices."""

import math
from collections.abc import Callable, Sequence
from typing import SupportsFloat

from ..micro._check import OfTwo, slope

Floats = tuple[float, float]
Numbers = Sequence[SupportsFloat]


def margins(function: OfTwo, labor: float, capital: float) -> Floats:
    return slope(lambda hours: function(hours, capital), labor), slope(lambda hours: function(labor, hours), capital)


def _where_both_are_one(ratios: Callable[[float, float], Floats]) -> Floats:
    """Searches in logarithms, which keeps the inputs positive."""
    from scipy.optimize import root

    found = root(lambda logs: list(map(math.log, ratios(*map(math.exp, logs)))), (5, 5))
    assert max(abs(found.fun)) < 1e-8
    return math.exp(found.x[0]), math.exp(found.x[1])


def most_profitable(output: OfTwo, price: SupportsFloat, input_prices: Numbers) -> Floats:
    """The technology must be smooth and strictly concave."""
    wage, rental = (float(each) / float(price) for each in input_prices)

    def worth_per_dollar(labor: float, capital: float) -> Floats:
        of_labor, of_capital = margins(output, labor, capital)
        return of_labor / wage, of_capital / rental

    return _where_both_are_one(worth_per_dollar)


def least_costly(output: OfTwo, input_prices: Numbers, target: SupportsFloat) -> Floats:
    """The isoquant must be smooth and convex, and never meet an axis."""
    wage, rental = map(float, input_prices)

    def ratios(labor: float, capital: float) -> Floats:
        of_labor, of_capital = margins(output, labor, capital)
        return output(labor, capital) / float(target), of_labor * rental / (of_capital * wage)

    return _where_both_are_one(ratios)
