from collections.abc import Callable, Sequence
from fractions import Fraction

from autosteer.element import BOTH_MISTAKES, AnswerElement, Brief, Exact, Rng, RuleOfThumb, apart, nearest, require

from ..micro import _check, _draw
from ..micro._forms import Ces, CobbDouglas, Leontief, Linear, LogLinear, Pair, cost
from ..micro._reals import power, settled
from . import _deriving
from ._hicksian import Budgeted, Problem, Purchase, Repricing, Target

Distractors = list[tuple[str, Fraction]]
# Perfect complements are rare, as the old amount is their answer.
_FORMS: tuple[Callable[[Rng], CobbDouglas | Ces | Leontief], ...] = (
    *(_deriving.cobb_douglas, _draw.ces) * 3,
    _deriving.leontief,
)


def _target(rng: Rng, brief: Brief, prices: Pair, asked: int, typical: int) -> Target:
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
    """A wrong budget, crossed with the other good. The two price indexes err the opposite way to a fixed income."""
    old, new, good = problem.prices, problem.new_prices, problem.change.good
    if isinstance(problem.tastes, Leontief) or rng.below(4):
        mistake, index = "income_held_fixed", Fraction(1)
    elif new[good] > old[good]:
        mistake, index = "old_bundle_affordable", cost(new, problem.before) / problem.budget
    else:
        mistake, index = "new_bundle_as_index", problem.budget / cost(old, problem.uncompensated)

    def answer(misjudged: bool, other: bool) -> Fraction:
        given = 1 - problem.asked if other else problem.asked
        return problem.uncompensated[given] * index if misjudged else problem.cheapest[given]

    return _deriving.close_grid(mistake, "other_good", answer, percent=1)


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


def even_split(problem: Problem, options: Sequence[Exact]) -> list[Exact]:
    """Takes the option nearest to what half of the old budget buys at the new price."""
    assert isinstance(problem, Repricing)
    return nearest(options, problem.budget / problem.new_prices[problem.asked] / 2)


class DerivingHicksianDemand(AnswerElement[Problem]):
    """Find how much of a good is in the cheapest bundle that reaches a level of utility."""

    title = "Derivation of Hicksian Demand from Expenditure Minimization"
    module = "steer_me/2.2"
    prerequisites = ("deriving_demand",)
    types = {"default": "The amount of one of two goods in the cheapest bundle that is good enough."}
    levels = (
        "A stated level of utility: Cobb-Douglas, or perfect substitutes.",
        "The level is what a budget reached before a price changed: Cobb-Douglas, CES or perfect complements.",
        "No formula: constant budget shares and the purchase before the change reveal the tastes.",
    )
    mistakes = {
        "income_held_fixed": "Spends the old budget at the new prices.",
        "old_bundle_affordable": "Spends what the old bundle now costs, which is more than is needed.",
        "new_bundle_as_index": "Scales the budget by the change in the new bundle's cost, which leaves too little.",
        "other_good": "Gives the amount of the other good.",
        "price_ratio_inverted": "Sets the marginal rate of substitution equal to the inverse of the price ratio.",
        "wrong_corner": "Buys only the substitute that gives less utility for a dollar.",
        "misread": "Works with a target or a coefficient that is a little off.",
        **BOTH_MISTAKES,
    }

    def draw(self, rng: Rng, brief: Brief) -> Problem:
        asked, prices = brief.evenly((0, 1)), _deriving.two_prices(rng, brief)
        typical = rng.whole(brief.ranges["amount"])
        if brief.level == 1:
            return _target(rng, brief, prices, asked, typical)
        change = _deriving.price_change(brief, prices, brief.evenly((0, 1)), Fraction(rng.between(130, 160), 100))
        start: Budgeted | Purchase
        if brief.level == 2:
            form = brief.evenly(_FORMS)
            start = Budgeted(form(rng), round(round(typical * sum(prices)), -1))
        else:
            kept = round(typical * change.price / prices[change.good] * rng.between(78, 128) / 100)
            start = Purchase((typical, kept) if change.good else (kept, typical))
        problem = Repricing(start, prices, change, asked)
        # The goods end up in like amounts, so that either could be the one asked about.
        _deriving.require_close(*problem.uncompensated)
        return problem

    def solve(self, problem: Problem) -> Fraction:
        """The Hicksian demand function in closed form."""
        return settled(problem.cheapest[problem.asked], 1)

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
        return _check.measured(spending * mix[problem.asked], 1)

    def distractors(self, problem: Problem, rng: Rng) -> Distractors:
        if isinstance(problem, Repricing):
            return _after_change(problem, rng)
        tastes = problem.tastes
        return _at_corner(problem, tastes.rates, rng) if isinstance(tastes, Linear) else _at_tangency(problem, rng)

    def rules_of_thumb(self, type: str, level: int) -> Sequence[RuleOfThumb[Problem]]:
        if level == 1:
            return equal_amounts, the_target_itself, more_if_cheaper
        return same_as_before, even_split, more_if_cheaper
