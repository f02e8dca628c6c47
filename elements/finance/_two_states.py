"""An income that may suffer one loss, and a market that moves dollars between the two states."""

from dataclasses import dataclass, replace
from fractions import Fraction
from typing import Literal

from autosteer.element import Brief, Rng

from ..micro._reals import power

POINT = Fraction(1, 100)
_SQUARE_ROOT = Fraction(1, 2)  # as a relative risk aversion
_AVERSIONS = {1: (1,), 2: (1, 2, 3), 3: (1, 2, 3, 4, 5)}
Asked = Literal["good", "bad", "cover", "share"]


@dataclass(frozen=True)
class Exposure:
    income: int  # in the good state
    loss: int
    chance: Fraction  # of the loss
    price: Fraction  # paid in both states, for a dollar in the bad one
    aversion: Fraction  # relative, and constant
    asked: Asked  # consumption in a state, or insurance in dollars or as a share of the loss

    @property
    def has_claims(self) -> bool:
        return self.asked in ("good", "bad")

    @property
    def relative_odds(self) -> Fraction:
        """The best plan's marginal utility in the good state, over that in the bad."""
        return self.chance * (1 - self.price) / ((1 - self.chance) * self.price)

    @property
    def ratio(self) -> Fraction:
        """The best plan's consumption in the bad state, over that in the good."""
        return power(self.relative_odds, 1 / self.aversion)

    @property
    def wanted(self) -> Fraction:
        """The best cover, if there were no limits."""
        ratio = self.ratio
        return (ratio * self.income - self.income + self.loss) / (1 - self.price + self.price * ratio)

    def _asked_at(self, cover: Fraction) -> Fraction:
        if self.has_claims:
            return self.income - self.price * cover + (cover - self.loss if self.asked == "bad" else 0)
        allowed = min(max(cover, Fraction(0)), Fraction(self.loss))
        return allowed / self.loss if self.asked == "share" else allowed

    @property
    def answer(self) -> Fraction:
        return self._asked_at(self.wanted)

    @property
    def at_fair_price(self) -> Fraction:
        return self._asked_at(Fraction(self.loss))

    def on_wrong_budget(self, premiums: int) -> Fraction:
        """With expected income to spend on claims, or with so many premiums to pay after a loss."""
        if self.has_claims:
            return self.answer * (self.income - self.chance * self.loss) / (self.income - self.price * self.loss)
        kept = 1 - premiums * self.price
        ratio = power(self.relative_odds * kept / (1 - self.price), 1 / self.aversion)
        return self._asked_at((ratio * self.income - self.income + self.loss) / (kept + self.price * ratio))

    @property
    def precision(self) -> Fraction:
        return Fraction(1, 1000) if self.asked == "share" else Fraction(100)

    def shown(self, value: Fraction) -> Fraction:
        return round(value / self.precision) * self.precision


def row_steps(problem: Exposure) -> list[Fraction]:
    """The steps that lead from the price to the probability in at most three. A price in half cents has none."""
    sizes = (2,) if problem.aversion == _SQUARE_ROOT else (-2, -1, 1, 2) if problem.has_claims else (1, 2)
    return [size * POINT for size in sizes if (problem.price - problem.chance) / (size * POINT) in range(4)]


def misread(problem: Exposure) -> Exposure:
    """The other of a pair of probabilities, which lie 2.5 and 3.5 points from the price, or else 4.5 and 5.5."""
    gap = (problem.price - problem.chance) / POINT
    return replace(problem, chance=problem.chance + (POINT if gap // 1 % 2 else -POINT))


def draw_exposure(rng: Rng, brief: Brief) -> Exposure:
    """Most problems have a place in a row of four, which starts at a fair price. The others suit a grid."""
    place, sign = brief.evenly((0, 1, 2, 3) * 2 + (None,) * 5), brief.evenly((-1, 1))
    states: tuple[Asked, Asked] = "good", "bad"
    asked: Asked = brief.evenly(states) if brief.level == 1 else "cover" if brief.level == 2 else "share"
    income, price = rng.whole(brief.ranges["income"]), rng.fraction(brief.ranges["price"])
    loss = round(income * rng.fraction(brief.ranges["lost"]) / 1000) * 1000
    problem = Exposure(income, loss, price, price, Fraction(rng.choice(_AVERSIONS[brief.level])), asked)
    side = sign if brief.level == 1 else 1  # insurers never sell below cost
    if place is None:
        return replace(problem, price=price + side * POINT / 2, chance=price - side * rng.between(2, 5) * POINT)
    if brief.level == 2 and brief.evenly((True, False, False)):
        # So little aversion to risk, with a loss for which only the row's last member buys no insurance.
        problem = replace(problem, aversion=_SQUARE_ROOT)
        low, high = (income * (1 - replace(problem, chance=price - gap * POINT).ratio) / 1000 for gap in (4, 6))
        loss = 1000 * rng.between(int(low) + 2, int(high))
        return replace(problem, loss=loss, chance=price - 2 * place * POINT)
    return replace(problem, chance=price - side * place * rng.between(1, 2) * POINT)
