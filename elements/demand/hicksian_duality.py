import math
from collections.abc import Sequence
from dataclasses import replace
from fractions import Fraction
from itertools import combinations, product

from autosteer.element import AnswerElement, Brief, Exact, Rng, RuleOfThumb, nearest, require

from ..micro import _check
from ..micro._forms import Ces, CobbDouglas, Pair
from ..micro._reals import exp, power, settled, to_step
from . import _deriving
from ._duality import Model, Problem, Responses

# The answer without compensation lies a whole number of steps from the key. For each distance, these give how many
# options may lie on that side of the key. Over all draws, every count is as likely, and no option lies beyond the
# classic mistake, where it could be struck out at a glance.
_SLOPE_STEP, _SLOPE_COUNTS = (
    Fraction(1, 25),
    {1: (0, 0, 1, 1, 1), 2: (0, 1, 2, 2, 2), 3: (0, 2, 3, 3, 3), 4: (0, 1, 2, 3, 3)},
)
_MODEL_STEP, _MODEL_COUNTS = Fraction(3, 100), {2: (0, 1, 2, 2), 3: (0, 1, 3, 3), 6: (0, 1, 2, 3)}
_LEAST_SHARE = 0.06


def _distance(problem: Problem) -> float:
    step = _MODEL_STEP if isinstance(problem, Model) else _SLOPE_STEP
    return _deriving.gap(problem.uncompensated, problem.compensated) / step


def _close_substitutes(rng: Rng, prices: Pair, good: int, living: Fraction) -> Ces:
    """Few indexes suit a given change in the cost of living, so they are sifted in floats before one is drawn."""
    ratio, cost, suitable = float(prices[1 - good] / prices[good]), math.exp(living), []
    for (own, other), curvature in product(combinations(range(1, 10), 2), (-1, -2, -3)):
        before = own / (own + other * ratio**curvature)  # the good's share of spending
        after = 1 - (1 - before) / cost**curvature
        if min(before, after) > _LEAST_SHARE:
            factor = cost * (after / before) ** (1 / curvature)
            error = math.log((1 + before * (factor - 1)) / cost)
            if error > float(_MODEL_STEP) and max(factor, 1 / factor) < float(_deriving.LARGEST_CHANGE):
                suitable.append((own, other, curvature))
    require(bool(suitable), "no index suits these prices")
    own, other, curvature = rng.choice(suitable)
    weights = Fraction(own, 10), Fraction(other, 10)
    return Ces(weights[::-1] if good else weights, Fraction(curvature))


def _model(rng: Rng, brief: Brief, steps: int) -> Model:
    """Covering the old bundle's cost must err by more than a step. At short distances that takes close substitutes."""
    good, rises = brief.evenly((0, 1)), brief.evenly((True, False))
    prices = _deriving.prices_before(rng, brief, good, rises)
    living = steps * _MODEL_STEP * rng.between(90, 110) / (100 if rises else -100)  # the change in its cost, in logs
    index: CobbDouglas | Ces
    if steps == max(_MODEL_COUNTS):
        share = Fraction(rng.between(25, 40), 100)
        index, factor = CobbDouglas((1 - share, share) if good else (share, 1 - share)), exp(living / share)
    else:
        index = _close_substitutes(rng, prices, good, living)
        share = index.slopes(prices)[good] * prices[good] / index.value(prices)
        factor = power(1 + (exp(living * index.curvature) - 1) / share, 1 / index.curvature)
    model = Model(index, prices, rng.whole(brief.ranges["budget"]), _deriving.price_change(brief, prices, good, factor))
    spacing = _deriving.gap(model.uncompensated, model.compensated) / steps
    require(_deriving.gap(model.slutsky, model.compensated) > spacing, "covering the old bundle is nearly right")
    return model


def _with_spending_stated(model: Model) -> Model:
    stated = replace(model, stated_spending=to_step(model.spending, Fraction(1, 100)))
    require(settled(stated.compensated) == settled(model.compensated), "rounding the spending moves the key")
    return stated


def _responses(rng: Rng, brief: Brief, steps: int) -> Responses:
    """The income elasticity comes last, so that the size of the options says nothing about the distance."""
    price, to_price = rng.fraction(brief.ranges["price"]), rng.fraction(brief.ranges["to_price"])
    bought, income = rng.whole(brief.ranges["bought"]), rng.whole(brief.ranges["income"])
    low, high, step = brief.ranges["to_income"]
    distance = steps * _SLOPE_STEP * rng.between(90, 110) / 100
    compensated = to_price * exp(distance if high < 0 else -distance)
    to_income = to_step((compensated - to_price) * income / (price * bought), step)
    require(low <= to_income <= high, "the income elasticity doesn't suit the story")
    return Responses(price, bought, income, to_price, to_income)


def ordinary_demand(problem: Problem, options: Sequence[Exact]) -> list[Exact]:
    """Takes the option nearest to the response with no compensation."""
    return nearest(options, problem.uncompensated)


def same_as_before(problem: Problem, options: Sequence[Exact]) -> list[Exact]:
    """Takes the option nearest to the amount bought at the old prices."""
    assert isinstance(problem, Model)
    return nearest(options, problem.demand(problem.prices, problem.budget))


def slutsky_compensation(problem: Problem, options: Sequence[Exact]) -> list[Exact]:
    """Takes the option nearest to what is bought when the budget just covers the old bundle at the new prices."""
    assert isinstance(problem, Model)
    return nearest(options, problem.slutsky)


def even_split(problem: Problem, options: Sequence[Exact]) -> list[Exact]:
    """Takes the option nearest to what half of the old budget buys at the new price."""
    assert isinstance(problem, Model)
    return nearest(options, problem.budget / problem.new_prices[0] / 2)


def elasticities_added(problem: Problem, options: Sequence[Exact]) -> list[Exact]:
    """Adds the two elasticities, without weighting by the budget share."""
    assert isinstance(problem, Responses)
    return nearest(options, (problem.to_price + problem.to_income) * problem.bought / problem.price)


def flattest(problem: Problem, options: Sequence[Exact]) -> list[Exact]:
    """Takes the option nearest to zero, as if compensation always damped the response."""
    return nearest(options, 0)


class HicksianDuality(AnswerElement[Problem]):
    """Find compensated demand from ordinary demand, with no utility function."""

    title = "Duality of Hicksian Demand"
    module = "steer_me/2.2"
    prerequisites = ("deriving_demand", "deriving_hicksian_demand")
    types = {"default": "Hicksian demand after a price change, or its slope."}
    levels = (
        "Marshallian demand, and the least spending that keeps utility as it was.",
        "That spending must be found from the indirect utility function.",
        "No formula: the slope by Slutsky's equation, from reported responses. The good may be inferior.",
    )
    mistakes = {
        "demands_equated": "Takes Hicksian demand to equal Marshallian demand at the old income after a price change.",
        "undercompensated": "Adjusts income by too little.",
        "overcompensated": "Adjusts income by too much.",
    }

    def draw(self, rng: Rng, brief: Brief) -> Problem:
        steps = brief.evenly(tuple(_SLOPE_COUNTS) if brief.level == 3 else (2, 2, 3, 3, 6))
        problem = (_responses if brief.level == 3 else _model)(rng, brief, steps)
        _deriving.require_steps(_distance(problem), steps)
        return _with_spending_stated(problem) if isinstance(problem, Model) and brief.level == 1 else problem

    def solve(self, problem: Problem) -> Fraction:
        """Marshallian demand at the value of the expenditure function, or Slutsky's equation."""
        return settled(problem.compensated)

    def check(self, problem: Problem) -> Fraction:
        """Searches for the spending and takes differences, or follows demand as income covers a small price rise."""
        if isinstance(problem, Responses):

            def bought_at(price: float) -> float:
                income = problem.income + problem.bought * (price - float(problem.price))
                by_price = math.pow(price / float(problem.price), problem.to_price)
                return problem.bought * by_price * math.pow(income / problem.income, problem.to_income)

            return _check.measured(_check.slope(bought_at, problem.price))
        index, prices = _check.of_two(problem.index), [float(price) for price in problem.prices]
        utility = problem.budget / index(*prices)
        prices[problem.change.good] = float(problem.change.price)
        if problem.stated_spending:
            utility = float(problem.stated_spending) / index(*prices)

        def least_spending(price: float) -> float:
            return _check.root(lambda budget: budget / index(price, prices[1]) - utility, 0, 10 * problem.budget)

        return _check.measured(_check.slope(least_spending, prices[0]))

    def distractors(self, problem: Problem, rng: Rng) -> list[tuple[str, Fraction]]:
        """Evenly spaced degrees of compensation, of which the least may be none at all."""
        counts, distance = _MODEL_COUNTS if isinstance(problem, Model) else _SLOPE_COUNTS, _distance(problem)
        steps = min(counts, key=lambda steps: abs(steps - distance))
        ladder = _deriving.ladder(problem.compensated, problem.uncompensated, steps, rng.choice(counts[steps]))
        names = {step: "undercompensated" if step > 0 else "overcompensated" for step in ladder}
        names[steps] = "demands_equated"
        # Rounded as the key is, which would otherwise be the one value off the even spacing.
        return [(names[step], settled(value)) for step, value in ladder.items()]

    def rules_of_thumb(self, type: str, level: int) -> Sequence[RuleOfThumb[Problem]]:
        if level == 3:
            return ordinary_demand, elasticities_added, flattest
        return ordinary_demand, slutsky_compensation, same_as_before, even_split
