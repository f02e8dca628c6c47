from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from fractions import Fraction
from functools import cached_property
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

from ..micro import _check, _draw
from ..micro._curves import Power
from ..micro._forms import Ces, CobbDouglas, Form, LogLinear, Pair, QuasiLinear, mrs, scaled
from ..micro._reals import power, settled

_WIDEST_RATE = Fraction(7, 5)


@dataclass(frozen=True)
class Receipt:
    """A purchase by someone who splits every budget in the same proportions."""

    prices: Pair
    bought: tuple[int, int]

    @property
    def spent(self) -> Pair:
        return self.prices[0] * self.bought[0], self.prices[1] * self.bought[1]


Tastes = CobbDouglas | Ces | QuasiLinear | Receipt


@dataclass(frozen=True)
class Holding:
    tastes: Tastes
    bundle: tuple[int, int]
    gained: int  # the good of which one unit is valued in units of the other

    @property
    def form(self) -> Form:
        if not isinstance(self.tastes, Receipt):
            return self.tastes
        return LogLinear(scaled(self.tastes.spent, Fraction(1) / sum(self.tastes.spent)))

    @cached_property
    def rate(self) -> Fraction:
        rate = mrs(self.form, self.bundle)
        return 1 / rate if self.gained else rate


def _is_near_even(rate: Fraction) -> bool:
    """Tastes and scarcity then pull opposite ways, so that neither shows which way up the ratio goes."""
    return 1 / _WIDEST_RATE < rate < _WIDEST_RATE


def _quasi_linear(rng: Rng, typical: int) -> QuasiLinear:
    """Its scale makes the goods of like worth at a typical amount."""
    exponent = rng.choice((Fraction(1, 4), Fraction(2, 5), Fraction(1, 2), Fraction(3, 5)))
    scale = power(typical, 1 - exponent) / exponent * rng.between(6, 16) / 10
    return QuasiLinear(Power(Fraction(round(scale)), exponent))


def _bundle(rng: Rng, brief: Brief) -> tuple[int, int]:
    return rng.whole(brief.ranges["amount"]), rng.whole(brief.ranges["amount"])


def _tastes(rng: Rng, brief: Brief, held: tuple[int, int]) -> Tastes:
    if brief.level == 1:
        return _draw.cobb_douglas(rng)
    if brief.level == 2:
        return _draw.ces(rng) if brief.evenly((True, False)) else _quasi_linear(rng, held[0])
    receipt = Receipt((rng.fraction(brief.ranges["price"]), rng.fraction(brief.ranges["price"])), _bundle(rng, brief))
    require(held[0] * receipt.bought[1] != held[1] * receipt.bought[0], "the old price ratio is the key")
    return receipt


def amounts_only(problem: Holding, options: Sequence[Exact]) -> list[Exact]:
    """Takes the option nearest to the ratio of the amounts held."""
    return nearest(options, Fraction(problem.bundle[1 - problem.gained], problem.bundle[problem.gained]))


def tastes_only(problem: Holding, options: Sequence[Exact]) -> list[Exact]:
    """Takes the option nearest to the rate at one unit of each good."""
    return nearest(options, Holding(problem.tastes, (1, 1), problem.gained).rate)


def one_for_one(problem: Holding, options: Sequence[Exact]) -> list[Exact]:
    """Takes the option nearest to one."""
    return nearest(options, 1)


def scarcer_is_dearer(problem: Holding, options: Sequence[Exact]) -> list[Exact]:
    """Strikes out the rates that value the more plentiful good above the other."""
    is_scarcer = problem.bundle[problem.gained] < problem.bundle[1 - problem.gained]
    return [option for option in options if (option > 1) == is_scarcer]


class MrsUtility(AnswerElement[Holding]):
    """Find how much of one good someone would give up, at the margin, for a unit of another."""

    title = "Marginal Rate of Substitution"
    module = "steer_me/2.1"
    prerequisites = ("marginal_utility",)
    types = {"default": "The rate at a given bundle, in units of either good for one of the other."}
    levels = (
        "Cobb-Douglas utility.",
        "CES or quasi-linear utility.",
        "No formula: constant budget shares and one purchase reveal the tastes.",
    )
    mistakes = {
        "ratio_inverted": "Divides the marginal utilities the wrong way round.",
        "amount_misread": "Works with an amount of the first good that is a little off.",
        **BOTH_MISTAKES,
    }

    def draw(self, rng: Rng, brief: Brief) -> Holding:
        gained, held = brief.evenly((0, 1)), _bundle(rng, brief)
        problem = Holding(_tastes(rng, brief, held), held, gained)
        require(_is_near_even(problem.rate), "the rate is far from one")
        return problem

    def solve(self, problem: Holding) -> Fraction:
        """The ratio of the marginal utilities, in closed form."""
        return settled(problem.rate)

    def check(self, problem: Holding) -> Fraction:
        """Traces the indifference curve through the bundle by a root search, and measures its slope."""
        tastes: Form | Receipt = problem.tastes
        held = problem.bundle
        if isinstance(tastes, Receipt):
            first, second = (price * amount for price, amount in zip(tastes.prices, tastes.bought, strict=True))
            tastes = LogLinear((first, second))
        utility = _check.of_two(tastes)

        def as_good_with(first: float) -> float:
            return _check.root(lambda second: utility(first, second) - utility(*held), held[1] / 2, held[1] * 2)

        fall = -_check.slope(as_good_with, held[0])
        return _check.measured(1 / fall if problem.gained else fall)

    def distractors(self, problem: Holding, rng: Rng) -> list[tuple[str, Fraction]]:
        """Inverting is crossed with a slip in one amount, which is as likely to raise the rate as to lower it."""
        first, second = problem.bundle
        slip = rng.choice((-1, 1)) * max(1, first * rng.between(5, 15) // 100)
        misread = replace(problem, bundle=(first + slip, second))
        require(_is_near_even(misread.rate), "a rate is far from one")

        def answer(inverted: bool, slipped: bool) -> Fraction:
            rate = (misread if slipped else problem).rate
            return 1 / rate if inverted else rate

        return crossed("ratio_inverted", "amount_misread", answer, percent=2)

    def rules_of_thumb(self, type: str, level: int) -> Sequence[RuleOfThumb[Holding]]:
        return amounts_only, tastes_only, one_for_one, scarcer_is_dearer

    def workings(self, problem: Holding) -> Mapping[str, Any]:
        return {"slopes": problem.form.slopes(problem.bundle)}
