from collections.abc import Sequence
from fractions import Fraction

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

from ..micro import _check
from ..micro._reals import settled
from ._wage_responses import Evidence, FittedCurve, PayStubs, TwoWages, arc, fitted_curve, pay_stubs, two_wages

Distractors = list[tuple[str, Fraction]]


def _for_two_wages(problem: TwoWages, rng: Rng) -> Distractors:
    misread = problem.hours[0], problem.hours[1] + Fraction(rng.choice((-1, 1)), 2)

    def answer(other_base: bool, slipped: bool) -> Fraction:
        return arc(misread if slipped else problem.hours, problem.wages, problem.by_midpoint != other_base)

    return crossed("other_base", "hours_misread", answer, percent=2)


def _for_curve(problem: FittedCurve, rng: Rng) -> Distractors:
    """The slip's size is drawn, since that of a misread wage would show which side of the bend the key is on."""
    slip = rng.choice((-1, 1)) * Fraction(rng.between(20, 60), 1000)
    key = settled(problem.elasticity)
    bends_back = key < 0

    def answer(mistaken: bool, slipped: bool) -> Fraction:
        value = key + slip * slipped
        if not mistaken:
            return value
        return value + (1 if bends_back else -1) if problem.is_earnings else -value

    off_by_one = "earnings_for_hours" if bends_back else "wage_removed_twice"
    return crossed(off_by_one if problem.is_earnings else "sign_reversed", "curve_misread", answer, percent=2)


def _for_stubs(problem: PayStubs) -> Distractors:
    def answer(earnings: bool, other_base: bool) -> Fraction:
        return arc(problem.gross if earnings else problem.hours, problem.wages, problem.by_midpoint != other_base)

    return crossed("earnings_for_hours", "other_base", answer, percent=2)


def least_elastic(problem: Evidence, options: Sequence[Exact]) -> list[Exact]:
    """Takes the option nearest to zero."""
    return nearest(options, 0)


def typical_estimate(problem: Evidence, options: Sequence[Exact]) -> list[Exact]:
    """Takes the option nearest to 0.4."""
    return nearest(options, Fraction(2, 5))


def slopes_upward(problem: Evidence, options: Sequence[Exact]) -> list[Exact]:
    """Strikes out the negative options."""
    return [option for option in options if option > 0]


def slope_for_elasticity(problem: Evidence, options: Sequence[Exact]) -> list[Exact]:
    """Takes the option nearest to the change in the quantity shown per dollar of the hourly wage."""
    assert not isinstance(problem, FittedCurve)
    shown = problem.gross if isinstance(problem, PayStubs) else problem.hours
    return nearest(options, (shown[1] - shown[0]) / (problem.wages[1] - problem.wages[0]))


class LaborSupplyElasticity(AnswerElement[Evidence]):
    """Find the elasticity of hours with respect to the wage, which is negative where the supply curve bends back."""

    title = "Labor Supply Elasticity"
    module = "steer_me/2.4"
    prerequisites = ("price_elasticity",)
    types = {"default": "The signed, uncompensated wage elasticity of hours."}
    levels = (
        "From hours at two wages, by the midpoint method or from the initial values.",
        "At a point of a curve that bends back, fitted to hours or to earnings.",
        "From two pay stubs, which show neither hours nor the take-home wage.",
    )
    mistakes = {
        "earnings_for_hours": "Gives the elasticity of earnings.",
        "sign_reversed": "Takes the curve to rise where it falls, or the reverse.",
        "other_base": "Measures changes from the initial values when the midpoint is asked for, or the reverse.",
        "wage_removed_twice": "Divides earnings by the wage, and then also subtracts one from the elasticity.",
        "hours_misread": "Works with later hours that are a little off.",
        "curve_misread": "Makes a small slip in evaluating the curve or its slope.",
        **BOTH_MISTAKES,
    }

    def draw(self, rng: Rng, brief: Brief) -> Evidence:
        return (two_wages, fitted_curve, pay_stubs)[brief.level - 1](rng, brief, brief.evenly((True, False)))

    def solve(self, problem: Evidence) -> Fraction:
        """The ratio of the percentage changes, or the curve's derivative times the wage over its value."""
        return settled(problem.elasticity)

    def check(self, problem: Evidence) -> Fraction:
        """Recovers hours from what is stated, and scales their slope, found by differences, at the base point."""
        if isinstance(problem, FittedCurve):
            coefficients, is_earnings = problem.coefficients, problem.is_earnings

            def supplied(wage: float) -> float:
                fitted = sum(float(each) * wage**degree for degree, each in enumerate(coefficients))
                return fitted / wage if is_earnings else fitted

            return _check.measured(_check.slope(supplied, problem.wage) * problem.wage / supplied(problem.wage))
        if isinstance(problem, TwoWages):
            points = list(zip(problem.wages, problem.hours, strict=True))
        else:
            stubs = zip(problem.rates, problem.gross, problem.deductions, strict=True)
            points = [((gross - gross * cut) / (gross / rate), gross / rate) for rate, gross, cut in stubs]
        (wage, hours), (later_wage, later_hours) = points
        base = (wage + later_wage) / (hours + later_hours) if problem.by_midpoint else wage / hours
        return _check.measured((later_hours - hours) / (later_wage - wage) * base)

    def distractors(self, problem: Evidence, rng: Rng) -> Distractors:
        if isinstance(problem, PayStubs):
            wrong = _for_stubs(problem)
        else:
            wrong = _for_curve(problem, rng) if isinstance(problem, FittedCurve) else _for_two_wages(problem, rng)
        sizes = [abs(problem.elasticity), *(abs(value) for _, value in wrong)]
        require(min(sizes) > Fraction(1, 10) and max(sizes) < 1, "an option is near zero, or implausibly large")
        return wrong

    def rules_of_thumb(self, type: str, level: int) -> Sequence[RuleOfThumb[Evidence]]:
        # Finding a curve's slope is most of the solution, so it is no shortcut at level 2.
        return least_elastic, typical_estimate, slopes_upward, *(() if level == 2 else (slope_for_elasticity,))
