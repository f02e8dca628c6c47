"""Shares a stream's positions among its elements."""

from collections.abc import Mapping, Sequence
from fractions import Fraction
from math import inf, lcm
from numbers import Real
from typing import Any

from autosteer.engine.errors import AutosteerError


def read_weights(given: Mapping[str, Any]) -> dict[str, Fraction]:
    """As the decimals that they print as, so that 0.3 to 0.1 is exactly 3 to 1."""
    if not given:
        raise AutosteerError("the weights name no element")
    for name, weight in given.items():
        if isinstance(weight, bool) or not isinstance(weight, Real) or weight < 0 or not weight < inf:
            raise AutosteerError(f"the weight of {name} must be a finite number of at least 0")
    return {str(name): Fraction(weight if isinstance(weight, int) else str(weight)) for name, weight in given.items()}


def whole_weights(weights: Sequence[Fraction]) -> list[int]:
    scale = lcm(*(weight.denominator for weight in weights))
    return [int(weight * scale) for weight in weights]


def turn_at(position: int, weights: Sequence[int]) -> tuple[int, int]:
    """Whose turn a position is, and how many turns they have had before.

    The first takes its share of the positions, evenly spaced. The second takes its share of those left, and so on.
    With equal weights, that is each in turn.
    """
    left = sum(weights)
    for index, weight in enumerate(weights[:-1]):
        before = -(-position * weight // left)
        if before * left < (position + 1) * weight:
            return index, before
        position, left = position - before, left - weight
    return len(weights) - 1, position
