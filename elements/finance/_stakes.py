"""A venture's payoff, and an investor's aversion to its variance."""

from dataclasses import dataclass
from fractions import Fraction
from functools import cached_property

from autosteer.element import Brief, Rng, require

from ..micro._forms import Pair
from ..micro._reals import power, to_step

_HALF, _TENTH, _TWENTIETH, _HUNDREDTH = (Fraction(1, parts) for parts in (2, 10, 20, 100))


@dataclass(frozen=True)
class Moments:
    mean: Fraction
    risk: Fraction
    is_variance: bool  # or else the risk is a standard deviation

    @property
    def variance(self) -> Fraction:
        return self.risk if self.is_variance else self.risk**2


@dataclass(frozen=True)
class Scenarios:
    chances: tuple[Fraction, ...]
    amounts: tuple[Fraction, ...]  # from worst to best

    @cached_property
    def mean(self) -> Fraction:
        return Fraction(sum(p * amount for p, amount in zip(self.chances, self.amounts, strict=True)))

    @cached_property
    def variance(self) -> Fraction:
        return sum(p * amount**2 for p, amount in zip(self.chances, self.amounts, strict=True)) - self.mean**2


@dataclass(frozen=True)
class CoinToss:
    """The most that someone would pay to avoid an even chance of gaining or losing the swing."""

    swing: Fraction
    premium: Fraction


def _scenarios(rng: Rng, mean: Fraction, deviation: Fraction) -> Scenarios:
    bad, good = rng.integers(3, 7, 2)
    down, up = rng.integers(7, 13, 2)
    drift = Fraction(good * up - bad * down, 20)
    scale = deviation / power(Fraction(bad * down**2 + good * up**2, 20) - drift**2, _HALF)
    middle = to_step(mean - drift * scale, _TENTH)
    amounts = middle - to_step(down * scale, _TENTH), middle, middle + to_step(up * scale, _TENTH)
    return Scenarios((bad * _TWENTIETH, (20 - bad - good) * _TWENTIETH, good * _TWENTIETH), amounts)


def draw_payoff(rng: Rng, brief: Brief, safe: Fraction, prices_of_risk: Pair) -> Moments | Scenarios:
    """The variance is as often above the standard deviation as below it."""
    deviation = Fraction(rng.between(107, 130), 100) ** brief.evenly((-1, 1))
    low, high = prices_of_risk
    mean = safe + deviation * (low + (high - low) * rng.below(101) / 100)
    if brief.level == 3:
        return _scenarios(rng, mean, deviation)
    is_variance = brief.evenly((True, False))
    return Moments(to_step(mean, _TWENTIETH), to_step(deviation ** (1 + is_variance), _HUNDREDTH), is_variance)


def draw_tastes(rng: Rng, level: int, excess_per_variance: Fraction, shares: Pair) -> Fraction | CoinToss | None:
    """The wanted share is even on a logarithmic scale, since each mistake multiplies it."""
    if level == 1:
        return None
    low, high = shares
    weight = excess_per_variance / (2 * low * power(high / low, Fraction(rng.below(101), 100)))
    require(weight > _TENTH, "risk hardly matters")
    if level == 2:
        return to_step(weight, _TWENTIETH)
    swing = rng.choice((4, 5, 6, 8)) * _TWENTIETH
    return CoinToss(swing, to_step(weight * swing**2, Fraction(1, 1000)))
