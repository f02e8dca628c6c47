from collections.abc import Sequence
from dataclasses import dataclass
from fractions import Fraction
from functools import cached_property

from autosteer.element import AnswerElement, Brief, Exact, Rng, RuleOfThumb, nearest, places, require

from ..micro import _check
from ..micro._curves import Power, Quadratic
from ..micro._reals import settled
from ._employers import Employers, PayRise, Technologies, draw_employers
from ._totals import EndLadder, first_group_for_all, largest_group_for_all, total

_LADDER = EndLadder(least_gap=4, rounded=lambda value: Fraction(places(value, 0).units))


@dataclass(frozen=True)
class Hiring:
    sizes: tuple[int, ...]
    firms: Employers

    @cached_property
    def amounts(self) -> list[Fraction]:
        return self.firms.answers()


def average_firm(problem: Hiring, options: Sequence[Exact]) -> list[Exact]:
    """Takes the option nearest to the answer for a firm with average parameters, times the number of firms."""
    return nearest(options, problem.firms.averaged() * sum(problem.sizes))


def _best_hours(revenue: _check.OfOne, wage: Exact) -> float:
    cost = float(wage)
    return _check.peak(lambda hours: revenue(hours) - cost * hours, 0, 5000)


def _searched(firms: Employers, group: int) -> float:
    if isinstance(firms, PayRise):
        line = firms.lines[group]
        revenue = _check.of_one(Quadratic(line.zero_price, -1 / (2 * line.slope)))
        return _best_hours(revenue, firms.wages[0]) - _best_hours(revenue, firms.wages[1])
    if isinstance(firms, Technologies):
        return _best_hours(_check.of_one(Power(firms.price * firms.scales[group], firms.exponent)), firms.wage)
    profits = [
        firms.price * output - crew * firms.wage - crew * firms.wage * firms.charge
        for crew, output in enumerate((0, *firms.outputs[group]))
    ]
    return profits.index(max(profits))


class AggregationOfLaborDemand(AnswerElement[Hiring]):
    """Add up the labor that unlike firms demand, where an average firm would mislead."""

    title = "Aggregation of Labor Demand"
    module = "steer_me/4.2"
    prerequisites = ("profit_maximization", "input_price_response")
    types = {"default": "The total labor demanded, or its fall when the wage rises."}
    levels = (
        "The fall in total hours, from three groups' marginal revenue products.",
        "Total hours, from production functions and the price of output.",
        "No formulas: total workers, from the output of each size of crew and a payroll charge.",
    )
    mistakes = {
        "average_firm_scaled_up": "Averages the groups into one firm, and multiplies by the number of firms.",
        "adding_slip": "Slips in multiplying or adding.",
    }

    def draw(self, rng: Rng, brief: Brief) -> Hiring:
        firms, overstates = draw_employers(rng, brief), brief.evenly((True, False))
        answers, average = firms.answers(), firms.averaged()
        sizes = _LADDER.sizes(rng, brief, answers, [average] * 3)
        require((average * sum(sizes) > total(sizes, answers)) == overstates, "the average firm errs the other way")
        return Hiring(sizes, firms)

    def solve(self, problem: Hiring) -> Fraction:
        """Sets each firm's marginal revenue product against the cost of labor, and adds over the firms."""
        return settled(total(problem.sizes, problem.amounts), 0)

    def check(self, problem: Hiring) -> Fraction:
        """Searches for the labor that gives each firm the most profit."""
        return _check.measured(sum(size * _searched(problem.firms, n) for n, size in enumerate(problem.sizes)), 0)

    def distractors(self, problem: Hiring, rng: Rng) -> list[tuple[str, Fraction]]:
        mistaken = problem.firms.averaged() * sum(problem.sizes)
        return _LADDER.around(total(problem.sizes, problem.amounts), "average_firm_scaled_up", mistaken, rng)

    def rules_of_thumb(self, type: str, level: int) -> Sequence[RuleOfThumb[Hiring]]:
        return average_firm, largest_group_for_all, first_group_for_all
