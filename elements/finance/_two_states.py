"""An income that may suffer one loss, and a market that moves dollars between the two states."""

from dataclasses import dataclass, replace
from fractions import Fraction
from typing import Literal

from autosteer.element import Brief, Rng

from ..micro._reals import power

POINT = Fraction(1, 100)
SQUARE_ROOT = Fraction(1, 2)  # as a relative risk aversion
_AVERSIONS = {1: (1,), 2: (1, 2, 3, 4), 3: (2, 3, 4, 5)}  # in pairs, each of which is mistaken for the other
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

    def budget(self, markups: int = 1) -> Fraction:
        """Expected income, less so many times the markup on the lost part. Once gives its value at market prices."""
        return self.income - (self.chance + markups * (self.price - self.chance)) * self.loss

    @property
    def precision(self) -> Fraction:
        return Fraction(1, 1000) if self.asked == "share" else Fraction(100)

    def shown(self, value: Fraction) -> Fraction:
        return round(value / self.precision) * self.precision


def misread(problem: Exposure) -> Exposure:
    """The other of a pair of probabilities, which lie 2 and 3 points below the price, or else 4 and 5."""
    gap = (problem.price - problem.chance) / POINT
    return replace(problem, chance=problem.chance + (POINT if gap % 2 else -POINT))


def other_aversion(problem: Exposure) -> Fraction:
    place = _AVERSIONS[2 if problem.asked == "cover" else 3].index(int(problem.aversion))
    return problem.aversion + (-1 if place % 2 else 1)


def row_to_no_cover(problem: Exposure) -> list[Exposure]:
    """Four probabilities a point apart, of which only the lowest makes insurance not worth buying."""
    row = [replace(problem, chance=problem.price - POINT)]
    while row[-1].wanted > 0:
        row.append(replace(problem, chance=row[-1].chance - POINT))
    return row[-4:]


def draw_exposure(rng: Rng, brief: Brief) -> Exposure:
    """The price is always above the probability: nobody insures below cost, and a fair price is answered at sight."""
    states: tuple[Asked, Asked] = "good", "bad"
    asked: Asked = brief.evenly(states) if brief.level == 1 else "cover" if brief.level == 2 else "share"
    income, price = rng.whole(brief.ranges["income"]), rng.fraction(brief.ranges["price"])
    loss = round(income * rng.fraction(brief.ranges["lost"]) / 1000) * 1000
    chance = price - (brief.evenly((2, 3, 4, 5)) + (brief.level == 1)) * POINT
    problem = Exposure(income, loss, chance, price, Fraction(rng.choice(_AVERSIONS[brief.level])), asked)
    if brief.level != 2 or brief.evenly((True, True, True, False)):
        return problem
    # So little aversion to risk, with a loss that is not worth insuring at this probability or any lower.
    problem, least = replace(problem, aversion=SQUARE_ROOT), price - rng.between(5, 7) * POINT
    low, high = (income * (1 - replace(problem, chance=each).ratio) / 1000 for each in (least + POINT, least))
    loss = 1000 * rng.between(int(low) + 1, int(high))
    return replace(problem, loss=loss, chance=least + brief.evenly((0, 1, 2, 3)) * POINT)
