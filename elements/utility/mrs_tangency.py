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
    lowest,
    nearest,
    require,
)

from ..micro import _check
from ..micro._reals import settled
from ._tangency import BestMix, Bill, Choice, Discount, best_mix, bill, discount

_DECIMALS = {BestMix: None, Bill: 2, Discount: 3}
_WIDEST_RATE = {BestMix: Fraction(13, 10), Bill: Fraction(7, 5), Discount: Fraction(5, 4)}


def _require_near_even(problem: Choice, rate: Fraction) -> None:
    require(max(rate, 1 / rate) < _WIDEST_RATE[type(problem)], "the rate is far from one")


def _gain(utility: _check.OfTwo, bundle: Sequence[float], prices: Sequence[float]) -> float:
    """From moving along the budget line toward the first good."""
    return _check.slope(lambda x: utility(x, bundle[1] - (x - bundle[0]) * prices[0] / prices[1]), bundle[0])


def _price_found(problem: Bill) -> float:
    utility, bundle = _check.of_two(problem.form), problem.bundle

    def prices(share: float) -> tuple[float, float]:
        return share * problem.spent / bundle[0], (1 - share) * problem.spent / bundle[1]

    return prices(_check.root(lambda share: _gain(utility, bundle, prices(share)), 0.01, 0.99))[problem.asked]


def _discount_found(problem: Discount) -> float:
    (low, high), (first, last) = problem.amounts, map(float, problem.rates)

    def utility(x: float, y: float) -> float:
        """In units of the second good: the area under the line of rates, and that good itself."""
        return first * (x - low) + (last - first) * (x - low) ** 2 / (2 * (high - low)) + y

    def gain(off: float) -> float:
        paid = [float(price) * (1 - off * (good == problem.asked)) for good, price in enumerate(problem.posted)]
        return _gain(utility, (problem.bought, 1), paid)

    return _check.root(gain, 0, 0.99)


def one_for_one(problem: Choice, options: Sequence[Exact]) -> list[Exact]:
    """Takes the option nearest to what equal amounts, or equal prices paid, would give."""
    return nearest(options, problem.answer(Fraction(1)))


def tastes_only(problem: Choice, options: Sequence[Exact]) -> list[Exact]:
    """Works from the ratio of the two weights alone, or from the mean of the two stated rates."""
    if isinstance(problem, Discount):
        rate = (problem.rates[0] + problem.rates[1]) / 2
    else:
        weights = problem.weights if isinstance(problem, BestMix) else problem.form.weights
        rate = weights[0] / weights[1]
    return nearest(options, problem.answer(1 / rate if problem.asked else rate))


def equal_spending(problem: Choice, options: Sequence[Exact]) -> list[Exact]:
    """Takes the option nearest to what equal spending on the two goods would give."""
    assert not isinstance(problem, Discount)
    known = problem.bundle if isinstance(problem, Bill) else problem.prices
    return nearest(options, problem.answer(Fraction(known[1 - problem.asked], known[problem.asked])))


def round_discount(problem: Choice, options: Sequence[Exact]) -> list[Exact]:
    """Takes the option that is nearest to a multiple of five percent."""
    return lowest(options, lambda option: abs(20 * option - round(20 * option)))


class MrsTangency(AnswerElement[Choice]):
    """Use the equality of the marginal rate of substitution and the price ratio at a best bundle."""

    title = "Tangency and the Marginal Rate of Substitution"
    module = "steer_me/2.1"
    prerequisites = ("mrs_utility",)
    types = {"default": "The mix of goods that given prices lead to, or the price that lies behind a given choice."}
    levels = (
        "The best ratio of two goods, with Cobb-Douglas or logarithmic utility.",
        "The price that makes a bundle best, from CES utility and the total bill.",
        "No formula: two stated rates of substitution and a purchase reveal a hidden discount.",
    )
    mistakes = {
        "price_ratio_inverted": "Equates the marginal rate of substitution to the inverse of the price ratio.",
        "goods_swapped": "Gives the ratio of the amounts the wrong way round.",
        "rate_misjudged": "Works with a marginal rate of substitution that is a little off.",
        **BOTH_MISTAKES,
    }

    def draw(self, rng: Rng, brief: Brief) -> Choice:
        problem: Choice = (best_mix, bill, discount)[brief.level - 1](rng, brief)
        _require_near_even(problem, problem.rate)
        return problem

    def solve(self, problem: Choice) -> Fraction:
        """Solves the tangency condition in closed form."""
        return settled(problem.answer(problem.rate), _DECIMALS[type(problem)])

    def check(self, problem: Choice) -> Fraction:
        """Searches the budget line for the best bundle, or for the prices at which no move along it gains."""
        if isinstance(problem, Bill):
            return _check.measured(_price_found(problem), 2)
        if isinstance(problem, Discount):
            return _check.measured(_discount_found(problem), 3)
        best = _check.best_bundle(_check.of_two(problem.tastes), problem.prices, 100)
        return _check.measured(best[problem.asked] / best[1 - problem.asked])

    def distractors(self, problem: Choice, rng: Rng) -> list[tuple[str, Fraction]]:
        """Inverting is crossed with a slip in the rate, which is as likely to raise it as to lower it."""
        misjudged = problem.rate * Fraction(rng.between(104, 116), 100) ** rng.choice((-1, 1))
        _require_near_even(problem, misjudged)

        def answer(inverted: bool, slipped: bool) -> Fraction:
            rate = misjudged if slipped else problem.rate
            return problem.answer(1 / rate if inverted else rate)

        inversion = "goods_swapped" if isinstance(problem, BestMix) else "price_ratio_inverted"
        return crossed(inversion, "rate_misjudged", answer, percent=2)

    def rules_of_thumb(self, type: str, level: int) -> Sequence[RuleOfThumb[Choice]]:
        return one_for_one, tastes_only, round_discount if level == 3 else equal_spending
