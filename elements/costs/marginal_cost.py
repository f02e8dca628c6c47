from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from fractions import Fraction
from functools import cached_property

from autosteer.element import AnswerElement, Brief, Exact, Rng, RuleOfThumb, nearest, require

from ..micro import _check
from ..micro._firms import Cost
from ..micro._reals import settled
from ..micro._rungs import Ladder, Lure
from ._cost_check import spending
from ._cost_curves import Workshop, part_of, smooth_costs, with_fixed
from ._merit_order import Plants, draw_plants, least_spending

_LADDER = Ladder("rate_misjudged", spacing=(1, 5), decimals=0)
_LEAST_FIXED = 1000


@dataclass(frozen=True)
class Run:
    costs: Cost | Workshop | Plants
    output: int

    @cached_property
    def average(self) -> Fraction:
        return (self.costs.fixed + self.costs.variable(self.output)) / self.output


def _unit_costs(problem: Run) -> Iterable[Fraction]:
    assert isinstance(problem.costs, Plants)
    return map(problem.costs.unit_cost, problem.costs.plants)


def average_total_cost(problem: Run, options: Sequence[Exact]) -> list[Exact]:
    """Takes the option nearest to total cost over output."""
    return nearest(options, problem.average)


def first_unit(problem: Run, options: Sequence[Exact]) -> list[Exact]:
    """Takes the option nearest to the variable cost of a single unit."""
    return nearest(options, problem.costs.variable(1))


def average_variable_cost(problem: Run, options: Sequence[Exact]) -> list[Exact]:
    """Takes the option nearest to variable cost over output."""
    return nearest(options, problem.costs.variable(problem.output) / problem.output)


def dearest_plant(problem: Run, options: Sequence[Exact]) -> list[Exact]:
    """Takes the option nearest to the highest cost of any plant."""
    return nearest(options, max(_unit_costs(problem)))


def mean_of_plants(problem: Run, options: Sequence[Exact]) -> list[Exact]:
    """Takes the option nearest to the plain average of the plants' costs."""
    costs = list(_unit_costs(problem))
    return nearest(options, sum(costs) / len(costs))


def largest_plant(problem: Run, options: Sequence[Exact]) -> list[Exact]:
    """Takes the option nearest to the cost of the plant with the most capacity."""
    assert isinstance(problem.costs, Plants)
    return nearest(options, problem.costs.unit_cost(max(problem.costs.plants)))


def share_of_capacity(problem: Run, options: Sequence[Exact]) -> list[Exact]:
    """Goes as far up the options as output goes up the plants' total capacity."""
    assert isinstance(problem.costs, Plants)
    capacity = sum(plant.capacity for plant in problem.costs.plants)
    return [sorted(options)[len(options) * problem.output // capacity]]


class MarginalCost(AnswerElement[Run]):
    """Find the rate at which a firm's total cost rises with its output."""

    title = "Marginal Cost"
    module = "steer_me/3.1"
    prerequisites = ("derivatives", "marginal_production")
    types = {"default": "Marginal cost at a given output."}
    levels = (
        "From a cubic cost function.",
        "From a production function with capital fixed: materials, plus the wage over labor's marginal product.",
        "No formula: four plants with capacities, to be used cheapest first.",
    )
    mistakes = {
        "average_for_marginal": "Divides total cost by output.",
        "wrong_plant": "Takes the unit cost of a plant that is full or idle.",
        "rate_misjudged": "Puts the cost of more output a little too high or too low.",
    }

    def draw(self, rng: Rng, brief: Brief) -> Run:
        output = rng.whole(brief.ranges["output"])
        if brief.level == 3:
            return Run(draw_plants(rng, brief, output), output)
        costs = smooth_costs(rng, brief, output)
        # The fixed cost makes average cost a near miss, as often above marginal cost as below.
        average = part_of(rng, costs.marginal(output), *brief.evenly(((95, 98), (102, 105))))
        fixed = average * output - costs.variable(output)
        require(fixed >= _LEAST_FIXED, "the fixed cost is too small")
        return Run(with_fixed(costs, fixed), output)

    def solve(self, problem: Run) -> Fraction:
        """The derivative in closed form, or the unit cost of the plant that is partly used."""
        return settled(problem.costs.marginal(problem.output), 0)

    def check(self, problem: Run) -> Fraction:
        """Measures the slope of total spending. With plants, that is the least over every order of filling them."""
        costs = problem.costs
        paid = least_spending(costs) if isinstance(costs, Plants) else spending(costs)
        return _check.measured(_check.slope(paid, problem.output), 0)

    def distractors(self, problem: Run, rng: Rng) -> list[tuple[str, Fraction]]:
        key = problem.costs.marginal(problem.output)
        if isinstance(problem.costs, Plants):
            return [("wrong_plant", round(cost, 0)) for cost in _unit_costs(problem) if cost != key]
        return _LADDER.around(key, Lure("average_for_marginal", problem.average), rng)

    def rules_of_thumb(self, type: str, level: int) -> Sequence[RuleOfThumb[Run]]:
        if level == 3:
            return average_total_cost, first_unit, dearest_plant, mean_of_plants, largest_plant, share_of_capacity
        return average_total_cost, first_unit, average_variable_cost
