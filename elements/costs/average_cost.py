from collections.abc import Sequence
from dataclasses import dataclass
from fractions import Fraction
from functools import cached_property

from autosteer.element import AnswerElement, Brief, Exact, Rng, RuleOfThumb, nearest

from ..micro import _check
from ..micro._firms import Cost
from ..micro._reals import settled, to_step
from ..micro._rungs import Lure
from ._cost_check import spending
from ._cost_curves import Workshop, part_of, recipe, smooth_costs, with_fixed
from ._far_rungs import far_rungs


@dataclass(frozen=True)
class Bills:
    rent: int  # a month
    insurance: int  # a year
    materials: int
    unit_hours: Fraction
    wage: int
    regular_hours: int  # a month, beyond which pay is time and a half

    @property
    def fixed(self) -> Fraction:
        return self.rent + Fraction(self.insurance, 12)

    def overtime(self, output: int) -> Fraction:
        return max(Fraction(0), self.unit_hours * output - self.regular_hours)

    def variable(self, output: int) -> Fraction:
        return self.materials * output + self.wage * (self.unit_hours * output + self.overtime(output) / 2)

    def marginal(self, output: int) -> Fraction:
        return self.materials + self.wage * self.unit_hours * (Fraction(3, 2) if self.overtime(output) else 1)


@dataclass(frozen=True)
class Month:
    costs: Cost | Workshop | Bills
    output: int
    is_total: bool  # else average variable cost is asked for

    @cached_property
    def variable(self) -> Fraction:
        return self.costs.variable(self.output)

    def average(self, with_fixed: bool) -> Fraction:
        return (self.variable + with_fixed * self.costs.fixed) / self.output


def _bills(rng: Rng, brief: Brief, output: int) -> Bills:
    rent, insurance, wage, typical = (
        rng.whole(brief.ranges[name]) for name in ("rent", "insurance", "wage", "unit_cost")
    )
    hours, materials = recipe(rng, typical, wage, Fraction(1, 2))
    regular = part_of(rng, hours * output, *((105, 120) if brief.evenly(range(6)) == 0 else (65, 85)))
    return Bills(rent, insurance, materials, hours, wage, int(to_step(regular, 20)))


def other_average(problem: Month, options: Sequence[Exact]) -> list[Exact]:
    """Takes the option nearest to average variable cost when the total is asked for, and the reverse."""
    return nearest(options, problem.average(not problem.is_total))


def last_unit(problem: Month, options: Sequence[Exact]) -> list[Exact]:
    """Takes the option nearest to marginal cost."""
    return nearest(options, problem.costs.marginal(problem.output))


def first_unit(problem: Month, options: Sequence[Exact]) -> list[Exact]:
    """Takes the option nearest to the variable cost of a single unit."""
    return nearest(options, problem.costs.variable(1))


class AverageCost(AnswerElement[Month]):
    """Find a firm's cost per unit of output, with or without its fixed cost."""

    title = "Average Cost"
    module = "steer_me/3.1"
    prerequisites = ("mult_div", "exponents")
    types = {"default": "Average total cost or average variable cost at a given output."}
    levels = (
        "From a cubic cost function.",
        "From a production function with capital fixed, and the prices of the inputs.",
        "No formula: monthly and yearly bills, materials, and wages that may run into overtime.",
    )
    mistakes = {
        "fixed_cost_misplaced": "Leaves the fixed cost out of average total cost, or puts it in average variable cost.",
        "costs_miscounted": "Adds up the costs to a little too much or too little.",
    }

    def draw(self, rng: Rng, brief: Brief) -> Month:
        is_total, output = brief.evenly((True, False)), rng.whole(brief.ranges["output"])
        if brief.level == 3:
            return Month(_bills(rng, brief, output), output, is_total)
        costs = smooth_costs(rng, brief, output)
        return Month(with_fixed(costs, part_of(rng, costs.variable(output), 2, 9)), output, is_total)

    def solve(self, problem: Month) -> Fraction:
        """Variable cost in closed form, and the fixed cost if it belongs, over output."""
        return settled(problem.average(problem.is_total), 0)

    def check(self, problem: Month) -> Fraction:
        """Totals what is paid. The variable part is what an idle month would save."""
        costs = problem.costs

        def paid(output: int) -> float:
            if not isinstance(costs, Bills):
                return spending(costs)(output)
            hours = float(costs.unit_hours * output)
            regular = min(hours, costs.regular_hours)
            payroll = regular * costs.wage + (hours - regular) * costs.wage * 1.5
            return costs.rent + costs.insurance / 12 + payroll + output * costs.materials

        return _check.measured((paid(problem.output) - (0 if problem.is_total else paid(0))) / problem.output, 0)

    def distractors(self, problem: Month, rng: Rng) -> list[tuple[str, Fraction]]:
        lure = Lure("fixed_cost_misplaced", problem.average(not problem.is_total))
        return far_rungs(problem.average(problem.is_total), lure, "costs_miscounted", (1, 5), rng)

    def rules_of_thumb(self, type: str, level: int) -> Sequence[RuleOfThumb[Month]]:
        return other_average, last_unit, first_unit
