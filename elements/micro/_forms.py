"""Utility from two goods, or output from two inputs, in closed form.

Each form has a `value` and `slopes` at a bundle, the best bundle on a budget (`demand`), the `cheapest` bundle that
reaches a target, and a `formula`.
"""

from collections.abc import Sequence
from dataclasses import dataclass
from fractions import Fraction

from autosteer.element import Exact, require

from ._curves import Curve
from ._reals import exp, ln, power
from ._text import constant, raised, summed, times

Pair = tuple[Fraction, Fraction]
Amounts = Sequence[Exact]  # one for each good: a bundle, or prices
ZERO, ONE = Fraction(0), Fraction(1)


def cost(prices: Amounts, bundle: Amounts) -> Fraction:
    return Fraction(prices[0] * bundle[0] + prices[1] * bundle[1])


def scaled(bundle: Pair, factor: Exact) -> Pair:
    return bundle[0] * factor, bundle[1] * factor


def _on_budget(mix: Pair, prices: Amounts, income: Exact) -> Pair:
    return scaled(mix, income / cost(prices, mix))


@dataclass(frozen=True)
class CobbDouglas:
    exponents: Pair
    scale: Fraction = ONE

    def value(self, bundle: Amounts) -> Fraction:
        return self.scale * power(bundle[0], self.exponents[0]) * power(bundle[1], self.exponents[1])

    def slopes(self, bundle: Amounts) -> Pair:
        return scaled((self.exponents[0] / bundle[0], self.exponents[1] / bundle[1]), self.value(bundle))

    def demand(self, prices: Amounts, income: Exact) -> Pair:
        return _on_budget((self.exponents[0] / prices[0], self.exponents[1] / prices[1]), prices, income)

    def cheapest(self, prices: Amounts, target: Exact) -> Pair:
        mix = self.demand(prices, 1)
        return scaled(mix, power(target / self.value(mix), ONE / sum(self.exponents)))

    def formula(self, names: Sequence[str]) -> str:
        return times(self.scale, " * ".join(map(raised, names, self.exponents)))


@dataclass(frozen=True)
class LogLinear:
    log_weights: Pair

    def value(self, bundle: Amounts) -> Fraction:
        return self.log_weights[0] * ln(bundle[0]) + self.log_weights[1] * ln(bundle[1])

    def slopes(self, bundle: Amounts) -> Pair:
        return self.log_weights[0] / bundle[0], self.log_weights[1] / bundle[1]

    def demand(self, prices: Amounts, income: Exact) -> Pair:
        return CobbDouglas(self.log_weights).demand(prices, income)

    def cheapest(self, prices: Amounts, target: Exact) -> Pair:
        mix = self.demand(prices, 1)
        return scaled(mix, exp((target - self.value(mix)) / sum(self.log_weights)))

    def formula(self, names: Sequence[str]) -> str:
        return summed(*((weight, f"ln({name})") for weight, name in zip(self.log_weights, names, strict=True)))


@dataclass(frozen=True)
class Linear:
    """Perfect substitutes."""

    rates: Pair

    def value(self, bundle: Amounts) -> Fraction:
        return cost(self.rates, bundle)

    def slopes(self, bundle: Amounts) -> Pair:
        return self.rates

    def demand(self, prices: Amounts, income: Exact) -> Pair:
        first, second = self.rates[0] / prices[0], self.rates[1] / prices[1]
        require(first != second, "every bundle on the budget line is as good")
        return _on_budget((ONE, ZERO) if first > second else (ZERO, ONE), prices, income)

    def cheapest(self, prices: Amounts, target: Exact) -> Pair:
        mix = self.demand(prices, 1)
        return scaled(mix, target / self.value(mix))

    def formula(self, names: Sequence[str]) -> str:
        return summed(*zip(self.rates, names, strict=True))


@dataclass(frozen=True)
class Leontief:
    """Perfect complements."""

    needs: Pair  # of each good, for one unit of value

    def value(self, bundle: Amounts) -> Fraction:
        return min(bundle[0] / self.needs[0], bundle[1] / self.needs[1])

    def slopes(self, bundle: Amounts) -> Pair:
        first, second = bundle[0] / self.needs[0], bundle[1] / self.needs[1]
        require(first != second, "there is no slope at the kink")
        return (1 / self.needs[0], ZERO) if first < second else (ZERO, 1 / self.needs[1])

    def demand(self, prices: Amounts, income: Exact) -> Pair:
        return _on_budget(self.needs, prices, income)

    def cheapest(self, prices: Amounts, target: Exact) -> Pair:
        return scaled(self.needs, target)

    def formula(self, names: Sequence[str]) -> str:
        def limit(name: str, need: Fraction) -> str:
            return times(1 / need, name) if need.numerator == 1 or need * 10 % 1 else f"{name}/{constant(need)}"

        return f"min({', '.join(map(limit, names, self.needs))})"


@dataclass(frozen=True)
class Ces:
    """(a x^k + b y^k)^(1/k), where k is below 1 and not 0."""

    weights: Pair
    curvature: Fraction  # k

    @property
    def substitution(self) -> Fraction:
        """The elasticity of substitution."""
        return 1 / (1 - self.curvature)

    def value(self, bundle: Amounts) -> Fraction:
        return power(cost(self.weights, [power(amount, self.curvature) for amount in bundle]), 1 / self.curvature)

    def slopes(self, bundle: Amounts) -> Pair:
        value = self.value(bundle)
        first, second = (power(value / amount, 1 - self.curvature) for amount in bundle)
        return self.weights[0] * first, self.weights[1] * second

    def demand(self, prices: Amounts, income: Exact) -> Pair:
        first_per_second = power(self.weights[0] * prices[1] / (self.weights[1] * prices[0]), self.substitution)
        return _on_budget((first_per_second, ONE), prices, income)

    def cheapest(self, prices: Amounts, target: Exact) -> Pair:
        mix = self.demand(prices, 1)
        return scaled(mix, target / self.value(mix))

    def formula(self, names: Sequence[str]) -> str:
        terms = zip(self.weights, (raised(name, self.curvature) for name in names), strict=True)
        return raised(f"({summed(*terms)})", 1 / self.curvature)


@dataclass(frozen=True)
class QuasiLinear:
    """A concave curve of the first good, plus the amount of the second."""

    curve: Curve

    def value(self, bundle: Amounts) -> Fraction:
        return self.curve.value(bundle[0]) + bundle[1]

    def slopes(self, bundle: Amounts) -> Pair:
        return self.curve.slope(bundle[0]), ONE

    def demand(self, prices: Amounts, income: Exact) -> Pair:
        first = min(self.curve.at_slope(Fraction(prices[0], prices[1])), Fraction(income, prices[0]))
        return first, (income - prices[0] * first) / prices[1]

    def cheapest(self, prices: Amounts, target: Exact) -> Pair:
        first = self.curve.at_slope(Fraction(prices[0], prices[1]))
        second = target - self.curve.value(first)
        return (first, second) if second >= 0 else (self.curve.at_value(target), ZERO)

    def formula(self, names: Sequence[str]) -> str:
        return f"{self.curve.formula(names[0])} + {names[1]}"


Form = CobbDouglas | LogLinear | Linear | Leontief | Ces | QuasiLinear


def mrs(form: Form, bundle: Amounts) -> Fraction:
    """The marginal rate of substitution, in units of the second good for one of the first."""
    if isinstance(form, Ces):
        return form.weights[0] / form.weights[1] * power(Fraction(bundle[1], bundle[0]), 1 - form.curvature)
    # Taking the logarithm changes no rate, and leaves no root to round.
    first, second = (LogLinear(form.exponents) if isinstance(form, CobbDouglas) else form).slopes(bundle)
    return first / second
