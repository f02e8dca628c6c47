import math
from collections.abc import Sequence
from fractions import Fraction

from autosteer.element import AnswerElement, Brief, Exact, Rng, RuleOfThumb, apart, nearest, require

from ..micro import _check
from ..micro._forms import cost
from ..micro._reals import settled
from ..micro._rungs import Ladder, Lure
from ._hiring import like_the_key
from ._hiring_check import margins, most_profitable
from ._long_runs import Doubling, Month, past_month

_LADDER = Ladder("arithmetic_slip", (4, 13), 4)


def _searched_exponents(month: Month, gain: Fraction) -> tuple[float, float]:
    """Those that give this gain from doubling, and make the month's mix the cheapest."""
    degree = _check.root(lambda total: 2**total - 1 - float(gain), 0, 1)
    wage, rental = map(float, month.prices)

    def advantage(share: float) -> float:
        of_labor, of_capital = margins(lambda x, y: x**share * y ** (degree - share), *map(float, month.hours))
        return of_labor / wage - of_capital / rental

    of_labor = _check.root(advantage, 0, degree)
    return of_labor, degree - of_labor


def same_as_before(problem: Month, options: Sequence[Exact]) -> list[Exact]:
    """Takes the option nearest to the past month's hours, or to its average cost."""
    average = cost(problem.prices, problem.hours) / problem.output
    return nearest(options, average if problem.price is None else problem.hours[0])


def at_the_old_margin(problem: Month, options: Sequence[Exact]) -> list[Exact]:
    """Takes the option nearest to what wL = apQ gives with the past month's figures."""
    wage_per_unit = problem.prices[0] / (problem.form.exponents[0] * problem.output)
    return nearest(
        options, wage_per_unit * problem.hours[0] if problem.price is None else problem.price / wage_per_unit
    )


def capital_held_fixed(problem: Month, options: Sequence[Exact]) -> list[Exact]:
    """Takes the option nearest to the short-run answer."""
    return nearest(options, problem.with_capital_fixed)


def largest_figure(problem: Month, options: Sequence[Exact]) -> Exact:
    """Takes the largest option, since the past month covered its costs."""
    return max(options)


class FactorDemand(AnswerElement[Month]):
    """Link the least-cost mix of two inputs to the most profitable scale."""

    title = "Duality of Profit Maximization and Expenditure Minimization"
    module = "steer_me/3.2"
    prerequisites = ("cost_minimization_problem", "profit_maximization", "returns_to_scale")
    types = {"default": "With both inputs free, the best hours of labor, or the price that makes an output best."}
    levels = (
        "The labor of most profit, with Cobb-Douglas technology and decreasing returns.",
        "The price at which the least-cost plan for a given output also maximizes profit.",
        "No formula: the accounts of a least-cost month and the gain from doubling reveal the best scale.",
    )
    mistakes = {
        "other_input_held_fixed": "Leaves the machine hours as they were.",
        "least_cost_for_most_profit": "Stops at the least cost: keeps the old output, or prices at average cost.",
        "arithmetic_slip": "Is a little off in the arithmetic.",
    }

    def draw(self, rng: Rng, brief: Brief) -> Month:
        month = past_month(rng, brief)
        change = month.plan[0] / month.hours[0]
        require(Fraction(1, 2) < change < 2 and apart((change, 1), 6), "labor changes too much or too little")
        return month

    def solve(self, problem: Month) -> Fraction:
        """The factor demand, or the marginal cost of the least-cost plan, in closed form."""
        return settled(problem.answer, 2 if problem.price is None else None)

    def check(self, problem: Month) -> Fraction:
        """Searches for the inputs of most profit, and for the price at which they yield the target."""
        returns, (labor, capital) = problem.returns, map(float, problem.hours)
        a, b = _searched_exponents(problem, returns.gain) if isinstance(returns, Doubling) else map(float, returns)
        made = float(problem.output)

        def output(x: float, y: float) -> float:
            return made * math.pow(x / labor, a) * math.pow(y / capital, b)

        if problem.price is not None:
            return _check.measured(most_profitable(output, problem.price, problem.prices)[0])
        assert problem.target is not None
        target = float(problem.target)

        def excess(log_price: float) -> float:
            return math.log(output(*most_profitable(output, math.exp(log_price), problem.prices)) / target)

        return _check.measured(math.exp(_check.root(excess, -1, 7)), 2)

    def distractors(self, problem: Month, rng: Rng) -> list[tuple[str, Fraction]]:
        if rng.below(6):
            lure = Lure("other_input_held_fixed", problem.with_capital_fixed)
        else:
            lure = Lure("least_cost_for_most_profit", problem.at_least_cost)
        return like_the_key(_LADDER.around(problem.answer, lure, rng), 2 if problem.price is None else None)

    def rules_of_thumb(self, type: str, level: int) -> Sequence[RuleOfThumb[Month]]:
        return same_as_before, at_the_old_margin, capital_held_fixed, largest_figure
