"""Round numbers and technologies for firms that hire labor and rent machines."""

from collections.abc import Iterable
from fractions import Fraction

from autosteer.element import Brief, Exact, Rng

from ..micro._forms import Pair
from ..micro._reals import settled, to_figures

_EXPONENTS = tuple(
    (Fraction(labor, 20), Fraction(capital, 20))
    for labor in range(6, 13)
    for capital in range(4, 9)
    if 12 <= labor + capital <= 16
)


def round_share(rng: Rng, value: Exact, low: int = 100, high: int = 100) -> Fraction:
    """Between two percentages of the value, to two figures."""
    return to_figures(Fraction(value * rng.between(low, high), 100), 2)


def like_the_key(wrong: Iterable[tuple[str, Fraction]], decimals: int | None = None) -> list[tuple[str, Fraction]]:
    """Rounds the distractors. Otherwise the key would be the one option that is off the even spacing."""
    return [(mistake, settled(value, decimals)) for mistake, value in wrong]


def decreasing_returns(rng: Rng) -> Pair:
    """The exponents of labor and of capital."""
    return rng.choice(_EXPONENTS)


def input_prices(rng: Rng, brief: Brief) -> Pair:
    return rng.fraction(brief.ranges["wage"]), rng.fraction(brief.ranges["rental"])
