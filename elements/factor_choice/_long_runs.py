"""A firm that is free to choose both inputs, and whose technology is known from a past month."""

from dataclasses import dataclass
from fractions import Fraction
from functools import cached_property

from autosteer.element import Brief, Rng

from ..micro._firms import best_inputs, short_run
from ..micro._forms import CobbDouglas, Pair, cost, scaled
from ..micro._reals import ln
from ._hiring import decreasing_returns, input_prices, round_share


@dataclass(frozen=True)
class Doubling:
    """All that is known of the exponents, besides that the past mix was the cheapest."""

    gain: Fraction  # in output, when both inputs double


@dataclass(frozen=True)
class Month:
    returns: Pair | Doubling
    hours: Pair
    output: Fraction
    prices: Pair
    price: Fraction | None  # of output; the hours of labor are asked
    target: Fraction | None = None  # of output, in place of the price, which is then asked

    @cached_property
    def form(self) -> CobbDouglas:
        exponents = self.returns
        if isinstance(exponents, Doubling):
            bills = self.prices[0] * self.hours[0], self.prices[1] * self.hours[1]
            exponents = scaled(bills, ln(1 + exponents.gain) / ln(2) / sum(bills))
        return CobbDouglas(exponents, self.output / CobbDouglas(exponents).value(self.hours))

    @cached_property
    def plan(self) -> Pair:
        if self.target is not None:
            return self.form.cheapest(self.prices, self.target)
        assert self.price is not None
        return best_inputs(self.form, self.price, self.prices)

    @cached_property
    def answer(self) -> Fraction:
        if self.target is None:
            return self.plan[0]
        return cost(self.prices, self.plan) / (self.target * sum(self.form.exponents))

    @property
    def with_capital_fixed(self) -> Fraction:
        curve = short_run(self.form, self.hours[1])
        if self.target is not None:
            return self.prices[0] / curve.slope(curve.at_value(self.target))
        assert self.price is not None
        return curve.at_slope(self.prices[0] / self.price)

    @property
    def at_least_cost(self) -> Fraction:
        """What cost alone suggests: the cheapest labor for the old output, or the average cost of the target."""
        if self.target is None:
            return self.form.cheapest(self.prices, self.output)[0]
        return cost(self.prices, self.plan) / self.target


def past_month(rng: Rng, brief: Brief) -> Month:
    """Its inputs and output are somewhat off the best ones, in either direction."""
    exponents, prices = decreasing_returns(rng), input_prices(rng, brief)
    labor, price = rng.fraction(brief.ranges["hours"]), rng.fraction(brief.ranges["price"])
    hours = labor, round_share(rng, labor * prices[0] / prices[1] * exponents[1] / exponents[0], 65, 145)
    if brief.level == 3:
        doubling = Doubling(Fraction(rng.between(10, 15), 20))
        break_even = cost(prices, hours) / price
        return Month(
            doubling, hours, round_share(rng, break_even * ln(2) / ln(1 + doubling.gain), 86, 116), prices, price
        )
    output = round_share(rng, cost(prices, hours) / (price * sum(exponents)), 86, 116)
    if brief.level == 1:
        return Month(exponents, hours, output, prices, price)
    return Month(exponents, hours, output, prices, None, round_share(rng, output, *rng.choice(((60, 80), (125, 160)))))
