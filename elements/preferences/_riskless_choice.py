"""Simulated choosers among bundles of goods or attributes, of each of which more is better."""

from collections.abc import Sequence
from fractions import Fraction

from ..lotteries import _agents as agents

Bundle = Sequence[int]
Weights = Sequence[Fraction]

LOSS_AVERSION = Fraction(str(agents.LOSS_AVERSION))


def leaning_weights(first: Bundle, second: Bundle, leaning: Fraction) -> list[Fraction]:
    """Tastes under which the first bundle's advantages are worth `leaning` times the second's.

    Each bundle must be ahead in something. A leaning of 1 gives exact indifference.
    """
    gaps = [one - other for one, other in zip(first, second, strict=True)]
    ahead, behind = sum(gap > 0 for gap in gaps), sum(gap < 0 for gap in gaps)
    return [leaning / (gap * ahead) if gap > 0 else Fraction(1, -gap * behind) if gap else Fraction(1) for gap in gaps]


def best_bundles(bundles: Sequence[Bundle], weights: Weights, reference: Bundle | None = None) -> tuple[int, ...]:
    """The positions of the bundles with the highest weighted sum.

    With a `reference`, each shortfall from it counts `LOSS_AVERSION` times, as in Tversky and Kahneman (1991),
    "Loss aversion in riskless choice".
    """
    felt: Sequence[Sequence[int | Fraction]] = bundles
    if reference is not None:
        changes = [[amount - base for amount, base in zip(bundle, reference, strict=True)] for bundle in bundles]
        felt = [[change * LOSS_AVERSION if change < 0 else change for change in row] for row in changes]
    values = [sum(weight * amount for weight, amount in zip(weights, row, strict=True)) for row in felt]
    best = max(values)
    return tuple(position for position, value in enumerate(values) if value == best)
