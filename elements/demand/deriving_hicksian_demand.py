from collections.abc import Sequence
from fractions import Fraction

from autosteer.element import BOTH_MISTAKES, AnswerElement, Brief, Exact, Rng, RuleOfThumb, apart, nearest, require

from ..micro import _check, _draw
from ..micro._forms import Ces, CobbDouglas, Linear, LogLinear, Pair
from ..micro._reals import exp, power, settled
from . import _deriving
from ._hicksian import Budgeted, Problem, Purchase, Repricing, Target

Distractors = list[tuple[str, Fraction]]
# Covering the old bundle's cost errs by only a few percent, so options lie this close, and it is one to three steps
# above the key. For each distance, how many options may lie above the key: over all draws, every count is as likely.
_STEP = Fraction(1, 90)
_ABOVE = {1: (0, 1, 1), 2: (0, 0, 1, 2, 2, 2, 2, 2), 3: (0, 0, 1, 1, 3, 3, 3, 3, 3)}


def _target(rng: Rng, brief: Brief, asked: int, typical: int) -> Target:
    prices = _deriving.two_prices(rng, brief)
    if brief.words.get("both_needed") or brief.evenly((True, False)):
        tastes = _deriving.cobb_douglas(rng)
        return Target(tastes, prices, round(tastes.value((typical, typical))), asked)
    # Zero is one option of the four, so it is the key one time in four.
    bought = 1 - asked if brief.evenly(range(4)) == 0 else asked
    middle = rng.between(5, 11)
    first, second = map(Fraction, rng.sample(range(middle - 1, middle + 2), 2))
    per_dollar = first / prices[0], second / prices[1]
    require(per_dollar[bought] > per_dollar[1 - bought] and apart(per_dollar), "the wrong good is the better buy")
    _deriving.require_close(*per_dollar)
    return Target(Linear((first, second)), prices, round(2 * typical * middle, -1), asked)


def _repricing(rng: Rng, brief: Brief, asked: int, typical: int) -> Repricing:
    steps = brief.evenly([steps for steps, counts in _ABOVE.items() for _ in counts])
    good, rises = brief.evenly((0, 1)), brief.evenly((True, False))
    prices = _deriving.prices_before(rng, brief, good, rises)
    budget = round(round(typical * sum(prices)), -1)
    start: Budgeted | Purchase
    if brief.level == 2:
        tastes = _deriving.cobb_douglas(rng) if brief.evenly((True, False)) else _draw.ces(rng)
        start, substitution = Budgeted(tastes, budget), tastes.substitution if isinstance(tastes, Ces) else 1
        share = tastes.demand(prices, 1)[0] * prices[0]
    else:
        share, substitution = Fraction(rng.between(15, 85), 100), 1
        start = Purchase((round(share * budget / prices[0]), round((1 - share) * budget / prices[1])))
    require(0.15 <= share <= 0.85, "one good is hardly bought")
    # To second order, the error is half of this spread times the square of the change in the price's logarithm.
    spread, error = substitution * share * (1 - share), steps * _STEP * rng.between(90, 110) / 100
    factor = exp(power(2 * error / spread, Fraction(1, 2)) * (1 if rises else -1))
    problem = Repricing(start, prices, _deriving.price_change(brief, prices, good, factor), asked)
    _deriving.require_steps(_distance(problem), steps)
    return problem


def _distance(problem: Repricing) -> float:
    return _deriving.gap(problem.slutsky, problem.cheapest[problem.asked]) / _STEP


def _at_corner(problem: Target, rates: Pair, rng: Rng) -> Distractors:
    """Zero, and the target divided by each of three whole numbers in a row."""
    low, high = sorted(rates)
    third = low + 1 if high - low == 2 else rng.choice((low - 1, high + 1))
    own, other, misread = (problem.target / rate for rate in (rates[problem.asked], rates[1 - problem.asked], third))
    return [("wrong_corner", own - problem.cheapest[problem.asked]), ("other_good", other), ("misread", misread)]


def _at_tangency(problem: Target, rng: Rng) -> Distractors:
    slip = 1 + Fraction(rng.between(4, 15), 100)
    target = round(problem.target * (slip if rng.coin() else 1 / slip))

    def answer(inverted: bool, misread: bool) -> Fraction:
        prices = problem.prices[::-1] if inverted else problem.prices
        return problem.tastes.cheapest(prices, target if misread else problem.target)[problem.asked]

    _deriving.require_close(*problem.prices)
    return _deriving.close_grid("price_ratio_inverted", "misread", answer)


def _after_change(problem: Repricing, rng: Rng) -> Distractors:
    """Evenly spaced degrees of compensation, of which the most may cover the old bundle."""
    steps = round(_distance(problem))
    ladder = _deriving.ladder(problem.cheapest[problem.asked], problem.slutsky, steps, rng.choice(_ABOVE[steps]))
    return [
        ("old_bundle_affordable" if step == steps else "overcompensated" if step > 0 else "undercompensated", value)
        for step, value in ladder.items()
    ]


def equal_amounts(problem: Problem, options: Sequence[Exact]) -> list[Exact]:
    """Takes the option nearest to the amount that reaches the target when both goods are bought equally."""
    tastes = problem.tastes
    if isinstance(tastes, CobbDouglas):
        return nearest(options, power(problem.target, Fraction(1) / sum(tastes.exponents)))
    return nearest(options, problem.target / tastes.value((1, 1)))


def the_target_itself(problem: Problem, options: Sequence[Exact]) -> list[Exact]:
    """Takes the option nearest to the level of utility."""
    return nearest(options, problem.target)


def more_if_cheaper(problem: Problem, options: Sequence[Exact]) -> list[Exact]:
    """Keeps the two largest options if the good was the cheaper one to begin with, and else the two smallest."""
    return sorted(options, reverse=problem.prices[problem.asked] < problem.prices[1 - problem.asked])[:2]


def same_as_before(problem: Problem, options: Sequence[Exact]) -> list[Exact]:
    """Takes the option nearest to the amount bought at the old prices."""
    assert isinstance(problem, Repricing)
    return nearest(options, problem.before[problem.asked])


def slutsky_compensation(problem: Problem, options: Sequence[Exact]) -> list[Exact]:
    """Takes the option nearest to what is bought when the budget just covers the old bundle at the new prices."""
    assert isinstance(problem, Repricing)
    return nearest(options, problem.slutsky)


def income_held_fixed(problem: Problem, options: Sequence[Exact]) -> list[Exact]:
    """Takes the option nearest to what the old budget buys at the new prices."""
    assert isinstance(problem, Repricing)
    return nearest(options, problem.uncompensated[problem.asked])


class DerivingHicksianDemand(AnswerElement[Problem]):
    """Find how much of a good is in the cheapest bundle that reaches a level of utility."""

    title = "Derivation of Hicksian Demand from Expenditure Minimization"
    module = "steer_me/2.2"
    prerequisites = ("deriving_demand",)
    types = {"default": "The amount of one of two goods in the cheapest bundle that is good enough."}
    levels = (
        "A stated level of utility: Cobb-Douglas, or perfect substitutes.",
        "The level is what a budget reached before a price changed: Cobb-Douglas or CES.",
        "No formula: constant budget shares and the purchase before the change reveal the tastes.",
    )
    mistakes = {
        "old_bundle_affordable": "Spends what the old bundle now costs, which is more than is needed.",
        "overcompensated": "Spends a little more than is needed.",
        "undercompensated": "Spends a little less than is needed.",
        "other_good": "Gives the amount of the other good.",
        "price_ratio_inverted": "Sets the marginal rate of substitution equal to the inverse of the price ratio.",
        "wrong_corner": "Buys only the substitute that gives less utility for a dollar.",
        "misread": "Works with a target or a coefficient that is a little off.",
        **BOTH_MISTAKES,
    }

    def draw(self, rng: Rng, brief: Brief) -> Problem:
        asked, typical = brief.evenly((0, 1)), rng.whole(brief.ranges["amount"])
        return (_target if brief.level == 1 else _repricing)(rng, brief, asked, typical)

    def solve(self, problem: Problem) -> Fraction:
        """The Hicksian demand function in closed form."""
        return settled(problem.cheapest[problem.asked], 2)

    def check(self, problem: Problem) -> Fraction:
        """Searches for the best mix at the final prices, then for the multiple of it that just reaches the target."""
        prices = list(problem.prices)
        if isinstance(problem, Target):
            utility, target = _check.of_two(problem.tastes), float(problem.target)
        else:
            start = problem.start
            if isinstance(start, Budgeted):
                utility = _check.of_two(start.tastes)
                target = utility(*_check.best_bundle(utility, prices, start.budget))
            else:
                utility = _check.of_two(LogLinear((prices[0] * start.bought[0], prices[1] * start.bought[1])))
                target = utility(*start.bought)
            prices[problem.change.good] = problem.change.price
        mix = _check.best_bundle(utility, prices, 1)
        spending = _check.root(lambda dollars: utility(dollars * mix[0], dollars * mix[1]) - target, 1e-3, 1e6)
        return _check.measured(spending * mix[problem.asked], 2)

    def distractors(self, problem: Problem, rng: Rng) -> Distractors:
        """Rounded as the key is, which would otherwise be the one value off the pattern."""
        if isinstance(problem, Repricing):
            found = _after_change(problem, rng)
        elif isinstance(problem.tastes, Linear):
            found = _at_corner(problem, problem.tastes.rates, rng)
        else:
            found = _at_tangency(problem, rng)
        return [(mistake, settled(value, 2)) for mistake, value in found]

    def rules_of_thumb(self, type: str, level: int) -> Sequence[RuleOfThumb[Problem]]:
        if level == 1:
            return equal_amounts, the_target_itself, more_if_cheaper
        return slutsky_compensation, same_as_before, income_held_fixed, more_if_cheaper
