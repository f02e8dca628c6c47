from collections.abc import Sequence
from dataclasses import replace
from fractions import Fraction

from autosteer.element import BOTH_MISTAKES, AnswerElement, Brief, Exact, Rng, RuleOfThumb, crossed, nearest

from ..micro import _check
from ..micro._reals import settled
from ._leisure import FreeChoice, searched_tastes
from ._work_weeks import Week, drawn_week


def _siblings(problem: Week, best: int, rng: Rng) -> list[tuple[str, Fraction]]:
    """The answers at four hours in a row. One is the optimum, so the wage is right as often as any other option."""
    first = rng.between(max(best, problem.hours) - 3, min(best, problem.hours))
    others = [replace(problem, hours=hours) for hours in range(first, first + 4) if hours != problem.hours]
    return [("wage_as_mrs" if each.hours == best else "hours_misread", each.answer(each.rate)) for each in others]


def the_wage(problem: Week, options: Sequence[Exact]) -> list[Exact]:
    """Takes the option nearest to what holds at an optimum, where the rate equals the real wage."""
    return nearest(options, problem.answer(problem.real_wage))


def equal_weights(problem: Week, options: Sequence[Exact]) -> list[Exact]:
    """Ignores the tastes, and takes the rate to be consumption per hour of leisure."""
    return nearest(options, problem.answer(problem.consumption / (problem.time - problem.hours)))


def earnings_only(problem: Week, options: Sequence[Exact]) -> list[Exact]:
    """Takes the option nearest to the answer without other income."""
    return nearest(options, problem.answer(replace(problem, income=0).rate))


def scarce_leisure_is_dear(problem: Week, options: Sequence[Exact]) -> list[Exact]:
    """Keeps the options that value leisure above the wage if there is less of it than of work, and else the rest."""
    at_wage, is_scarce = problem.answer(problem.real_wage), 2 * problem.hours > problem.time
    return [each for each in options if (each < at_wage if problem.asked == "gap" else each > at_wage) == is_scarce]


class MrsLaborSupply(AnswerElement[Week]):
    """Find what an hour of leisure is worth at the margin to someone whose hours are set, and compare it with pay."""

    title = "Marginal Rate of Substitution in Labor Supply"
    module = "steer_me/2.4"
    prerequisites = ("mrs_utility",)
    types = {"default": "An amount of consumption per hour, at hours that need not be the worker's optimum."}
    levels = (
        "The marginal value of leisure, with Cobb-Douglas utility.",
        "The real wage less that value, with a price level, and Cobb-Douglas or CES utility.",
        "The pre-tax wage that just repays more work. A past choice reveals the tastes.",
    )
    mistakes = {
        "wage_as_mrs": "Takes the rate to equal the real take-home wage, as it would at freely chosen hours.",
        "work_for_leisure": "Puts the hours of work into the utility function in place of leisure.",
        "hours_misread": "Works with hours that are a little off.",
        "income_misread": "Works with an amount of other income that is a little off.",
        **BOTH_MISTAKES,
    }

    def draw(self, rng: Rng, brief: Brief) -> Week:
        return drawn_week(rng, brief, is_near_optimum=brief.evenly((True, True, False)))

    def solve(self, problem: Week) -> Fraction:
        """The ratio of the marginal utilities, in closed form."""
        return settled(problem.answer(problem.rate), 2)

    def check(self, problem: Week) -> Fraction:
        """Searches for the pay at which a moment's more work leaves utility unchanged."""
        tastes = problem.tastes
        utility = _check.of_two(searched_tastes(tastes, problem.time) if isinstance(tastes, FreeChoice) else tastes)
        kept, prices = float(1 - problem.tax), float(1 + problem.inflation)

        def gain(pay: float) -> float:
            def with_extra(hours: float) -> float:
                spent = problem.income + kept * (problem.wage * problem.hours + pay * hours)
                return utility(spent / prices, problem.time - problem.hours - hours)

            return _check.slope(with_extra, 0, step=1e-3)

        pay = _check.root(gain, 0, 100 * problem.wage)
        return _check.measured((problem.wage - pay) / prices if problem.asked == "gap" else pay, 2)

    def distractors(self, problem: Week, rng: Rng) -> list[tuple[str, Fraction]]:
        best = problem.optimum
        if best is not None and best.denominator == 1 and abs(best - problem.hours) <= 3:
            return _siblings(problem, int(best), rng)
        misread = replace(problem, income=problem.income + rng.choice((-1, 1)) * rng.between(2, 5) * problem.wage)

        def answer(swapped: bool, slipped: bool) -> Fraction:
            week = misread if slipped else problem
            return week.answer(week.rate_at(week.hours) if swapped else week.rate)

        return crossed("work_for_leisure", "income_misread", answer, percent=1)

    def rules_of_thumb(self, type: str, level: int) -> Sequence[RuleOfThumb[Week]]:
        return the_wage, equal_weights, earnings_only, scarce_leisure_is_dear
