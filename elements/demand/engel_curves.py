from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from fractions import Fraction
from typing import Any

from autosteer.element import (
    BOTH_MISTAKES,
    AnswerElement,
    Brief,
    Exact,
    Rng,
    RuleOfThumb,
    crossed,
    nearest,
    require,
)

from ..micro import _check
from ..micro._forms import Pair, cost
from ..micro._reals import settled
from ..micro._rungs import Ladder, Lure
from . import _engel_goals as goals
from ._engel_goals import Amount, Change, Goal, NeedsFirst

_CLASSIC = "proportionality_assumed"
_LADDER = Ladder("kink_misplaced", spacing=(2, 10), decimals=0)


@dataclass(frozen=True)
class Buyer:
    prices: Pair
    good: int
    goal: Goal

    @property
    def price(self) -> Fraction:
        return self.prices[self.good]

    @property
    def kink(self) -> Fraction:
        """The income at which the Engel curves bend."""
        if isinstance(self.goal, Change):
            return self.prices[0] * self.goal.utility.curve.at_slope(self.prices[0] / self.prices[1])
        return cost(self.prices, self.goal.needs) if isinstance(self.goal, NeedsFirst) else Fraction(0)

    @property
    def needed(self) -> Fraction:
        goal, kink = self.goal, self.kink
        if isinstance(goal, Amount):
            return self.price * goal.target * sum(goal.tastes.exponents) / goal.tastes.exponents[self.good]
        if isinstance(goal, NeedsFirst):
            need = goal.needs[self.good]
            return kink + (goal.income - kink) * (goal.target - need) / (goal.bought - need)
        if self.good:
            require(goal.income > kink, "none of the second good is bought")
            return kink + (goal.income - kink) * goal.factor
        needed = min(kink, Fraction(goal.income)) * goal.factor
        require(needed < kink, "the target is on the flat stretch, or above it")
        return needed


def _searched(problem: Buyer) -> float:
    goal, good, prices = problem.goal, problem.good, [float(price) for price in problem.prices]
    if isinstance(goal, NeedsFirst):
        needs = goal.needs

        def ledger(income: float, share: float) -> float:
            return needs[good] + share * (income - needs[0] * prices[0] - needs[1] * prices[1]) / prices[good]

        share = _check.root(lambda share: ledger(goal.income, share) - goal.bought, 0, 1)
        return _check.root(lambda income: ledger(income, share) - goal.target, 0, 100 * goal.income)
    utility = _check.of_two(goal.tastes if isinstance(goal, Amount) else goal.utility)

    def bought(income: float) -> float:
        return _check.best_bundle(utility, prices, income)[good]

    target = goal.target if isinstance(goal, Amount) else bought(goal.income) * (100 + goal.percent) / 100
    least = target * prices[good]
    most = 20 * least if isinstance(goal, Amount) else 2 * goal.income
    # Rounding stops the search from chasing the optimizer's noise.
    return _check.root(lambda income: round((bought(income) - target) * prices[good], 3), 0.9 * least, most)


def even_split(problem: Buyer, options: Sequence[Exact]) -> list[Exact]:
    """Supposes that half of the income goes to each good."""
    assert not isinstance(problem.goal, Change)
    return nearest(options, 2 * problem.price * problem.goal.target)


def equal_amounts(problem: Buyer, options: Sequence[Exact]) -> list[Exact]:
    """Supposes that the two goods are bought in equal amounts."""
    assert not isinstance(problem.goal, Change)
    return nearest(options, sum(problem.prices) * problem.goal.target)


def least_income(problem: Buyer, options: Sequence[Exact]) -> Exact:
    """Takes the lowest option, as the nearest to what the good itself costs."""
    return min(options)


def in_proportion(problem: Buyer, options: Sequence[Exact]) -> list[Exact]:
    """Scales the present income by as much as the amount is to change."""
    assert not isinstance(problem.goal, Amount)
    return nearest(options, problem.goal.income * problem.goal.factor)


def present_income(problem: Buyer, options: Sequence[Exact]) -> list[Exact]:
    """Takes the option nearest to the present income."""
    assert not isinstance(problem.goal, Amount)
    return nearest(options, problem.goal.income)


class EngelCurves(AnswerElement[Buyer]):
    """Find the income at which someone buys a given amount of a good, at fixed prices."""

    title = "Engel Curves"
    module = "steer_me/2.3"
    prerequisites = ("deriving_demand",)
    types = {"default": "The income at which the amount bought reaches a target."}
    levels = (
        "Cobb-Douglas utility, whose Engel curves are rays.",
        "Quasi-linear utility, whose Engel curves have a kink, and a target relative to the present purchase.",
        "No formula: basic needs come first, and one purchase reveals how the rest is split.",
    )
    mistakes = {
        _CLASSIC: "Takes the amount bought to be proportional to income.",
        "kink_misplaced": "Misjudges the income at which the Engel curve bends.",
        "exponent_as_share": "Takes an exponent for a budget share, although the two don't add up to one.",
        "other_price": "Values the target at the other good's price.",
        **BOTH_MISTAKES,
    }

    def draw(self, rng: Rng, brief: Brief) -> Buyer:
        span = brief.ranges["price"]
        prices = rng.fraction(span), rng.fraction(brief.ranges.get("second_price", span))
        require(max(prices) < min(prices) * 4 / 3 and prices[0] != prices[1], "the prices are equal or far apart")
        return Buyer(prices, *(goals.amount, goals.change, goals.needs_first)[brief.level - 1](rng, brief, prices))

    def solve(self, problem: Buyer) -> Fraction:
        """Inverts the straight piece of the Engel curve on which the target lies."""
        return settled(problem.needed, 0)

    def check(self, problem: Buyer) -> Fraction:
        """Searches over incomes, finding the purchase at each on the budget line or from a ledger."""
        return _check.measured(_searched(problem), 0)

    def distractors(self, problem: Buyer, rng: Rng) -> Sequence[tuple[str, Exact]]:
        goal, needed = problem.goal, problem.needed
        if isinstance(goal, Amount):

            def answer(as_share: bool, other_price: bool) -> int:
                income = needed / sum(goal.tastes.exponents) if as_share else needed
                return round(income * problem.prices[problem.good ^ other_price] / problem.price)

            return crossed("exponent_as_share", "other_price", answer, percent=2)
        lure = Lure(_CLASSIC, goal.income * goal.factor, is_always_offered=isinstance(goal, Change))
        return _LADDER.around(needed, None if isinstance(goal, Change) and lure.value == needed else lure, rng)

    def rules_of_thumb(self, type: str, level: int) -> Sequence[RuleOfThumb[Buyer]]:
        if level == 1:
            return even_split, equal_amounts, least_income
        return (in_proportion, present_income, least_income, even_split)[: level + 1]

    def workings(self, problem: Buyer) -> Mapping[str, Any]:
        return {"sated": problem.kink / problem.prices[0]}
