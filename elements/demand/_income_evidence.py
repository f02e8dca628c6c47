"""What can be known of how purchases respond to income, at constant prices.

The quantity is then proportional to the budget share times income. `elasticity` takes the power of income in that
product, so that 0 gives the elasticity of the share itself.
"""

from dataclasses import dataclass, replace
from fractions import Fraction

from autosteer.element import Brief, Rng

from ..micro._elasticity import change_from_start, elasticity_from_start, midpoint_elasticity, point_elasticity
from ..micro._forms import Pair
from ..micro._reals import to_step
from ._responses import draw_move, response

_BASIS_POINT = Fraction(1, 10_000)


@dataclass(frozen=True)
class Purchases:
    incomes: Pair
    quantities: tuple[int, int]

    def elasticity(self) -> Fraction:
        return midpoint_elasticity(self.quantities, self.incomes)


@dataclass(frozen=True)
class Shares:
    incomes: Pair
    shares: Pair

    def elasticity(self, power: int = 1) -> Fraction:
        amounts = [share * income**power for share, income in zip(self.shares, self.incomes, strict=True)]
        return elasticity_from_start(amounts, self.incomes)

    def nudged(self, steps: int) -> "Shares":
        return replace(self, shares=(self.shares[0], self.shares[1] + steps * _BASIS_POINT))


@dataclass(frozen=True)
class ShareLine:
    """The share is `known_share` at `known_income`, and moves by `drift` for each further `stride` of income."""

    known_income: Fraction
    known_share: Fraction
    drift: Fraction
    stride: int
    income: Fraction

    @property
    def share(self) -> Fraction:
        return self.known_share + self.drift * (self.income - self.known_income) / self.stride

    def elasticity(self, power: int = 1) -> Fraction:
        return power + point_elasticity(self.drift / self.stride, self.share, self.income)

    def nudged(self, steps: int) -> "ShareLine":
        return replace(self, drift=self.drift + steps * _BASIS_POINT)


def draw_purchases(rng: Rng, brief: Brief, base: Fraction, is_upper: bool) -> Purchases:
    incomes = draw_move(rng, brief.ranges["income"], 12, 32, brief.evenly((True, False)))
    return Purchases(incomes, response(rng.whole(brief.ranges["quantity"]), incomes, base + is_upper))


def draw_shares(rng: Rng, brief: Brief, base: Fraction, is_upper: bool) -> Shares:
    """`base` is the elasticity of the share if `is_upper`, and otherwise of the quantity."""
    incomes = draw_move(rng, brief.ranges["income"], 10, 22, brief.evenly((True, False)))
    share, growth = rng.fraction(brief.ranges["share"]) / 100, change_from_start(incomes)
    later = share * (1 + base * growth) / (1 if is_upper else 1 + growth)
    return Shares(incomes, (share, to_step(later, _BASIS_POINT)))


def draw_line(rng: Rng, brief: Brief, base: Fraction, is_upper: bool) -> ShareLine:
    known, income = draw_move(rng, brief.ranges["income"], 8, 25, brief.evenly((True, False)))
    share, stride = rng.fraction(brief.ranges["share"]) / 100, rng.whole(brief.ranges["stride"])
    drift = to_step((base + is_upper - 1) * share * stride / income, _BASIS_POINT)
    return ShareLine(
        known, to_step(share + drift * (known - income) / stride, 10 * _BASIS_POINT), drift, stride, income
    )
