from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from fractions import Fraction
from functools import cached_property
from typing import Any

from autosteer.element import BOTH_MISTAKES, AnswerElement, Brief, Exact, Rng, RuleOfThumb, nearest, require

from ..micro import _check, _draw
from ..micro._curves import Power
from ..micro._forms import Ces, CobbDouglas, Leontief, Pair, QuasiLinear
from ..micro._reals import power, settled, to_step
from . import _deriving

Tastes = CobbDouglas | Ces | Leontief | QuasiLinear
Terms = tuple[Pair, Exact]  # prices, and the money left for goods


@dataclass(frozen=True)
class Offer:
    """An optional fee, paid out of the budget, that lowers the first good's price."""

    fee: int
    price: Fraction


@dataclass(frozen=True)
class Shopping:
    tastes: Tastes
    prices: Pair
    budget: int
    asked: int
    offer: Offer | None = None

    @cached_property
    def plans(self) -> list[Terms]:
        """Without the offer, then with it."""
        usual = self.prices, self.budget
        return [usual, ((self.offer.price, self.prices[1]), self.budget - self.offer.fee)] if self.offer else [usual]

    @cached_property
    def bundles(self) -> list[Pair]:
        return [self.tastes.demand(*plan) for plan in self.plans]

    @cached_property
    def joins(self) -> bool:
        return self.offer is not None and self.tastes.value(self.bundles[1]) > self.tastes.value(self.bundles[0])


def _quasi_linear(rng: Rng, brief: Brief, prices: Pair, budget: int) -> QuasiLinear:
    """The tangency costs a little more than the budget, a little less, or a little more than the exponent's share."""
    exponent = rng.choice((Fraction(2, 5), Fraction(1, 2), Fraction(3, 5)))
    most, margin = budget / prices[0], Fraction(rng.between(105, 125), 100)
    share = brief.evenly((margin, 1 / margin, 1 / margin, exponent * margin, exponent * margin))
    scale = power(most * share, 1 - exponent) * prices[0] / prices[1] / exponent
    return QuasiLinear(Power(to_step(scale, Fraction(1, 2)), exponent))


def _ces(rng: Rng) -> Ces:
    """The weights are far apart, so that an even split is a poor guess."""
    smaller = rng.between(1, 4)
    first, second = map(Fraction, rng.shuffled((smaller, rng.between(2 * smaller, min(9, 4 * smaller)))))
    return Ces((first, second), rng.choice(_draw.CURVATURES))


def _offer(rng: Rng, brief: Brief, tastes: CobbDouglas, usual: Fraction, budget: int) -> Offer:
    """The fee is a little above or below the most that the discount is worth."""
    side = brief.evenly((-1, 1))
    price = to_step(usual * rng.between(60, 82) / 100, brief.ranges["price"].step)
    worth = budget * (1 - power(price / usual, tastes.exponents[0] / sum(tastes.exponents)))
    fee = int(to_step(worth * (100 + side * rng.between(4, 15)) / 100, 5 if worth > 40 else 1))
    require(side * (fee - worth) > Fraction(budget, 250), "the two plans are nearly as good")
    return Offer(fee, price)


def _faulty_spending(problem: Shopping, plan: Terms) -> tuple[str, Fraction]:
    """The typical mistake with these tastes, and what it spends on the good asked about."""
    (prices, budget), asked = plan, problem.asked
    match problem.tastes:
        case CobbDouglas(exponents):
            return "exponent_as_share", exponents[asked] * budget
        case Ces(weights):
            return "cobb_douglas_assumed", weights[asked] / sum(weights) * budget
        case Leontief(needs):
            return "proportions_inverted", Leontief(needs[::-1]).demand(prices, budget)[asked] * prices[asked]
        case QuasiLinear(curve):
            tangency = curve.at_slope(prices[0] / prices[1]) * prices[0]
            if isinstance(curve, Power) and tangency < Fraction(3, 4) * budget:
                return "cobb_douglas_assumed", curve.exponent * budget
            return ("tangency_at_corner", tangency) if tangency > budget else ("corner_assumed", Fraction(budget))


def even_split(problem: Shopping, options: Sequence[Exact]) -> list[Exact]:
    """Takes the option nearest to what half of the budget buys."""
    return nearest(options, problem.budget / problem.prices[problem.asked] / 2)


def equal_amounts(problem: Shopping, options: Sequence[Exact]) -> list[Exact]:
    """Takes the option nearest to buying as much of one good as of the other, on any offer that is made."""
    prices, budget = problem.plans[-1]
    return nearest(options, Fraction(budget) / sum(prices))


def whole_budget(problem: Shopping, options: Sequence[Exact]) -> list[Exact]:
    """Takes the option nearest to what the whole budget buys."""
    return nearest(options, problem.budget / problem.prices[problem.asked])


class DerivingDemand(AnswerElement[Shopping]):
    """Find how much of a good is bought by someone who maximizes utility on a budget."""

    title = "Derivation of Marshallian Demand"
    module = "steer_me/2.2"
    prerequisites = ("mrs_utility", "mrs_tangency")
    types = {"default": "The amount of one of two goods in the best affordable bundle."}
    levels = (
        "Cobb-Douglas utility, with exponents that don't add up to one.",
        "CES utility, perfect complements, or quasi-linear utility whose best bundle may be a corner.",
        "The budget comes from the story: an optional fee buys a lower price, so two tangencies must be compared.",
    )
    mistakes = {
        "exponent_as_share": "Takes a good's exponent for its share of the budget.",
        "cobb_douglas_assumed": "Reads budget shares off the weights or the exponent of another form.",
        "proportions_inverted": "Buys perfect complements in the inverse of the right ratio.",
        "tangency_at_corner": "Takes the tangency, although it costs more than the budget.",
        "corner_assumed": "Spends the whole budget on one good, although the tangency is affordable.",
        "other_price": "Divides the spending on one good by the price of the other.",
        "worse_plan": "Pays the fee when it isn't worth paying, or the reverse.",
        **BOTH_MISTAKES,
    }

    def draw(self, rng: Rng, brief: Brief) -> Shopping:
        asked, prices = brief.evenly((0, 1)), _deriving.two_prices(rng, brief)
        budget = rng.whole(brief.ranges["budget"])
        if brief.level == 3:
            tastes = _deriving.cobb_douglas(rng)
            return Shopping(tastes, prices, budget, asked, _offer(rng, brief, tastes, prices[0], budget))
        _deriving.require_close(*prices)
        if brief.level == 1:
            return Shopping(_deriving.cobb_douglas(rng), prices, budget, asked)
        form = brief.evenly(("ces", "ces", "ces", "quasi_linear", "quasi_linear", "leontief"))
        if form == "quasi_linear":
            return Shopping(_quasi_linear(rng, brief, prices, budget), prices, budget, asked=0)
        return Shopping(_ces(rng) if form == "ces" else _deriving.leontief(rng), prices, budget, asked)

    def solve(self, problem: Shopping) -> Fraction:
        """The demand function in closed form, on the plan that gives more utility."""
        return settled(problem.bundles[problem.joins][problem.asked])

    def check(self, problem: Shopping) -> Fraction:
        """Searches along each budget line, and keeps the best bundle found."""
        utility, offer = _check.of_two(problem.tastes), problem.offer
        found = [_check.best_bundle(utility, problem.prices, problem.budget)]
        if offer:
            found.append(_check.best_bundle(utility, (offer.price, problem.prices[1]), problem.budget - offer.fee))
        return _check.measured(max(found, key=lambda bundle: utility(*bundle))[problem.asked])

    def distractors(self, problem: Shopping, rng: Rng) -> list[tuple[str, Fraction]]:
        """The form's own mistake is crossed with the worse plan, if there are two, or else with the other price."""
        asked = problem.asked
        names, spent = zip(*(_faulty_spending(problem, plan) for plan in problem.plans), strict=True)

        def answer(faulty: bool, other: bool) -> Fraction:
            plan = problem.joins != other if problem.offer else 0
            prices = problem.plans[plan][0]
            spending: Fraction = spent[plan] if faulty else problem.bundles[plan][asked] * prices[asked]
            return spending / prices[1 - asked if other and not problem.offer else asked]

        return _deriving.close_grid(names[0], "worse_plan" if problem.offer else "other_price", answer)

    def rules_of_thumb(self, type: str, level: int) -> Sequence[RuleOfThumb[Shopping]]:
        return even_split, equal_amounts, whole_budget

    def workings(self, problem: Shopping) -> Mapping[str, Any]:
        return {"utilities": [problem.tastes.value(bundle) for bundle in problem.bundles]}
