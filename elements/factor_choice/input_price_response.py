from collections.abc import Sequence
from fractions import Fraction

from autosteer.element import AnswerElement, Brief, Exact, Rng, RuleOfThumb, nearest, require

from ..micro import _check
from ..micro._forms import CobbDouglas
from ..micro._reals import settled, to_step
from ..micro._rungs import Ladder, Lure
from ._hiring import decreasing_returns
from ._hiring_check import least_costly, margins, most_profitable
from ._wage_moves import Industry, PriceTaker, WageMove

_OF_CHANGES = Ladder("arithmetic_slip", (10, 24), 0)
_OF_HOURS = Ladder("arithmetic_slip", (1, 2), 0)


def _industry_growth(industry: Industry, wages: Sequence[Fraction]) -> float:
    """The factor by which labor grows, from the cheapest way to make a unit at each wage."""
    output = _check.of_two(CobbDouglas((industry.labor_share, 1 - industry.labor_share)))

    def demanded(wage: Fraction) -> float:
        labor, capital = least_costly(output, (wage, 1), 1)
        return float(labor * (wage * labor + capital) ** float(industry.demand_elasticity))

    return demanded(wages[1]) / demanded(wages[0])


def same_wage_bill(problem: WageMove, options: Sequence[Exact]) -> list[Exact]:
    """Takes the option nearest to the change that keeps total wages as they were."""
    return nearest(options, problem.hours / problem.ratio - problem.hours)


def smallest_change(problem: WageMove, options: Sequence[Exact]) -> list[Exact]:
    """Takes the option nearest to no change."""
    return nearest(options, 0)


def against_the_wage(problem: WageMove, options: Sequence[Exact]) -> list[Exact]:
    """Strikes out the options in which hours move the same way as the wage."""
    return [option for option in options if (option < 0) == (problem.ratio > 1)] or list(options)


def exponent_as_elasticity(problem: WageMove, options: Sequence[Exact]) -> list[Exact]:
    """Takes the option nearest to the wage's percentage change times labor's exponent or share."""
    employer = problem.employer
    weight = employer.labor_share if isinstance(employer, Industry) else employer.exponents[0]
    return nearest(options, problem.hours * weight * (1 - problem.ratio))


class InputPriceResponse(AnswerElement[WageMove]):
    """Find how the demand for labor responds to the wage, when output adjusts too."""

    title = "Response of Optimal Labor to the Wage"
    module = "steer_me/3.3"
    prerequisites = ("profit_maximization", "factor_demand", "price_elasticity")
    types = {"default": "The signed change in hours of labor after the wage rises or falls."}
    levels = (
        "A price taker with Cobb-Douglas technology and fixed capital.",
        "Capital adjusts too, and the price of output moves with the wage.",
        "No formula: an industry with constant cost shares passes the wage on to buyers, who respond.",
    )
    mistakes = {
        "output_held_fixed": "Counts the substitution between the inputs, but not the change in output.",
        "slope_extrapolated": "Applies the derivative at the old wage to the whole change.",
        "arithmetic_slip": "Is a little off in the arithmetic.",
    }

    def draw(self, rng: Rng, brief: Brief) -> WageMove:
        wage, sign = rng.fraction(brief.ranges["wage"]), brief.evenly((1, -1))
        wages = wage, wage + sign * to_step(wage * rng.between(7, 15) / 100, Fraction(1, 4))
        if brief.level == 3:
            industry = Industry(Fraction(rng.between(5, 11), 20), -Fraction(rng.between(4, 10), 20))
            return WageMove(industry, wages, rng.whole(brief.ranges["industry_hours"]))
        exponents, price_change = decreasing_returns(rng), None
        if brief.level == 2:
            # Near the change that would leave output as it was, so that output may move either way.
            price_change = to_step(exponents[0] / sum(exponents) * (wages[1] / wage - 1), Fraction(1, 200))
            price_change += Fraction(rng.between(-1, 1), 200)
            require(price_change * sign > 0, "the price moves against the wage")
        return WageMove(PriceTaker(exponents, price_change), wages, rng.whole(brief.ranges["hours"]))

    def solve(self, problem: WageMove) -> Fraction:
        """Labor demand has constant elasticities, which are applied to the old hours."""
        return settled(problem.new_hours - problem.hours, 0)

    def check(self, problem: WageMove) -> Fraction:
        """Finds the prices at which the old plan was best, and searches for the best plan at the new ones."""
        employer, hours, (before, after) = problem.employer, problem.hours, map(float, problem.wages)
        if isinstance(employer, Industry):
            return _check.measured(hours * _industry_growth(employer, problem.wages) - hours, 0)
        output = _check.of_two(CobbDouglas(employer.exponents))
        of_labor, of_capital = margins(output, hours, 1)
        price = before / of_labor
        if employer.price_change is None:
            best = _check.peak(lambda labor: price * output(labor, 1) - after * labor, 0, 4 * hours)
        else:
            best, _ = most_profitable(output, price * (1 + employer.price_change), (after, price * of_capital))
        return _check.measured(best - hours, 0)

    def distractors(self, problem: WageMove, rng: Rng) -> list[tuple[str, Fraction]]:
        """Where the price moves too, the change can have either sign, so the rungs are spaced by the new hours."""
        old, new = problem.hours, problem.new_hours
        if isinstance(problem.employer, Industry):
            return _OF_CHANGES.around(new - old, Lure("output_held_fixed", problem.hours_for_old_output - old), rng)
        if problem.employer.price_change is None:
            linear = old * problem.elasticity * (problem.ratio - 1)
            return _OF_CHANGES.around(new - old, Lure("slope_extrapolated", linear), rng)
        rungs = _OF_HOURS.around(new, Lure("output_held_fixed", problem.hours_for_old_output), rng)
        return [(name, hours - old) for name, hours in rungs]

    def rules_of_thumb(self, type: str, level: int) -> Sequence[RuleOfThumb[WageMove]]:
        return same_wage_bill, smallest_change, exponent_as_elasticity, *([against_the_wage] if level == 2 else [])
