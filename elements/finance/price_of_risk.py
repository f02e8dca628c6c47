from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from fractions import Fraction
from typing import Any

from autosteer.element import BOTH_MISTAKES, AnswerElement, Brief, Exact, Rng, RuleOfThumb, crossed, nearest, require

from ..micro import _check
from ..micro._reals import power, settled
from ._stakes import CoinToss, Moments, Scenarios, draw_payoff, draw_tastes

# Keys are spread evenly over these, and every option must lie within them, so that none is likelier for its size.
_PRICES_OF_RISK = Fraction(1, 5), Fraction(7, 10)
_WANTED_SHARES = Fraction(3, 10), Fraction(13, 10)  # before the limit of 100%


@dataclass(frozen=True)
class Venture:
    """Money is in thousands or millions, in which the risk is near 1. Variance and deviation then look alike."""

    cost: Fraction
    rate: Fraction
    payoff: Moments | Scenarios
    tastes: Fraction | CoinToss | None  # the weight on the variance, or what reveals it; None for the price of risk

    @property
    def weight(self) -> Fraction | None:
        return self.tastes.premium / self.tastes.swing**2 if isinstance(self.tastes, CoinToss) else self.tastes

    def excess(self, interest_counted: int = 1) -> Fraction:
        return self.payoff.mean - self.cost * (1 + interest_counted * self.rate)

    def wanted(self, confused: bool = False, interest_counted: int = 1) -> Fraction:
        """The price of risk, or the best share if there were no limits."""
        variance, excess, weight = self.payoff.variance, self.excess(interest_counted), self.weight
        risk = power(variance, Fraction(1, 2)) if (weight is None) != confused else variance
        return excess / risk if weight is None else excess / (2 * weight * risk)

    def limited(self, wanted: Fraction) -> Fraction:
        return wanted if self.tastes is None else min(max(wanted, Fraction(0)), Fraction(1))


def gain_over_stated_risk(problem: Venture, options: Sequence[Exact]) -> list[Exact]:
    """Ignores interest, and divides by the measure of risk that is stated, or by half of the scenarios' range."""
    payoff, weight = problem.payoff, problem.weight
    risk = payoff.risk if isinstance(payoff, Moments) else (payoff.amounts[-1] - payoff.amounts[0]) / 2
    return nearest(options, problem.excess(0) / risk / (2 * weight if weight else 1))


def interest_lowers_it(problem: Venture, options: Sequence[Exact]) -> list[Exact]:
    """Takes one of the two lowest options, since the others might leave out the safe rate."""
    return sorted(options)[:2]


def more_is_better(problem: Venture, options: Sequence[Exact]) -> Exact:
    """Takes the highest option, since the venture beats the safe rate on average."""
    return max(options)


def one_half(problem: Venture, options: Sequence[Exact]) -> list[Exact]:
    """Takes the option nearest to one half."""
    return nearest(options, Fraction(1, 2))


class PriceOfRisk(AnswerElement[Venture]):
    """Find the reward for bearing a risk, and how much of it an investor with mean-variance utility takes."""

    title = "Price of Risk with Mean-Variance Utility"
    module = "steer_me/2.5"
    prerequisites = ("compute_expectations", "derivatives")
    types = {"default": "A venture that pays off in a year, beside a safe asset."}
    levels = (
        "The expected excess return per unit of standard deviation.",
        "The best share of the venture, up to all of it, under a given utility function.",
        "The best share, when the payoff comes as scenarios and a coin toss reveals the aversion to variance.",
    )
    mistakes = {
        "variance_and_deviation_confused": "Divides by the variance for the standard deviation, or the reverse.",
        "safe_rate_ignored": "Leaves out the interest that the money would have earned.",
        "safe_rate_counted_twice": "Deducts the interest from a gain that is already net of it.",
        **BOTH_MISTAKES,
    }

    def draw(self, rng: Rng, brief: Brief) -> Venture:
        cost, rate = rng.fraction(brief.ranges["cost"]), rng.fraction(brief.ranges["rate"])
        payoff = draw_payoff(rng, brief, cost * (1 + rate), _PRICES_OF_RISK)
        excess_per_variance = (payoff.mean - cost * (1 + rate)) / payoff.variance
        return Venture(cost, rate, payoff, draw_tastes(rng, brief.level, excess_per_variance, _WANTED_SHARES))

    def solve(self, problem: Venture) -> Fraction:
        """The excess payoff over its standard deviation, or over twice the weighted variance."""
        return settled(problem.limited(problem.wanted()))

    def check(self, problem: Venture) -> Fraction:
        """Lists year-end wealth in each outcome, then measures the budget line's slope or searches along it."""
        payoff, tastes, cost = problem.payoff, problem.tastes, float(problem.cost)
        if isinstance(payoff, Scenarios):
            outcomes = [(float(p), float(amount)) for p, amount in zip(payoff.chances, payoff.amounts, strict=True)]
        else:
            swing = float(payoff.risk) ** (0.5 if payoff.is_variance else 1)
            outcomes = [(0.5, float(payoff.mean) - swing), (0.5, float(payoff.mean) + swing)]

        def moments(lottery: list[tuple[float, float]]) -> tuple[float, float]:
            mean = sum(p * amount for p, amount in lottery)
            return mean, sum(p * (amount - mean) ** 2 for p, amount in lottery)

        def holding(share: float) -> tuple[float, float]:
            saved = (1 - share) * cost * float(1 + problem.rate)
            return moments([(p, saved + share * amount) for p, amount in outcomes])

        if tastes is None:
            return _check.measured((holding(1)[0] - holding(0)[0]) / holding(1)[1] ** 0.5)
        if isinstance(tastes, CoinToss):
            weight = float(tastes.premium) / moments([(0.5, -float(tastes.swing)), (0.5, float(tastes.swing))])[1]
        else:
            weight = float(tastes)
        return _check.measured(_check.peak(lambda share: holding(share)[0] - weight * holding(share)[1], 0, 1))

    def distractors(self, problem: Venture, rng: Rng) -> list[tuple[str, Fraction]]:
        """The wrong measure of risk is crossed with too little interest or too much."""
        name, counted = rng.choice((("safe_rate_ignored", 0), ("safe_rate_counted_twice", 2)))
        low, high = _PRICES_OF_RISK
        require(low <= problem.excess(counted) / power(problem.payoff.variance, Fraction(1, 2)) <= high, "odd reward")
        low, high = _PRICES_OF_RISK if problem.tastes is None else _WANTED_SHARES

        def answer(confused: bool, miscounted: bool) -> Fraction:
            wanted = problem.wanted(confused, counted if miscounted else 1)
            require(low <= wanted <= high, "an option could not have been the key")
            return problem.limited(wanted)

        return crossed("variance_and_deviation_confused", name, answer, percent=1)

    def rules_of_thumb(self, type: str, level: int) -> Sequence[RuleOfThumb[Venture]]:
        return gain_over_stated_risk, interest_lowers_it, more_is_better, one_half

    def workings(self, problem: Venture) -> Mapping[str, Any]:
        deviation = power(problem.payoff.variance, Fraction(1, 2))
        return {"gain": problem.excess(), "deviation": deviation, "unlimited": problem.wanted()}
