import math
from collections.abc import Sequence
from dataclasses import replace
from fractions import Fraction

from autosteer.element import AnswerElement, Brief, Exact, Rng, RuleOfThumb, nearest, require

from ..micro import _check, _draw
from ..micro._forms import Ces, CobbDouglas
from ..micro._reals import exp, power, settled
from . import _deriving
from ._duality import Model, Problem, Responses

# Options lie about this far and the answer without compensation is one to four such steps from the key.
_STEP = Fraction(1, 25)
# For each of those distances, how many options may lie on that side of the key. Over all four, every count is as
# likely, and no option lies beyond the classic mistake, where it could be struck out at a glance.
_ON_THAT_SIDE = {1: (0, 0, 1, 1, 1), 2: (0, 1, 2, 2, 2), 3: (0, 2, 3, 3, 3), 4: (0, 1, 2, 3, 3)}
_LARGEST_CHANGE = Fraction(8, 5)


def _distance(problem: Problem) -> float:
    return abs(math.log(problem.uncompensated / problem.compensated)) / _STEP


def _index(rng: Rng, brief: Brief) -> CobbDouglas | Ces:
    if curvature := brief.evenly((Fraction(-1), Fraction(0), Fraction(1, 2))):
        return Ces(_draw.unlike(rng, 3, 9, Fraction(1, 10)), curvature)
    share = Fraction(rng.between(5, 15), 20)
    return CobbDouglas((share, 1 - share))


def _model(rng: Rng, brief: Brief, distance: Fraction) -> Model:
    """To first order, the cost of living moves by the good's budget share times the change in its price."""
    index, prices, good = _index(rng, brief), _deriving.two_prices(rng, brief), brief.evenly((0, 1))
    factor = exp(distance * index.value(prices) / index.slopes(prices)[good] / prices[good])
    require(factor < _LARGEST_CHANGE, "the price moves too far")
    change = _deriving.price_change(brief, prices, good, factor)
    return Model(index, prices, rng.whole(brief.ranges["budget"]), change)


def _with_spending_stated(model: Model) -> Model:
    stated = replace(model, stated_spending=_deriving.to_step(model.spending, Fraction(1, 100)))
    require(settled(stated.compensated) == settled(model.compensated), "rounding the spending moves the key")
    return stated


def _responses(rng: Rng, brief: Brief, distance: Fraction) -> Responses:
    """The income elasticity comes last, so that the size of the options says nothing about the distance."""
    price, to_price = rng.fraction(brief.ranges["price"]), rng.fraction(brief.ranges["to_price"])
    bought, income = rng.whole(brief.ranges["bought"]), rng.whole(brief.ranges["income"])
    low, high, step = brief.ranges["to_income"]
    compensated = to_price * exp(distance if high < 0 else -distance)
    to_income = _deriving.to_step((compensated - to_price) * income / (price * bought), step)
    require(low <= to_income <= high, "the income elasticity doesn't suit the story")
    return Responses(price, bought, income, to_price, to_income)


def ordinary_demand(problem: Problem, options: Sequence[Exact]) -> list[Exact]:
    """Takes the option nearest to the response with no compensation."""
    return nearest(options, problem.uncompensated)


def same_as_before(problem: Problem, options: Sequence[Exact]) -> list[Exact]:
    """Takes the option nearest to the amount bought at the old prices."""
    assert isinstance(problem, Model)
    return nearest(options, problem.demand(problem.prices, problem.budget))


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
        steps = brief.evenly(tuple(_ON_THAT_SIDE))
        problem = (_responses if brief.level == 3 else _model)(rng, brief, steps * _STEP * rng.between(90, 110) / 100)
        require(abs(_distance(problem) / steps - 1) < 1 / 9, "the options' spacing would show where the key is")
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
        steps, right = round(_distance(problem)), problem.compensated
        furthest = rng.choice(_ON_THAT_SIDE[steps])

        def mistake(step: int) -> tuple[str, Fraction]:
            name = "demands_equated" if step == steps else "undercompensated" if step > 0 else "overcompensated"
            return name, right * power(problem.uncompensated / right, Fraction(step, steps))

        return [mistake(step) for step in range(furthest - 3, furthest + 1) if step]

    def rules_of_thumb(self, type: str, level: int) -> Sequence[RuleOfThumb[Problem]]:
        if level == 3:
            return ordinary_demand, elasticities_added, flattest
        return ordinary_demand, same_as_before, even_split
