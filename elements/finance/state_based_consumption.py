import math
from collections.abc import Mapping, Sequence
from dataclasses import replace
from fractions import Fraction
from typing import Any

from autosteer.element import BOTH_MISTAKES, AnswerElement, Brief, Exact, Rng, RuleOfThumb, crossed, nearest, require

from ..micro import _check
from ..micro._reals import settled
from ._two_states import Exposure, draw_exposure, misread, row_steps


def full_cover(problem: Exposure, options: Sequence[Exact]) -> list[Exact]:
    """Takes the option nearest to what equal consumption in both states gives."""
    return nearest(options, problem.at_fair_price)


def never_full_cover(problem: Exposure, options: Sequence[Exact]) -> list[Exact]:
    """Strikes out equal consumption in both states, without looking at the prices."""
    return [option for option in options if option != problem.shown(problem.at_fair_price)]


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
    types = {"default": "Two states, at prices that are sometimes actuarially fair."}
    levels = (
        "Consumption in one state, with logarithmic utility and a market in claims.",
        "The best cover at a price per dollar, under a given utility function. It may be all or none.",
        "No formula: the best share of a quoted policy, under constant relative risk aversion.",
    )
    mistakes = {
        "full_cover_at_an_unfair_price": "Equalizes consumption although prices differ from the probabilities.",
        "no_premium_in_the_loss_state": "Deducts the premium only when there is no loss.",
        "premium_deducted_twice": "Deducts the premium again from a payout that is already net of it.",
        "income_valued_at_the_odds": "Takes expected income as the budget, in place of its value at market prices.",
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
        """Four probabilities in a row, starting from the fair one; or else a wrong budget crossed with a slip."""
        if steps := row_steps(problem):
            step = rng.choice(steps)
            row = [replace(problem, chance=problem.price - place * step) for place in range(4)]
            names = "full_cover_at_an_unfair_price", *["probability_misread"] * 3
            return [(name, each.shown(each.answer)) for name, each in zip(names, row, strict=True) if each != problem]
        name, premiums = rng.choice((("no_premium_in_the_loss_state", 0), ("premium_deducted_twice", 2)))

        def answer(wrong_budget: bool, slipped: bool) -> Fraction:
            read = misread(problem) if slipped else problem
            value = problem.shown(read.on_wrong_budget(premiums) if wrong_budget else read.answer)
            require(problem.has_claims or 0 < value < problem.at_fair_price, "an option is at or beyond a limit")
            return value

        return crossed("income_valued_at_the_odds" if problem.has_claims else name, "probability_misread", answer, 0)

    def rules_of_thumb(self, type: str, level: int) -> Sequence[RuleOfThumb[Exposure]]:
        return full_cover, never_full_cover, no_trade, *([cover_scaled_by_price] if level > 1 else [])

    def workings(self, problem: Exposure) -> Mapping[str, Any]:
        return {"odds": problem.relative_odds}
