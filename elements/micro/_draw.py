"""Forms with the small, round parameters that a textbook would give them."""

from fractions import Fraction

from autosteer.element import Rng

from ._forms import Ces, CobbDouglas, Pair

CURVATURES = tuple(map(Fraction, ("-2", "-1", "-1/2", "1/4", "1/3", "1/2")))


def unlike(rng: Rng, low: int, high: int, step: Fraction = Fraction(1)) -> Pair:
    """Two different multiples of the step."""
    first, second = rng.sample(range(low, high + 1), 2)
    return first * step, second * step


def cobb_douglas(rng: Rng) -> CobbDouglas:
    """The exponents seldom add up to one."""
    return CobbDouglas(unlike(rng, 4, 16, Fraction(1, 20)))


def ces(rng: Rng) -> Ces:
    return Ces(unlike(rng, 2, 9), rng.choice(CURVATURES))
