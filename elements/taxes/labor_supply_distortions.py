from collections.abc import Sequence
from fractions import Fraction

from autosteer.element import AnswerElement, Brief, Exact, Rng, RuleOfThumb, nearest, require

from ..micro import _check
from ..micro._reals import settled
from ..micro._rungs import Lure
from ._end_rung import EndLadder, steps_wanted
from ._wage_tax import Market, Problem, Reform, Worker, draw_wage_tax

_CLASSIC = "gross_wage_used"
_TAX_PERCENT = (5, 10), (10, 20), (14, 28), (21, 35)  # that can put the classic mistake 1 to 4 steps away
_SPACING = {Worker: Fraction(3, 100), Market: Fraction(2, 100), Reform: Fraction(7, 100)}


def _ladder(problem: Problem) -> EndLadder:
    return EndLadder(problem.answer(1 - problem.tax), Lure(_CLASSIC, problem.answer(1)), _SPACING[type(problem)])


def _added_loss(problem: Reform) -> float:
    """What the workers lose, less what the government gains."""
    old, new, wage = float(problem.tax), float(problem.new_tax), problem.wages[1]
    (earlier, today), (then, now) = (each - old * each for each in problem.wages), problem.hours

    def hours(take_home: float) -> float:
        return then + (now - then) * (take_home - earlier) / (today - earlier)

    reformed = wage - new * wage
    return _check.area(hours, reformed, today) - wage * (new * hours(reformed) - old * now)


def tax_ignored(problem: Problem, options: Sequence[Exact]) -> list[Exact]:
    """Lets the workers respond to the gross wage."""
    return nearest(options, problem.answer(1))


def cut_in_proportion(problem: Problem, options: Sequence[Exact]) -> list[Exact]:
    """Takes the tax rate off the answer at the gross wage."""
    return nearest(options, problem.answer(1) * (1 - problem.tax))


def full_time(problem: Problem, options: Sequence[Exact]) -> list[Exact]:
    """Takes the option nearest to a week of 40 hours."""
    return nearest(options, 40)


def workers_bear_all(problem: Problem, options: Sequence[Exact]) -> list[Exact]:
    """Holds the gross wage where it was without the tax."""
    assert isinstance(problem, Market)
    return nearest(options, problem.supply.quantity(problem.wage(1) * (1 - problem.tax)))


def revenue_as_loss(problem: Problem, options: Sequence[Exact]) -> list[Exact]:
    """Takes the extra tax on today's earnings for the loss."""
    assert isinstance(problem, Reform)
    return nearest(options, (problem.new_tax - problem.tax) * problem.wages[1] * problem.hours[1])


class LaborSupplyDistortions(AnswerElement[Problem]):
    """Find the hours that are worked under a tax on wages, and the surplus that is lost with the rest."""

    title = "Labor Supply Distortions"
    module = "steer_me/5.2"
    prerequisites = ("deriving_labor_supply", "find_eq_price", "producer_surplus")
    types = {"default": "The hours under a flat tax on wages, or the deadweight loss of raising it."}
    levels = (
        "One worker's hours, at a fixed gross wage.",
        "A market's hours, when the gross wage adjusts.",
        "No formula: the deadweight loss of raising an existing tax, from the hours at two wages.",
    )
    mistakes = {
        _CLASSIC: "Lets hours respond to the gross wage, not to the wage after tax.",
        "response_misjudged": "Overstates or understates how far hours respond.",
    }

    def draw(self, rng: Rng, brief: Brief) -> Problem:
        steps = steps_wanted(brief)
        problem = draw_wage_tax(rng, brief, _TAX_PERCENT[steps - 1])
        require(_ladder(problem).steps == steps, "the classic mistake is at another distance")
        return problem

    def solve(self, problem: Problem) -> Fraction:
        """The first-order condition, the crossing of two lines, or the difference of two triangles."""
        return settled(problem.answer(1 - problem.tax))

    def check(self, problem: Problem) -> Fraction:
        """Searches for the best hours or the clearing wage, or sets the workers' loss against the revenue."""
        tax = float(problem.tax)
        if isinstance(problem, Reform):
            return _check.measured(_added_loss(problem))
        if isinstance(problem, Market):
            demand, supply = _check.of_one(problem.demand), _check.of_one(problem.supply)
            wage = _check.root(lambda wage: demand(wage) - supply(wage - tax * wage), 0, problem.demand.zero_price)
            return _check.measured(demand(wage))

        def utility(hours: float) -> float:
            earnings = problem.wage * hours
            return earnings - tax * earnings - hours**problem.exponent / problem.divisor

        return _check.measured(_check.peak(utility, 0, 168))

    def distractors(self, problem: Problem, rng: Rng) -> list[tuple[str, Fraction]]:
        return _ladder(problem).others("response_misjudged", rng)

    def rules_of_thumb(self, type: str, level: int) -> Sequence[RuleOfThumb[Problem]]:
        return tax_ignored, cut_in_proportion, (full_time, workers_bear_all, revenue_as_loss)[level - 1]
