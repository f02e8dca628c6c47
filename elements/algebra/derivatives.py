import math
from collections.abc import Sequence
from dataclasses import dataclass
from fractions import Fraction
from functools import cached_property

from autosteer.element import (
    BOTH_MISTAKES,
    AnswerElement,
    Brief,
    Exact,
    Heuristic,
    Rng,
    RuleOfThumb,
    crossed,
    nearest,
    require,
)

from ..micro import _check
from ..micro._curves import Power
from ..micro._reals import settled
from ._derivative_rules import Chain, Formula, Term

_ROOTS = tuple(map(Fraction, ("1/4", "1/3", "1/2", "2/3", "3/4")))


@dataclass(frozen=True)
class Margin:
    rule: Formula | Chain
    at: Fraction  # near 1, so that a wrong power gives a slope of about the right size

    @cached_property
    def parts(self) -> tuple[Fraction, Fraction]:
        return self.rule.slope_parts(self.at)


def _cubic(rng: Rng, unit: Fraction, shape: str) -> tuple[Term, ...]:
    """A curve that rises, and keeps its shape, from 0 to 1.5."""
    if shape == "concave":
        linear, square, cube = rng.between(28, 50), rng.between(9, 18), rng.between(2, 4)
        require(2 * square >= 9 * cube and linear + 6 * cube > 3 * square, "the curve steepens or turns back")
    else:
        linear, square, cube = rng.between(12, 40), rng.between(6, 24), rng.between(6, 16)
        require(square**2 < 3 * linear * cube, "a cost curve turns back")
    weights = (linear, square if shape == "convex" else -square, cube)
    return tuple(Term(unit * weight, Fraction(n)) for n, weight in enumerate(weights, 1))


def _root_and_product(rng: Rng, unit: Fraction, shape: str) -> tuple[Term, ...]:
    is_convex = shape != "concave"
    alone = rng.choice(_ROOTS) + is_convex
    with_log = Fraction(rng.between(2, 3), 2) if is_convex else rng.choice(_ROOTS[:2])
    return Term(unit * rng.between(10, 35), alone), Term(unit * rng.between(6, 20), with_log, has_log=True)


def _chain(rng: Rng, brief: Brief) -> Chain:
    floor, scale, middle, outcome = (
        rng.fraction(brief.ranges[name]) for name in ("floor", "scale", "middle", "outcome")
    )
    inner, outer = (Fraction(rng.choice(brief.words[name])) for name in ("inner_powers", "outer_powers"))
    return Chain(floor, Power(scale, inner), outer, (middle, outcome))


def average_for_marginal(problem: Margin, options: Sequence[Exact]) -> list[Exact]:
    """Takes the option nearest in size to the function's value divided by its argument."""
    average = problem.rule.value(problem.at) / problem.at
    return nearest(options, average if options[0] > 0 else -average)


def next_whole_unit(problem: Margin, options: Sequence[Exact]) -> list[Exact]:
    """Takes the option nearest to the change over one more whole unit."""
    return nearest(options, problem.rule.value(problem.at + 1) - problem.rule.value(problem.at))


def first_coefficient(problem: Margin, options: Sequence[Exact]) -> list[Exact]:
    """Takes the option nearest to the first coefficient of the variable."""
    return nearest(
        options, problem.rule.terms[0].scale if isinstance(problem.rule, Formula) else problem.rule.inner.scale
    )


def lowering_shrinks(problem: Margin, options: Sequence[Exact]) -> list[Exact]:
    """Keeps the two smallest in size at a point above 1, where lowering a power shrinks it, and else the others."""
    return sorted(options, reverse=(problem.at < 1) == (options[0] > 0))[:2]


def inner_derivative_dropped(problem: Margin) -> Fraction:
    """Differentiates the outer rule only."""
    assert isinstance(problem.rule, Chain)
    return problem.rule.outer_slope(problem.at)


class Derivatives(AnswerElement[Margin]):
    """Find the rate at which a cost, an output or a revenue changes at a point."""

    title = "Derivatives"
    module = "steer_me/1.3"
    prerequisites = ("mult_div", "exponents")
    types = {"default": "The derivative of a function of one variable, at a given point."}
    levels = (
        "A cubic polynomial.",
        "Fractional powers, and a product with a logarithm.",
        "No formula: two rules in words, which the chain rule joins.",
    )
    mistakes = {
        "power_not_lowered": "Brings the variable's exponent down, but leaves the power as it was.",
        "power_lowered_twice": "Lowers the variable's exponent by two instead of one.",
        "arithmetic_slip": "Is a few percent out in evaluating the derivative.",
        **BOTH_MISTAKES,
    }

    def draw(self, rng: Rng, brief: Brief) -> Margin:
        at = rng.fraction(brief.ranges["point"])
        require(at != 1, "every power is the same")
        if brief.level == 3:
            return Margin(_chain(rng, brief), at)
        draw_terms = _cubic if brief.level == 1 else _root_and_product
        terms = draw_terms(rng, rng.fraction(brief.ranges["unit"]), brief.words["shape"])
        return Margin(Formula(rng.fraction(brief.ranges["constant"]), terms), at)

    def solve(self, problem: Margin) -> Fraction:
        """The power, product and chain rules."""
        return settled(sum(problem.parts))

    def check(self, problem: Margin) -> Fraction:
        """A central difference of the function as it is stated."""
        rule = problem.rule

        def outcome(x: float) -> float:
            if isinstance(rule, Formula):
                return sum(scale * math.pow(x, n) * (math.log1p(x) if log else 1) for scale, n, log in rule.terms)
            factor = rule.known[1] / math.pow(rule.known[0], rule.outer)
            return factor * math.pow(rule.floor + _check.of_one(rule.inner)(x), rule.outer)

        return _check.measured(_check.slope(outcome, problem.at))

    def distractors(self, problem: Margin, rng: Rng) -> list[tuple[str, Fraction]]:
        """The power is as often one too low as one too high, so that the ratios of the options don't show the key."""
        mistake, shift = rng.choice((("power_not_lowered", 1), ("power_lowered_twice", -1)))
        slip = Fraction(rng.between(103, 109), 100) ** rng.choice((-1, 1))
        from_powers, rest = problem.parts

        def answer(wrong_power: bool, slipped: bool) -> Fraction:
            return (from_powers * problem.at ** (shift * wrong_power) + rest) * slip**slipped

        return crossed(mistake, "arithmetic_slip", answer, percent=2)

    def rules_of_thumb(self, type: str, level: int) -> Sequence[RuleOfThumb[Margin]]:
        return average_for_marginal, next_whole_unit, first_coefficient, lowering_shrinks

    def heuristics(self, type: str, level: int) -> Sequence[Heuristic[Margin]]:
        return (inner_derivative_dropped,) if level == 3 else ()
