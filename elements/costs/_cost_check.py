"""The second route to a total cost."""

from ..micro import _check
from ..micro._firms import Cost
from ._cost_curves import Workshop

_MOST_HOURS = 10**6


def spending(costs: Cost | Workshop) -> _check.OfOne:
    """All that is paid to produce an output. A workshop's hours are found by a root search."""
    if isinstance(costs, Cost):
        return _check.of_one(costs)
    produced = _check.of_two(costs.technology)

    def bills(output: float) -> float:
        hours = _check.root(lambda hours: produced(hours, costs.machines) - output, 0, _MOST_HOURS)
        return costs.machines * costs.rental + hours * costs.wage + output * costs.materials

    return bills
