from collections.abc import Sequence
from fractions import Fraction
from itertools import accumulate

from autosteer.element import AnswerElement, Brief, Exact, Rng, RuleOfThumb, nearest, require

from ..micro import _check
from ..micro._reals import settled
from ..micro._rungs import Lure
from ._end_rung import EndLadder, steps_wanted
from ._reinvestment import Growth, Plans, Project, draw_plans

Problem = Growth | Plans
_CLASSIC = "taxed_once_at_the_end"


def _ladder(problem: Growth) -> EndLadder:
    spacing = Fraction(10 if problem.output is None else 5, 100)
    return EndLadder(problem.lost, Lure(_CLASSIC, problem.lost_if_taxed_once), spacing)


def _ledger(capital: float, rate: float, tax: float, years: int) -> list[float]:
    """The capital at the start, and at the end of each year."""
    balances = [capital]
    for _ in range(years):
        earnings = rate * balances[-1]
        balances.append(balances[-1] + earnings - tax * earnings)
    return balances


def _is_built(project: Project, plans: Plans, tax: float) -> bool:
    cost, years = project.cost, plans.years
    rate = _check.root(lambda rate: _ledger(cost, rate, 0, years)[-1] - project.value, -1, 1)
    return _ledger(cost, rate, tax, years)[-1] > _ledger(cost, float(plans.required), 0, years)[-1]


def no_compounding(problem: Problem, options: Sequence[Exact]) -> list[Exact]:
    """Works with simple interest."""
    if isinstance(problem, Plans):
        gain = problem.required * problem.years
        dropped = (cost for cost, value in problem.projects if gain < value / cost - 1 < gain / (1 - problem.tax))
        return nearest(options, sum(dropped))
    lost = problem.tax * problem.rate * problem.years * problem.reached(0)
    return nearest(options, lost if problem.output is None else lost / 2)


def stock_taxed(problem: Problem, options: Sequence[Exact]) -> list[Exact]:
    """Applies the tax rate to the capital at the start."""
    stock = sum(each.cost for each in problem.projects) if isinstance(problem, Plans) else problem.reached(0)
    return nearest(options, problem.tax * stock)


def gain_taxed_once(problem: Problem, options: Sequence[Exact]) -> list[Exact]:
    """Applies the tax rate to the whole untaxed gain."""
    if isinstance(problem, Plans):
        return nearest(options, problem.tax * sum(value - cost for cost, value in problem.projects))
    return nearest(options, problem.lost_if_taxed_once)


class CapitalMarketDistortions(AnswerElement[Problem]):
    """Find the capital, output or investment that is lost to a yearly tax on the return to capital."""

    title = "Capital Market Distortions"
    module = "steer_me/5.2"
    prerequisites = ("present_value", "aggregation_of_capital_demand")
    types = {"default": "What is lost to a tax on earnings that would have been reinvested."}
    levels = (
        "The capital lost after some years.",
        "The output lost over all of those years.",
        "No rate is given: the investment dropped from a list of projects, at a required return after tax.",
    )
    mistakes = {
        _CLASSIC: "Takes the tax once from the untaxed gain, and so misses what each year's tax would have earned.",
        "growth_misjudged": "Compounds the returns to too much or too little.",
        "hurdle_misplaced": "Misjudges the return before tax that a project needs.",
    }

    def draw(self, rng: Rng, brief: Brief) -> Problem:
        if brief.level == 3:
            return draw_plans(rng, brief)
        capital, rate = rng.whole(brief.ranges["capital"]), rng.fraction(brief.ranges["rate"])
        output = rng.fraction(brief.ranges["output"]) if brief.level == 2 else None
        # Over a longer time, the output lost comes near the tax rate's share of output without growth.
        years = rng.between(4, 20 if output is None else int(1 / rate))
        problem = Growth(capital, rate, Fraction(rng.between(15, 40), 100), years, output)
        require(_ladder(problem).steps == steps_wanted(brief), "the classic mistake is at another distance")
        return problem

    def solve(self, problem: Problem) -> Fraction:
        """Compounds at the rates before and after tax, in closed form."""
        return problem.lost if isinstance(problem, Plans) else settled(problem.lost)

    def check(self, problem: Problem) -> Fraction:
        """Keeps the books year by year, with and without the tax."""
        tax = float(problem.tax)
        if isinstance(problem, Plans):
            before, after = (sum(p.cost for p in problem.projects if _is_built(p, problem, t)) for t in (0, tax))
            return Fraction(before - after)
        free, taxed = (_ledger(problem.capital, float(problem.rate), t, problem.years) for t in (0, tax))
        if problem.output is None:
            return _check.measured(free[-1] - taxed[-1])
        return _check.measured((sum(free[:-1]) - sum(taxed[:-1])) * problem.output / 1000)

    def distractors(self, problem: Problem, rng: Rng) -> Sequence[tuple[str, Exact]]:
        if isinstance(problem, Growth):
            return _ladder(problem).others("growth_misjudged", rng)
        key, classic = problem.lost, sum(each.cost for each in problem.dropped(problem.hurdles[1]))
        totals = accumulate(each.cost for each in problem.worthwhile[:4])
        return [(_CLASSIC if total == classic else "hurdle_misplaced", total) for total in totals if total != key]

    def rules_of_thumb(self, type: str, level: int) -> Sequence[RuleOfThumb[Problem]]:
        return no_compounding, stock_taxed, gain_taxed_once
