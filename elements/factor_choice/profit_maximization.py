from collections.abc import Sequence
from dataclasses import replace
from fractions import Fraction

from autosteer.element import AnswerElement, Brief, Exact, Rng, RuleOfThumb, nearest, require

from ..micro import _check
from ..micro._curves import Power
from ..micro._reals import settled
from ..micro._rungs import Ladder, Lure
from ._hiring import like_the_key, round_share
from ._short_runs import Firm, Plant, Records, unlimited_firm

_LADDER = Ladder("arithmetic_slip", (4, 12), 4)
_LEAST_GAP, _MOST_GAP = 30, 80  # between options, in thousandths of the largest
# A gap of the right size is twice as easy to hit in two steps as in one, so the steps are drawn in inverse proportion.
_STEPS = (1,) * 6 + (2,) * 3 + (3,) * 2
# The hours that reach the limit, as a percentage of the best hours without it.
_SLACK, _BINDING, _TIGHT = (103, 132), (76, 97), (64, 74)


def largest_figure(problem: Firm, options: Sequence[Exact]) -> Exact:
    """Takes the largest option: the most profit, or production up to the limit."""
    return max(options)


def lease_left_out(problem: Firm, options: Sequence[Exact]) -> list[Exact]:
    """Takes the option nearest to revenue less wages."""
    return nearest(options, problem.profit + problem.lease)


def price_left_out(problem: Firm, options: Sequence[Exact]) -> list[Exact]:
    """Takes the option nearest to the answer at a net price of one dollar."""
    unpriced = replace(problem, price=problem.materials + 1)
    return nearest(options, unpriced.profit if problem.limit is None else unpriced.free_hours)


def wages_take_half(problem: Firm, options: Sequence[Exact]) -> list[Exact]:
    """Takes the option nearest to the hours that cost half of the revenue at the limit."""
    assert problem.limit is not None
    return nearest(options, problem.price * problem.limit / (2 * problem.wage))


def busier_week(problem: Firm, options: Sequence[Exact]) -> list[Exact]:
    """Takes the option nearest to the larger number of hours on record."""
    assert isinstance(problem.technology, Records)
    return nearest(options, problem.technology.hours[1])


class ProfitMaximization(AnswerElement[Firm]):
    """Find the most profitable amount of labor for a price taker whose capital is fixed."""

    title = "Profit Maximization"
    module = "steer_me/3.2"
    prerequisites = ("marginal_production", "optimize_continuous")
    types = {"default": "The highest profit, or the hours of labor that earn it."}
    levels = (
        "The profit from one input, after a fixed cost.",
        "The hours when a second input is fixed and output has a limit, which may bind.",
        "No formula: records of output per hour, a cost of materials and a limit.",
    )
    mistakes = {
        "average_for_marginal": "Hires while the average product is worth more than the wage, and so up to the limit.",
        "limit_ignored": "Gives the hours that would be best without the limit.",
        "fixed_cost_left_out": "Gives revenue less wages.",
        "arithmetic_slip": "Is a little off in the arithmetic.",
    }

    def draw(self, rng: Rng, brief: Brief) -> Firm:
        firm = unlimited_firm(rng, brief)
        if brief.level == 1:
            return firm
        low, high = brief.evenly((_SLACK, _SLACK, _SLACK, _BINDING, _TIGHT))
        hours = firm.free_hours * rng.between(low, high) / 100
        require(firm.curve.slope(hours * Fraction(5, 4)) > 0, "output is near its peak")
        firm = replace(firm, limit=round_share(rng, firm.curve.value(hours)))
        require(low <= 100 * firm.limit_hours / firm.free_hours <= high, "rounding moved the limit too far")
        return firm

    def solve(self, problem: Firm) -> Fraction:
        """Equates the net value of the marginal product to the wage, unless the limit comes first."""
        return settled(problem.profit if problem.limit is None else min(problem.free_hours, problem.limit_hours))

    def check(self, problem: Firm) -> Fraction:
        """Searches the hours for the most profit, counting no output beyond the limit."""
        technology, limit = problem.technology, float(problem.limit or "inf")
        margin, wage = float(problem.price - problem.materials), float(problem.wage)

        def output(hours: float) -> float:
            if isinstance(technology, Power):
                return _check.of_one(technology)(hours)
            if isinstance(technology, Plant):
                return _check.of_two(technology.form)(hours, technology.machines)
            fewer, more, higher, lower = map(float, (*technology.hours, *technology.averages))
            return hours * (higher * (more - hours) + lower * (hours - fewer)) / (more - fewer)

        def earned(hours: float) -> float:
            return margin * min(output(hours), limit) - wage * hours

        best = _check.peak(earned, 0, 5000)
        return _check.measured(earned(best) - problem.lease if problem.limit is None else best)

    def distractors(self, problem: Firm, rng: Rng) -> list[tuple[str, Fraction]]:
        """The top rung is the loser of the two candidates, unless that is too far above the key."""
        if problem.limit is None:
            gross = Lure("fixed_cost_left_out", problem.profit + problem.lease)
            return like_the_key(_LADDER.around(problem.profit, gross, rng))
        key, loser = sorted((problem.limit_hours, problem.free_hours))
        binds = key == problem.limit_hours
        steps = 0 if binds and 100 * key <= _TIGHT[1] * loser else rng.choice(_STEPS)
        top = loser if steps else key
        gap = (top - key) / steps if steps else top * rng.between(_LEAST_GAP, _MOST_GAP) / 1000
        require(_LEAST_GAP <= 1000 * gap / top <= _MOST_GAP, "the rungs are badly spaced")
        revenue = (problem.price - problem.materials) * problem.limit
        require(revenue > problem.wage * problem.limit_hours, "the limit makes a loss")
        names = "limit_ignored" if binds else "average_for_marginal", *["arithmetic_slip"] * 3
        return like_the_key((name, top - rung * gap) for rung, name in enumerate(names) if rung != steps)

    def rules_of_thumb(self, type: str, level: int) -> Sequence[RuleOfThumb[Firm]]:
        if level == 1:
            return largest_figure, lease_left_out, price_left_out
        return largest_figure, price_left_out, wages_take_half, *([busier_week] if level == 3 else [])
