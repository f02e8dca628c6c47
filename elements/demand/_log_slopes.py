"""The second route to an elasticity: the slope of a curve on logarithmic axes, by differences."""

import math
from collections.abc import Sequence
from typing import SupportsFloat

from ..micro import _check


def log_slope(quantity: _check.OfOne, at: SupportsFloat) -> float:
    return _check.slope(lambda growth: math.log(quantity(float(at) * math.exp(growth))), 0)


def along_chord(quantities: Sequence[SupportsFloat], drivers: Sequence[SupportsFloat], at_middle: bool) -> float:
    """An elasticity between two points is that of the straight line through them, at its middle or at its start."""
    before, after = map(float, quantities)
    start, end = map(float, drivers)
    return log_slope(
        lambda driver: before + (after - before) * (driver - start) / (end - start),
        (start + end) / 2 if at_middle else start,
    )
