import math
from collections.abc import Mapping, Sequence
from dataclasses import replace
from fractions import Fraction
from typing import Any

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
from ..micro._reals import settled
from ._two_states import POINT, SQUARE_ROOT, Exposure, draw_exposure, misread, other_aversion, row_to_no_cover


def full_cover(problem: Exposure) -> Fraction:
    """Equalizes consumption in the two states, although the price is unfair."""
    return problem.shown(problem.at_fair_price)


def _is_on_the_right_side(problem: Exposure, value: Exact) -> bool:
    """At an unfair price there is more to consume in the good state than under full cover, and less of all else."""
    return value > full_cover(problem) if problem.asked == "good" else value < full_cover(problem)


def never_full_cover(problem: Exposure, options: Sequence[Exact]) -> list[Exact]:
    """Strikes out equal consumption in both states, without looking at the prices."""
    return [option for option in options if option != full_cover(problem)]


def side_of_full_cover(problem: Exposure, options: Sequence[Exact]) -> list[Exact]:
    """Takes any option on the side of full cover to which the price, set against the probability, points."""
    return [option for option in options if _is_on_the_right_side(problem, option)]


def no_trade(problem: Exposure, options: Sequence[Exact]) -> list[Exact]:
    """Takes the option nearest to bearing the whole risk."""
    return nearest(options, {"good": problem.income, "bad": problem.income - problem.loss}.get(problem.asked, 0))


def cover_scaled_by_price(problem: Exposure, options: Sequence[Exact]) -> list[Exact]:
    """Spends on insurance what full cover would cost at a fair price."""
    return nearest(options, problem.at_fair_price * problem.chance / problem.price)


class StateBasedConsumption(AnswerElement[Exposure]):
    """Divide consumption between a good state and a bad one, by trading claims or by buying insurance."""

    title = "State-Contingent Consumption"
    module = "steer_me/2.5"
    prerequisites = ("compute_expected_utility", "deriving_demand")
    types = {"default": "Two states, with the bad one priced above its probability."}
    levels = (
        "Consumption in one state, with logarithmic utility and a market in claims.",
        "The best cover at a price per dollar, under a given utility function. It may be none.",
        "No formula: the best share of a quoted policy, under constant relative risk aversion.",
    )
    mistakes = {
        "risk_aversion_off_by_one": "Is one off in relative risk aversion, as by taking the utility's exponent for it.",
        "income_valued_at_the_odds": "Takes expected income as the budget, in place of its value at market prices.",
        "markup_deducted_twice": "Deducts the markup on claims again from a budget that is already at market prices.",
        "probability_misread": "Works with a probability of the bad state that is a little off.",
        **BOTH_MISTAKES,
    }

    def draw(self, rng: Rng, brief: Brief) -> Exposure:
        return draw_exposure(rng, brief)

    def solve(self, problem: Exposure) -> Fraction:
        """Sets the marginal rate of substitution between the states equal to their price ratio."""
        return settled(problem.answer / problem.precision, 0) * problem.precision

    def check(self, problem: Exposure) -> Fraction:
        """Searches for the purchase of bad-state dollars that gives the highest expected utility."""
        chance, price, aversion = map(float, (problem.chance, problem.price, problem.aversion))
        income, loss = problem.income, problem.loss

        def utility(consumption: float) -> float:
            relative = consumption / income
            return math.log(relative) if aversion == 1 else math.pow(relative, 1 - aversion) / (1 - aversion)

        def expected(bought: float) -> float:
            left = income - price * bought
            return (1 - chance) * utility(left) + chance * utility(left - loss + bought)

        if problem.asked == "share":
            return _check.measured(_check.peak(expected, 0, loss) / loss, 3)
        if problem.asked == "cover":
            dollars = _check.peak(expected, 0, loss)
        else:
            bought = _check.peak(expected, (loss - income) / (1 - price) + 1, income / price - 1)
            dollars = income - price * bought + (bought - loss if problem.asked == "bad" else 0)
        return 100 * _check.measured(dollars / 100, 0)

    def distractors(self, problem: Exposure, rng: Rng) -> list[tuple[str, Fraction]]:
        """A mistake crossed with a slip, or a row that ends at no cover. All lie on one side of full cover."""
        if problem.aversion == SQUARE_ROOT:
            row = row_to_no_cover(problem)
            return [("probability_misread", each.shown(each.answer)) for each in row if each != problem]
        name, markups = rng.choice((("income_valued_at_the_odds", 0), ("markup_deducted_twice", 2)))
        slip = misread(problem)
        if problem.has_claims:  # the budget's error shows the true markup, which would tell which of a pair is right
            slip = replace(problem, chance=problem.chance + rng.choice((-POINT, POINT)))

        def answer(mistaken: bool, slipped: bool) -> Fraction:
            read = slip if slipped else problem
            if not problem.has_claims:
                return problem.shown((replace(read, aversion=other_aversion(problem)) if mistaken else read).answer)
            value = problem.shown(read.answer * problem.budget(markups if mistaken else 1) / problem.budget())
            require(_is_on_the_right_side(problem, value), "an option is at or beyond full cover")
            return value

        return crossed(name if problem.has_claims else "risk_aversion_off_by_one", "probability_misread", answer, 0)

    def rules_of_thumb(self, type: str, level: int) -> Sequence[RuleOfThumb[Exposure]]:
        rules = never_full_cover, side_of_full_cover, no_trade
        return rules if level == 1 else (*rules, cover_scaled_by_price)

    def heuristics(self, type: str, level: int) -> Sequence[Heuristic[Exposure]]:
        return (full_cover,)

    def workings(self, problem: Exposure) -> Mapping[str, Any]:
        return {"odds": problem.relative_odds}
