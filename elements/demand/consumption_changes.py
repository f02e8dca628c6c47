from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from fractions import Fraction
from functools import cached_property
from typing import Any

from autosteer.element import AnswerElement, Brief, Exact, Rng, RuleOfThumb, nearest, require

from ..micro import _check, _draw
from ..micro._forms import Ces, Leontief, Pair, cost
from ..micro._reals import power, settled
from ..micro._rungs import Ladder, Lure

_CLASSIC = "quantity_held_fixed"
_LADDER = Ladder("substitution_misjudged", spacing=(3, 12), decimals=2)
# Complements, then substitutes.
_CURVATURES = (Fraction(-2), Fraction(-1)), (Fraction(1, 2), Fraction(2, 3))
_ELASTICITY_TENTHS = (2, 3, 4, 5, 6), (15, 16, 18, 20, 22, 25)


@dataclass(frozen=True)
class Basket:
    """What was bought at the old prices, by someone with a constant elasticity of substitution."""

    bought: tuple[int, int]
    substitution: Fraction


Tastes = Leontief | Ces | Basket


@dataclass(frozen=True)
class Repricing:
    tastes: Tastes
    old: Pair
    new: Pair
    good: int

    @property
    def substitution(self) -> Fraction:
        return Fraction(0) if isinstance(self.tastes, Leontief) else self.tastes.substitution

    @property
    def growth(self) -> Pair:
        """Of the good's own price, and of the other."""
        return self.new[self.good] / self.old[self.good], self.new[1 - self.good] / self.old[1 - self.good]

    @cached_property
    def before(self) -> Fraction:
        bundle = self.tastes.bought if isinstance(self.tastes, Basket) else self.tastes.demand(self.old, 1)
        return self.old[self.good] * bundle[self.good] / cost(self.old, bundle)

    @cached_property
    def tilt(self) -> Fraction:
        """The factor by which spending on the good grows relative to spending on the other."""
        return power(self.growth[0] / self.growth[1], 1 - self.substitution)

    @cached_property
    def points(self) -> Fraction:
        weight = self.before * self.tilt
        return 100 * (weight / (weight + 1 - self.before) - self.before)

    @property
    def points_at_old_quantity(self) -> Fraction:
        return 100 * self.before * (self.growth[0] - 1)


def _tastes(rng: Rng, brief: Brief) -> Tastes:
    if brief.level == 1:
        needs = _draw.unlike(rng, 1, 7)
        require((needs[0] / needs[1]).numerator == needs[0], "the recipe is not in lowest terms")
        require(max(needs) >= 2 * min(needs), "guessing even shares would come close")
        return Leontief(needs)
    are_substitutes = brief.evenly((False, True))
    if brief.level == 2:
        return Ces(_draw.unlike(rng, 2, 7), rng.choice(_CURVATURES[are_substitutes]))
    bought = rng.whole(brief.ranges["amount"]), rng.whole(brief.ranges["amount"])
    return Basket(bought, Fraction(rng.choice(_ELASTICITY_TENTHS[are_substitutes]), 10))


def _growth(rng: Rng, brief: Brief, start: Repricing) -> tuple[float, float]:
    """Either one price moves, or the other moves so that holding the quantity fixed is a near miss, on either side."""
    way, side = rng.choice((-1, 1)), brief.evenly((-1, -1, -1, 0, 1, 1, 1))
    if not side:
        return 1 + way * rng.between(15, 35) / 100, 1
    own, before = 1 + way * rng.between(5, 18) / 100, float(start.before)
    after = before + before * (own - 1) * (1 + rng.between(5, 20) / 100) ** side
    require(after < 0.85, "one good takes nearly everything")
    tilt = Fraction(round(1000 * after / (1 - after) * (1 - before) / before), 1000)
    return own, own / float(power(tilt, 1 / (1 - start.substitution)))


def same_quantity(problem: Repricing, options: Sequence[Exact]) -> list[Exact]:
    """Supposes that as much of the good is bought as before."""
    return nearest(options, problem.points_at_old_quantity)


def same_share(problem: Repricing, options: Sequence[Exact]) -> list[Exact]:
    """Takes the smallest change."""
    return nearest(options, 0)


def own_price_change(problem: Repricing, options: Sequence[Exact]) -> list[Exact]:
    """Takes half of the percentage change in the good's own price, as if it had half of the budget."""
    return nearest(options, 50 * (problem.growth[0] - 1))


def gap_between_prices(problem: Repricing, options: Sequence[Exact]) -> list[Exact]:
    """Takes the size of the change to be a quarter of the gap between the prices' percentage changes."""
    return nearest(options, 25 * abs(problem.growth[0] - problem.growth[1]) * (1 if options[0] > 0 else -1))


class ConsumptionChanges(AnswerElement[Repricing]):
    """Find how a good's share of the budget changes when prices move."""

    title = "Consumption Changes"
    module = "steer_me/2.3"
    prerequisites = ("deriving_demand",)
    types = {"default": "The signed change in a budget share, in percentage points."}
    levels = (
        "Goods used in fixed proportions.",
        "CES utility, for complements or substitutes.",
        "No formula: one purchase and the elasticity of substitution fix the tastes.",
    )
    mistakes = {
        _CLASSIC: "Supposes that the same amount of the good is bought at its new price.",
        "substitution_misjudged": "Lets the amounts bought respond too much or too little.",
    }

    def draw(self, rng: Rng, brief: Brief) -> Repricing:
        good, tick = rng.below(2), brief.ranges["price"].step
        old = rng.fraction(brief.ranges["price"]), rng.fraction(brief.ranges["price"])
        start = Repricing(_tastes(rng, brief), old, old, good)
        require(0.15 < float(start.before) < 0.78, "one good takes nearly everything")
        growth = _growth(rng, brief, start)
        require(0.65 < growth[1] < 1.5, "the other price moves too far")
        first, second = (Fraction(tick * round(old[each] / tick * growth[each != good])) for each in (0, 1))
        problem = Repricing(start.tastes, old, (first, second), good)
        require(problem.growth[0] != 1 and abs(problem.points) > 1, "the share barely moves")
        return problem

    def solve(self, problem: Repricing) -> Fraction:
        """Relative spending moves with the relative price, raised to one minus the elasticity of substitution."""
        return settled(problem.points, 2)

    def check(self, problem: Repricing) -> Fraction:
        """Searches both budget lines. A basket gives the CES weights at which it is the best choice."""
        tastes, good = problem.tastes, problem.good
        if isinstance(tastes, Basket):
            bend = 1 / tastes.substitution
            first, second = (float(problem.old[each]) * tastes.bought[each] ** float(bend) for each in (0, 1))
            tastes = Ces((Fraction(1), Fraction(second / first)), 1 - bend)
        utility = _check.of_two(tastes)
        before, after = (
            float(prices[good]) * _check.best_bundle(utility, prices, 100)[good]
            for prices in (problem.old, problem.new)
        )
        return _check.measured(after - before, 2)

    def distractors(self, problem: Repricing, rng: Rng) -> list[tuple[str, Fraction]]:
        """If only one price moves, holding the quantity fixed is too far off to tempt anyone."""
        lure = None if problem.growth[1] == 1 else Lure(_CLASSIC, problem.points_at_old_quantity)
        return _LADDER.around(problem.points, lure, rng)

    def rules_of_thumb(self, type: str, level: int) -> Sequence[RuleOfThumb[Repricing]]:
        return same_quantity, same_share, own_price_change, gap_between_prices

    def workings(self, problem: Repricing) -> Mapping[str, Any]:
        odds = problem.before / (1 - problem.before)
        return {"odds": odds, "new_odds": odds * problem.tilt, "after": problem.before + problem.points / 100}
