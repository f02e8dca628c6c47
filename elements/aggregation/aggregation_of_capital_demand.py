from collections.abc import Sequence
from dataclasses import dataclass, replace
from fractions import Fraction
from functools import cached_property
from typing import NamedTuple

from autosteer.element import AnswerElement, Brief, Exact, Rng, RuleOfThumb, nearest

from ..micro import _check
from ..micro._curves import Quadratic
from ..micro._markets import Line
from ..micro._reals import settled
from ._totals import EndLadder, first_group_for_all, groups_weighted_alike, largest_group_for_all, total

_LADDER = EndLadder(least_gap=6)
_SPREADS = (-3, -2, -1, 1, 2, 3, 4, 5, 6, 8)  # points by which a project returns more than the user cost


class Project(NamedTuple):
    cost: int
    earnings: Fraction  # a year, before interest and depreciation


Uses = Line | Quadratic | tuple[Project, ...]  # in thousands of dollars; a line is in the user cost as a percentage


def _wanted(uses: Uses, user_cost: int) -> Fraction:
    if isinstance(uses, Line):
        return uses.quantity(user_cost)
    if isinstance(uses, Quadratic):
        return uses.at_slope(Fraction(user_cost, 100))
    return Fraction(sum(cost for cost, earnings in uses if 100 * earnings > user_cost * cost))


@dataclass(frozen=True)
class Investors:
    sizes: tuple[int, ...]
    uses: tuple[Uses, ...]
    depreciation: tuple[int, ...]  # percent a year, as is the interest
    interest: int

    @cached_property
    def amounts(self) -> list[Fraction]:
        """In millions of dollars."""
        return [
            _wanted(uses, self.interest + rate) / 1000 for uses, rate in zip(self.uses, self.depreciation, strict=True)
        ]

    @cached_property
    def without_depreciation(self) -> list[Fraction]:
        return [_wanted(uses, self.interest) / 1000 for uses in self.uses]


def _uses(rng: Rng, brief: Brief, user_cost: int) -> Uses:
    if brief.level == 1:
        return Line(Fraction(rng.between(45, 90, 5)), -rng.fraction(brief.ranges["slope"]))
    if brief.level == 2:
        return Quadratic(Fraction(rng.between(45, 90, 5), 100), rng.fraction(brief.ranges["bend"]))
    costs = [rng.whole(brief.ranges["cost"]) for _ in range(2)]
    return tuple(Project(cost, Fraction(cost * (user_cost + rng.choice(_SPREADS)), 100)) for cost in costs)


def interest_only(problem: Investors, options: Sequence[Exact]) -> list[Exact]:
    """Takes the option nearest to the total if capital cost only the interest on it."""
    return nearest(options, total(problem.sizes, problem.without_depreciation))


class AggregationOfCapitalDemand(AnswerElement[Investors]):
    """Add up the capital that firms want when its user cost is interest plus depreciation."""

    title = "Aggregation of Capital Demand"
    module = "steer_me/4.2"
    prerequisites = ("profit_maximization", "present_value")
    types = {"default": "The total capital demanded at a given interest rate."}
    levels = (
        "Demand curves in the user cost, which differs between three groups of firms.",
        "Each group's demand must be derived from what its capital earns.",
        "No formulas: indivisible projects, each with a cost and yearly earnings.",
    )
    mistakes = {
        "depreciation_ignored": "Takes the interest rate for the whole cost of capital.",
        "adding_slip": "Slips in multiplying or adding.",
    }

    def draw(self, rng: Rng, brief: Brief) -> Investors:
        interest, least = rng.between(4, 9), rng.between(3, 10)
        depreciation = rng.sample(range(least, least + 6), 3)
        problem = Investors(
            (), tuple(_uses(rng, brief, interest + rate) for rate in depreciation), depreciation, interest
        )
        return replace(problem, sizes=_LADDER.sizes(rng, brief, problem.amounts, problem.without_depreciation))

    def solve(self, problem: Investors) -> Fraction:
        """Takes each firm's capital up to where its return meets the user cost, and adds over the firms."""
        return settled(total(problem.sizes, problem.amounts))

    def check(self, problem: Investors) -> Fraction:
        """Maximizes each firm's present value, with worn-out capital replaced every year for ever."""

        def chosen(uses: Uses, rate: int) -> float:
            def worth(capital: float, earnings: float) -> float:
                return (earnings - capital * rate / 100) / (problem.interest / 100) - capital

            if isinstance(uses, Line):
                return _check.of_one(uses)(problem.interest + rate)
            if isinstance(uses, Quadratic):
                earned = _check.of_one(uses)
                return _check.peak(lambda capital: worth(capital, earned(capital)), 0, uses.first_slope / uses.bend)
            return sum(cost for cost, earnings in uses if worth(cost, float(earnings)) > 0)

        capital = map(chosen, problem.uses, problem.depreciation)
        return _check.measured(sum(size * each for size, each in zip(problem.sizes, capital, strict=True)) / 1000)

    def distractors(self, problem: Investors, rng: Rng) -> list[tuple[str, Fraction]]:
        key, mistaken = total(problem.sizes, problem.amounts), total(problem.sizes, problem.without_depreciation)
        return _LADDER.around(key, "depreciation_ignored", mistaken, rng)

    def rules_of_thumb(self, type: str, level: int) -> Sequence[RuleOfThumb[Investors]]:
        return interest_only, groups_weighted_alike, largest_group_for_all, first_group_for_all
