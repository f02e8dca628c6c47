from collections.abc import Sequence
from dataclasses import dataclass, replace
from fractions import Fraction
from functools import cached_property
from typing import NamedTuple

from autosteer.element import AnswerElement, Brief, Exact, Rng, RuleOfThumb, nearest

from ..micro import _check
from ..micro._forms import LogLinear
from ..micro._markets import Line
from ..micro._reals import settled
from ._totals import EndLadder, first_group_for_all, groups_weighted_alike, largest_group_for_all, mean, total

_LADDER = EndLadder(least_gap=4)


class Habit(NamedTuple):
    budget: int
    share: Fraction  # spent on the good, at any price


@dataclass(frozen=True)
class Buyers:
    sizes: tuple[int, ...]
    lines: tuple[Line, ...]
    price: Fraction
    habit: Habit | None = None  # of one more group
    past_prices: tuple[Fraction, ...] = ()  # at which the lines were observed

    @cached_property
    def untruncated(self) -> list[Fraction]:
        by_habit = [self.habit.share * self.habit.budget / self.price] if self.habit else []
        return [line.slope * (self.price - line.zero_price) for line in self.lines] + by_habit

    @cached_property
    def amounts(self) -> list[Fraction]:
        return [max(Fraction(0), amount) for amount in self.untruncated]

    @property
    def mistaken(self) -> tuple[str, list[Fraction]]:
        if min(self.untruncated) < 0:
            return "negative_demand_counted", self.untruncated
        return "group_sizes_ignored", [mean(self.amounts)] * len(self.amounts)


def nobody_priced_out(problem: Buyers, options: Sequence[Exact]) -> list[Exact]:
    """Takes the option nearest to the sum of the demand formulas, negative values included."""
    return nearest(options, total(problem.sizes, problem.untruncated))


class AggregationOfConsumerDemand(AnswerElement[Buyers]):
    """Add up the demands of several groups of consumers at one price."""

    title = "Aggregation of Consumer Demand"
    module = "steer_me/4.1"
    prerequisites = ("deriving_demand", "law_of_demand")
    types = {"default": "The market quantity demanded at a given price."}
    levels = (
        "Three groups with linear demand, all of whom buy.",
        "Inverse demand curves, and a group that is priced out.",
        "No formulas: purchases at two past prices, and a group that spends a fixed share of a budget.",
    )
    mistakes = {
        "negative_demand_counted": "Lets a group that is priced out demand a negative amount.",
        "group_sizes_ignored": "Takes a plain average of the groups, and multiplies it by the number of consumers.",
        "adding_slip": "Slips in multiplying or adding.",
    }

    def draw(self, rng: Rng, brief: Brief) -> Buyers:
        price, step = rng.fraction(brief.ranges["price"]), brief.ranges["price"].step
        chokes = [price + step * steps for steps in rng.sample(range(3, 17), 3)]
        if brief.level > 1:
            chokes[rng.below(3)] = price - step * rng.between(1, 3)
        slopes = [
            1 / rng.fraction(brief.ranges["inverse_slope"]) if brief.level == 2 else rng.fraction(brief.ranges["slope"])
            for _ in chokes
        ]
        problem = Buyers((), tuple(Line(choke, -slope) for choke, slope in zip(chokes, slopes, strict=True)), price)
        if brief.level == 3:
            latest = min(chokes) - step * rng.between(1, 2)
            habit = Habit(rng.whole(brief.ranges["budget"]), Fraction(rng.between(10, 40, 5), 100))
            problem = replace(problem, habit=habit, past_prices=(latest - step, latest))
        return replace(problem, sizes=_LADDER.sizes(rng, brief, problem.amounts, problem.mistaken[1]))

    def solve(self, problem: Buyers) -> Fraction:
        """Reads each demand at the price, stops it at zero, and weights it by the group's size."""
        return settled(total(problem.sizes, problem.amounts))

    def check(self, problem: Buyers) -> Fraction:
        """Searches for each consumer's best purchase, with the tastes that lie behind the demand."""

        def best_purchase(line: Line) -> float:
            first_gain, slope = float(line.zero_price - problem.price), float(line.slope)
            return _check.peak(lambda q: first_gain * q + q * q / (2 * slope), 0, _check.of_one(line)(0))

        bought = list(map(best_purchase, problem.lines))
        if problem.habit:
            utility = _check.of_two(LogLinear((problem.habit.share, 1 - problem.habit.share)))
            bought.append(_check.best_bundle(utility, (problem.price, 1), problem.habit.budget)[0])
        return _check.measured(sum(size * each for size, each in zip(problem.sizes, bought, strict=True)))

    def distractors(self, problem: Buyers, rng: Rng) -> list[tuple[str, Fraction]]:
        mistake, amounts = problem.mistaken
        return _LADDER.around(total(problem.sizes, problem.amounts), mistake, total(problem.sizes, amounts), rng)

    def rules_of_thumb(self, type: str, level: int) -> Sequence[RuleOfThumb[Buyers]]:
        rules = groups_weighted_alike, largest_group_for_all, first_group_for_all
        return rules if level == 1 else (*rules, nobody_priced_out)
