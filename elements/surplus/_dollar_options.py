"""Options in dollars to three figures, and the round figures that a story would give."""

from collections.abc import Iterable, Sequence
from fractions import Fraction

from autosteer.element import Exact, Rng, highest, require

from ..micro._reals import to_figures, to_step
from ..micro._rungs import Ladder

LADDER = Ladder("area_misjudged", spacing=(3, 15), decimals=4)
SLIP = {LADDER.slip: "Measures a base or a height wrongly."}


def percent_of(rng: Rng, whole: Exact, low: int, high: int, step: Exact) -> Fraction:
    """Between two percentages of the whole, as a positive multiple of the step."""
    return to_step(max(step, Fraction(whole * rng.between(low, high), 100)), step)


def rounded(wrong: Iterable[tuple[str, Exact]]) -> list[tuple[str, Fraction]]:
    """Round inputs give few exact keys, and those would be recognized. At three figures any option could be one."""
    options = [(mistake, to_figures(value, 3)) for mistake, value in wrong]
    require(all(value >= 150 for _, value in options), "an option might need cents")
    return options


def roundest(problem: object, options: Sequence[Exact]) -> list[Exact]:
    """Takes the option that ends in the most zeros."""
    return highest(options, lambda option: sum(option % 10**zeros == 0 for zeros in range(1, 5)))
