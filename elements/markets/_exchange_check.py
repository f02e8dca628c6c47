"""The second route to the contract curve."""

import math

from ..micro import _check
from ._exchange import Exchange


def tangency(economy: Exchange, amount: float) -> tuple[float, float]:
    """The first person's amount of the second good at which the two indifference curves touch, and their slope."""

    def rate(share: float, x: float, y: float) -> float:
        def utility(x: float, y: float) -> float:
            return math.pow(x, share) * math.pow(y, 1 - share)

        return _check.slope(lambda more: utility(more, y), x) / _check.slope(lambda more: utility(x, more), y)

    own, other = map(float, economy.shares)
    all_x, all_y = economy.totals
    held = _check.root(
        lambda y: rate(own, amount, y) - rate(other, all_x - amount, all_y - y), all_y * 0.001, all_y * 0.999
    )
    return held, rate(own, amount, held)
