from collections.abc import Sequence
from dataclasses import dataclass
from fractions import Fraction
from functools import cached_property

from autosteer.element import AnswerElement, Brief, Exact, Rng, RuleOfThumb, nearest, require

from ..micro import _check
from ..micro._forms import ONE, Ces, CobbDouglas, Pair, cost
from ..micro._reals import power, settled, to_figures, to_step
from ..micro._rungs import Lure
from ._ratio_rungs import toward

_CLASSIC = "share_of_quantities"
_CURVATURES = tuple(map(Fraction, ("-2", "-1", "-1/2", "1/4", "1/3", "1/2", "2/3")))
_ELASTICITIES = tuple(map(Fraction, ("0.4", "0.5", "0.6", "1.4", "1.5", "1.8")))


@dataclass(frozen=True)
class Sales:
    production: CobbDouglas
    price: Fraction


@dataclass(frozen=True)
class History:
    """An earlier equilibrium, under constant returns and a constant elasticity of substitution."""

    employed: Pair
    pay: Pair
    substitution: Fraction


@dataclass(frozen=True)
class Industry:
    known: Sales | Ces | History
    supplies: Pair  # of labor and of the other factor

    @cached_property
    def revenue(self) -> Fraction:
        """One, where a share is asked for."""
        return self.known.price * self.known.production.value(self.supplies) if isinstance(self.known, Sales) else ONE

    @property
    def weight(self) -> Fraction:
        """Labor's weight in the formula, or its earlier share."""
        if isinstance(self.known, History):
            return self.known.pay[0] * self.known.employed[0] / cost(self.known.pay, self.known.employed)
        weights = self.known.weights if isinstance(self.known, Ces) else self.known.production.exponents
        return weights[0] / sum(weights)

    @cached_property
    def share(self) -> Fraction:
        known, ratio = self.known, self.supplies[0] / self.supplies[1]
        if isinstance(known, Sales):
            return known.production.exponents[0]
        if isinstance(known, Ces):
            tilt = power(ratio, known.curvature)
        else:
            tilt = power(ratio * known.employed[1] / known.employed[0], 1 - 1 / known.substitution)
        return self.weight * tilt / (self.weight * tilt + 1 - self.weight)

    @property
    def by_quantity(self) -> Fraction:
        return self.revenue * self.supplies[0] / sum(self.supplies)


def _known(rng: Rng, brief: Brief, supplies: Pair, share: Fraction) -> Sales | Ces | History:
    """What gives labor about this share."""
    wage, ratio, odds = rng.fraction(brief.ranges["wage"]), supplies[0] / supplies[1], share / (1 - share)
    if brief.level == 1:
        first, price = to_step(share, ONE / 20), rng.fraction(brief.ranges["price"])
        exponents = first, Fraction(rng.between(16, 18), 20) - first
        require(exponents[1] > 0.17, "the other factor hardly matters")
        scale = wage * supplies[0] / (first * price * CobbDouglas(exponents).value(supplies))
        return Sales(CobbDouglas(exponents, to_figures(scale, 2)), price)
    if brief.level == 2:
        curvature = rng.choice(_CURVATURES)
        weight = to_step(odds / (odds + power(ratio, curvature)), ONE / 20)
        return Ces((weight, 1 - weight), curvature)
    way, substitution, step = rng.choice((-1, 1)), brief.evenly(_ELASTICITIES), brief.ranges["labor"].step
    labor = to_step(supplies[0] * (100 + way * rng.between(12, 30)) / 100, step)
    other = to_step(supplies[1] * (100 - way * rng.between(10, 25)) / 100, step)
    rent = wage * labor / other * power(ratio * other / labor, 1 - 1 / substitution) / odds
    require(wage < 2 * rent < 4 * wage, "the rent doesn't suit the wage")
    return History((labor, other), (wage, to_step(rent, brief.ranges["wage"].step)), substitution)


def quantities_only(problem: Industry, options: Sequence[Exact]) -> list[Exact]:
    """Splits revenue in proportion to the amounts of the factors."""
    return nearest(options, problem.by_quantity)


def weights_only(problem: Industry, options: Sequence[Exact]) -> list[Exact]:
    """Splits revenue in proportion to the weights or exponents in the formula, or as it was split before."""
    return nearest(options, problem.revenue * problem.weight)


def even_split(problem: Industry, options: Sequence[Exact]) -> list[Exact]:
    """Gives labor half of the revenue."""
    return nearest(options, problem.revenue / 2)


class FactorSharesEquilibrium(AnswerElement[Industry]):
    """Find how much of an industry's revenue goes to labor when competitive factor markets clear."""

    title = "Factor Shares in Equilibrium"
    module = "steer_me/4.3"
    prerequisites = ("marginal_production", "profit_maximization", "elasticity_of_substitution")
    types = {"default": "Labor's part of revenue, when both factors are in fixed supply."}
    levels = (
        "Cobb-Douglas with decreasing returns: labor's part in dollars.",
        "CES, so that labor's percentage depends on the supplies.",
        "No formula: an earlier equilibrium and the elasticity of substitution, and then both supplies change.",
    )
    mistakes = {
        _CLASSIC: "Takes labor's share of the amounts employed for its share of revenue.",
        "factor_price_misjudged": "Sets the wage a little above or below the value of labor's marginal product.",
    }

    def draw(self, rng: Rng, brief: Brief) -> Industry:
        labor, ratio = rng.fraction(brief.ranges["labor"]), Fraction(rng.between(112, 250), 100) ** rng.choice((-1, 1))
        supplies = labor, to_step(labor * ratio, brief.ranges["labor"].step)
        miss = 1 + Fraction(brief.evenly((-1, 1)) * rng.between(3, 9), 100)
        return Industry(_known(rng, brief, supplies, miss * labor / sum(supplies)), supplies)

    def solve(self, problem: Industry) -> Fraction:
        """Labor's share of revenue is the elasticity of output with respect to labor, in closed form."""
        return settled(problem.revenue * problem.share)

    def check(self, problem: Industry) -> Fraction:
        """Measures labor's marginal product by differences. A history gives the CES weights that fit its pay."""
        known, (labor, other) = problem.known, map(float, problem.supplies)
        if isinstance(known, History):
            bend = 1 / known.substitution
            first, second = (float(known.pay[each]) * float(known.employed[each]) ** float(bend) for each in (0, 1))
            known = Ces((ONE, Fraction(second / first)), 1 - bend)
        output = _check.of_two(known.production if isinstance(known, Sales) else known)
        earned = labor * _check.slope(lambda amount: output(amount, other), labor)
        return _check.measured(
            earned * float(known.price) if isinstance(known, Sales) else earned / output(labor, other)
        )

    def distractors(self, problem: Industry, rng: Rng) -> list[tuple[str, Fraction]]:
        key, lure = problem.revenue * problem.share, Lure(_CLASSIC, problem.by_quantity)
        require(abs(lure.value / key - 1) < 0.1, "the share of quantities is far off")
        return toward(key, lure, "factor_price_misjudged", 3, rng)

    def rules_of_thumb(self, type: str, level: int) -> Sequence[RuleOfThumb[Industry]]:
        return quantities_only, weights_only, even_split
