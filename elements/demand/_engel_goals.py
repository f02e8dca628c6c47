"""What a buyer is to end up buying, and what is known of the buyer's tastes."""

from dataclasses import dataclass
from fractions import Fraction

from autosteer.element import Brief, Rng, require

from ..micro._curves import Log, Power
from ..micro._forms import CobbDouglas, Pair, QuasiLinear, cost
from ..micro._reals import power

# The good, and which way it moves. A proportional guess is right in the last two, and too high as often as too low.
_KINK_CASES = (*[(1, -1)] * 3, (1, 1), (0, -1), (0, -1), (0, 0), (0, 0))


@dataclass(frozen=True)
class Amount:
    tastes: CobbDouglas
    target: int


@dataclass(frozen=True)
class Change:
    """By a percentage of what is bought at the present income."""

    utility: QuasiLinear
    income: int
    percent: int

    @property
    def factor(self) -> Fraction:
        return 1 + Fraction(self.percent, 100)


@dataclass(frozen=True)
class NeedsFirst:
    """The needs are bought first, and what is left is split in fixed shares."""

    needs: tuple[int, int]
    income: int
    bought: int
    target: int

    @property
    def factor(self) -> Fraction:
        return Fraction(self.target, self.bought)


Goal = Amount | Change | NeedsFirst


def _tidy(amount: Fraction) -> int:
    return round(amount) if amount < 50 else 5 * round(amount / 5)


def amount(rng: Rng, brief: Brief, prices: Pair) -> tuple[int, Goal]:
    """The exponents add up to nearly one, so that taking one for a share is not far off."""
    good, total = rng.below(2), 20 + rng.choice((-4, -3, -2, -1, 1, 2, 3, 4, 5))
    first = rng.between(total // 4, total - total // 4)
    require(2 * first != total, "an even split would be right")
    tastes = CobbDouglas((Fraction(first, 20), Fraction(total - first, 20)))
    return good, Amount(tastes, _tidy(tastes.demand(prices, rng.whole(brief.ranges["income"]))[good]))


def change(rng: Rng, brief: Brief, prices: Pair) -> tuple[int, Goal]:
    good, way = brief.evenly(_KINK_CASES)
    income, percent = rng.whole(brief.ranges["income"]), (way or rng.choice((-1, 1))) * rng.between(15, 45, 5)
    # The income at which the second good is first bought, as a percentage of the present one.
    kink = rng.between(20, 60) if good else rng.between(70, 92) if way else max(percent, 0) + rng.between(112, 140)
    sated = Fraction(income * kink, 100) / prices[0]
    slope = prices[0] / prices[1]
    root = Power(Fraction(round(2 * slope * power(sated, Fraction(1, 2)))), Fraction(1, 2))
    utility = QuasiLinear(root if rng.coin() else Log(Fraction(round(slope * sated))))
    return good, Change(utility, income, percent)


def needs_first(rng: Rng, brief: Brief, prices: Pair) -> tuple[int, Goal]:
    good, income = rng.below(2), rng.whole(brief.ranges["income"])
    shares = rng.shuffled((rng.between(7, 16), rng.between(25, 45)))
    first, second = (_tidy(income * share / (100 * price)) for share, price in zip(shares, prices, strict=True))
    needs = first, second
    bought = _tidy(needs[good] + (income - cost(prices, needs)) * rng.between(25, 75) / (100 * prices[good]))
    target = _tidy(Fraction(bought * (100 + brief.evenly((-1, 1)) * rng.between(15, 45)), 100))
    require(min(needs) > 1 and needs[good] < min(bought, target) and bought != target, "the amounts are too small")
    return good, NeedsFirst(needs, income, bought, target)
