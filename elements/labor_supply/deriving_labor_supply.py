from collections.abc import Mapping, Sequence
from dataclasses import replace
from fractions import Fraction
from itertools import pairwise
from typing import Any

from autosteer.element import (
    BOTH_MISTAKES,
    AnswerElement,
    Brief,
    Exact,
    Rng,
    RuleOfThumb,
    crossed,
    nearest,
    require,
)

from .._siblings import other_steps
from ..micro import _check
from ..micro._forms import CobbDouglas
from ..micro._reals import settled
from ._job_offers import Offer, convex_offer, nonconvex_offer, require_clear_winner
from ._leisure import FreeChoice, searched_tastes
from ._pay_schedules import adjustment, turning_points

_CASES = {1: ("corner", "interior", "interior"), 2: ("corner",) * 3 + ("interior",) * 4 + ("untaxed",)}


def _slip(problem: Offer, rng: Rng) -> tuple[str, Exact]:
    """The partner of the classic mistake. It gives too many hours as often as too few."""
    if isinstance(problem.tastes, CobbDouglas):
        weight = problem.tastes.exponents[1]
        hours = replace(problem, tastes=CobbDouglas((1 - weight, weight))).hours
        require(hours != problem.budget[0].end, "the kink is on offer only among siblings")
        require(all(abs(each / problem.time - 0.5) < 0.08 for each in (hours, problem.hours)), "the options are spread")
        return "exponent_as_share", hours
    # The losing tangency would give the key away, since it is always the nearer to the kink.
    is_past_kink = problem.hours > problem.budget[0].end
    # The slip is drawn in hours, so that its size doesn't show which segment the key is on.
    shift = rng.choice((-1, 1)) * Fraction(rng.between(6, 20), 10)
    misread = replace(problem, income=problem.income + round(shift * problem.budget[is_past_kink].wage / problem.share))
    require(
        all(abs(each.hours - Fraction(problem.time, 2)) < 9 for each in (problem, misread)), "the options are spread"
    )
    require_clear_winner(misread, is_past_kink)
    return "income_misread", misread.hours


def _is_near_corner(problem: Offer) -> bool:
    """Whether three steps of other income, or fewer, would bring hours down to zero or to the tax's kink."""
    line = problem.budget[-1]
    richer = line._replace(intercept=line.intercept + 3 * problem.income_step)
    return richer.tangency(problem.share, problem.time) <= line.start <= problem.hours


def other_income_ignored(problem: Offer, options: Sequence[Exact]) -> list[Exact]:
    """Takes the option nearest to consumption's share of the time available."""
    return nearest(options, (1 - problem.share) * problem.time)


def full_time(problem: Offer, options: Sequence[Exact]) -> list[Exact]:
    """Takes the option nearest to 40 hours."""
    return nearest(options, 40)


def at_the_corner(problem: Offer, options: Sequence[Exact]) -> list[Exact]:
    """Takes the option nearest to the kink in the budget, or to zero if there is none."""
    return nearest(options, problem.budget[-1].start)


def tax_ignored(problem: Offer, options: Sequence[Exact]) -> list[Exact]:
    """Takes the option nearest to the hours chosen without the tax."""
    return nearest(options, replace(problem, schedule=None).hours)


def same_as_before(problem: Offer, options: Sequence[Exact]) -> list[Exact]:
    """Takes the option nearest to the hours chosen in the past."""
    assert isinstance(problem.tastes, FreeChoice)
    return nearest(options, problem.tastes.hours)


class DerivingLaborSupply(AnswerElement[Offer]):
    """Find the hours of work that maximize utility from consumption and leisure."""

    title = "Deriving Labor Supply"
    module = "steer_me/2.4"
    prerequisites = ("deriving_demand",)
    types = {"default": "Weekly hours, given a wage, other income and Cobb-Douglas tastes."}
    levels = (
        "A straight budget. The wage may be below the reservation wage.",
        "Earnings above an allowance are taxed. The best choice may be at the kink.",
        "A past choice reveals the tastes, and overtime or a withdrawn benefit leaves two tangencies to compare.",
    )
    mistakes = {
        "leisure_for_work": "Gives the hours of leisure.",
        "exponent_as_share": "Takes leisure's exponent as its share of full income, though the two don't add up to 1.",
        "income_misread": "Works with an amount of other income that is a little off.",
        **BOTH_MISTAKES,
    }

    def draw(self, rng: Rng, brief: Brief) -> Offer:
        if brief.level == 3:
            return nonconvex_offer(rng, brief, is_past_kink=brief.evenly((True, False)))
        return convex_offer(rng, brief, brief.evenly(_CASES[brief.level]))

    def solve(self, problem: Offer) -> Fraction:
        """Gives leisure its share of full income on each segment of the budget, and takes the best feasible point."""
        return settled(problem.hours, 1)

    def check(self, problem: Offer) -> Fraction:
        """Works out consumption from the rules as worded, and searches each stretch of hours for the most utility."""
        tastes, time, wage = problem.tastes, problem.time, problem.wage
        form = _check.of_two(searched_tastes(tastes, time) if isinstance(tastes, FreeChoice) else tastes)

        def utility(hours: float) -> float:
            return form(problem.income + wage * hours + adjustment(problem.schedule, wage, hours), time - hours)

        stretches = pairwise([0, *turning_points(problem.schedule, wage), time])
        return _check.measured(max((_check.peak(utility, *ends) for ends in stretches), key=utility), 1)

    def distractors(self, problem: Offer, rng: Rng) -> list[tuple[str, Exact]]:
        """A corner would stand out in a grid, so it comes among siblings, of which it is the key one time in four."""
        corner = problem.budget[-1].start
        if isinstance(problem.tastes, CobbDouglas) and _is_near_corner(problem):
            incomes = [problem.income + step * problem.income_step for step in other_steps(rng)]
            siblings = [replace(problem, income=income).hours for income in incomes]
            fewest, next_fewest, *_ = sorted([problem.hours, *siblings])
            require(fewest == corner <= next_fewest - 1, "the corner isn't clearly one of the options")
            return [("income_misread", hours) for hours in siblings]
        name, slipped = _slip(problem, rng)

        def answer(as_leisure: bool, is_slipped: bool) -> Fraction:
            hours = Fraction(slipped if is_slipped else problem.hours)
            return problem.time - hours if as_leisure else hours

        return [*crossed("leisure_for_work", name, answer, percent=1)]

    def rules_of_thumb(self, type: str, level: int) -> Sequence[RuleOfThumb[Offer]]:
        # At level 3, solving one segment in full is most of the solution, and is right half of the time.
        further = {1: (), 2: (tax_ignored,), 3: (same_as_before,)}[level]
        return other_income_ignored, full_time, at_the_corner, *further

    def workings(self, problem: Offer) -> Mapping[str, Any]:
        return {"reservation_wage": problem.share / (1 - problem.share) * problem.income / problem.time}
