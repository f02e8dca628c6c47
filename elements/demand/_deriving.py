"""What the elements that derive demand draw alike: two goods of like price, tastes for them, and a price change."""

import math
from collections.abc import Callable
from dataclasses import dataclass
from fractions import Fraction

from autosteer.element import Brief, Exact, Rng, crossed, require

from ..micro._forms import CobbDouglas, Leontief, Pair
from ..micro._reals import power, to_step

_WIDEST = 1.35
LARGEST_CHANGE = Fraction(37, 20)


@dataclass(frozen=True)
class PriceChange:
    good: int
    price: Fraction  # the new one

    def applied(self, prices: Pair) -> Pair:
        return (prices[0], self.price) if self.good else (self.price, prices[1])


def two_prices(rng: Rng, brief: Brief) -> Pair:
    first, second = rng.fraction(brief.ranges["price"]), rng.fraction(brief.ranges["price"])
    require(first != second, "the prices are equal")
    return first, second


def prices_before(rng: Rng, brief: Brief, good: int, rises: bool) -> Pair:
    """A price that will rise starts low, and one that will fall starts high, so that both ends suit the story."""
    prices = two_prices(rng, brief)
    start = prices[good] * (Fraction(4, 5) if rises else Fraction(5, 4))
    return PriceChange(good, to_step(start, brief.ranges["price"].step)).applied(prices)


def price_change(brief: Brief, prices: Pair, good: int, factor: Fraction) -> PriceChange:
    require(1 / LARGEST_CHANGE < factor < LARGEST_CHANGE, "the price moves too far")
    return PriceChange(good, to_step(prices[good] * factor, brief.ranges["price"].step))


def gap(first: Exact, second: Exact) -> float:
    """As a difference of logarithms."""
    return abs(math.log(first / second))


def require_steps(distance: float, steps: int) -> None:
    require(abs(distance / steps - 1) < 1 / 9, "the options' spacing would show where the key is")


def ladder(right: Fraction, wrong: Fraction, steps: int, furthest: int) -> dict[int, Fraction]:
    """Three values in even steps from the right one, `furthest` of them towards a wrong one that is `steps` away."""
    return {
        step: right * power(wrong / right, Fraction(step, steps)) for step in range(furthest - 3, furthest + 1) if step
    }


def cobb_douglas(rng: Rng) -> CobbDouglas:
    """The exponents' sum is as likely as its reciprocal. In coarser steps, a ratio of options would give it away."""
    total = round(100 * Fraction(rng.between(1040, 1200), 1000) ** rng.choice((1, -1)))
    smaller = rng.between(total // 4, total * 9 // 20)
    first, second = rng.shuffled((smaller, total - smaller))
    return CobbDouglas((Fraction(first, 100), Fraction(second, 100)))


def leontief(rng: Rng) -> Leontief:
    """Printed as min(x/4, y/5) or as min(4x, 5y)."""
    smaller, sign = rng.between(3, 7), rng.choice((1, -1))
    first, second = rng.shuffled((smaller, smaller + 1))
    return Leontief((Fraction(first) ** sign, Fraction(second) ** sign))


def require_close(first: Exact, second: Exact) -> None:
    """Rough size then doesn't tell them apart."""
    require(1 / _WIDEST < float(first) / float(second) < _WIDEST, "two amounts are far apart")


def close_grid(first: str, second: str, answer: Callable[[bool, bool], Fraction]) -> list[tuple[str, Fraction]]:
    """Two mistakes crossed, neither of which moves the answer far."""
    grid, right = crossed(first, second, answer, 2), answer(False, False)
    for _, wrong in grid[:2]:
        require_close(wrong, right)
    return grid
