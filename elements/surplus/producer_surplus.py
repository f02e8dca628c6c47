from collections.abc import Mapping, Sequence
from dataclasses import replace
from fractions import Fraction
from typing import Any

from autosteer.element import AnswerElement, Brief, Exact, Rng, RuleOfThumb, nearest

from ..micro import _check
from ..micro._firms import Cost
from ..micro._reals import settled, to_figures
from ..micro._rungs import Lure
from ..micro._text import summed
from ._dollar_options import LADDER, SLIP, percent_of, rounded, roundest
from ._price_takers import Accounts, Producer, fitted_cost

_CLASSIC = "profit_for_surplus"


def _without_fixed_cost(rng: Rng, brief: Brief) -> Producer:
    price, tick = rng.fraction(brief.ranges["price"]), brief.ranges["price"].step
    margin, output = percent_of(rng, price, 30, 60, tick), rng.whole(brief.ranges["output"])
    if brief.level == 3:
        # The move is large enough that keeping the old output would miss the key.
        sign, low, high = brief.evenly(((1, 40, 70), (-1, 24, 36)))
        accounts = Accounts(price, output, (price - margin / 2) * output, Fraction(0))
        return Producer(accounts, price + sign * percent_of(rng, margin, low, high, tick))
    cost = Cost(Fraction(0), price - margin, to_figures(margin / output / 2, 2))
    if brief.level == 1:
        return Producer(cost, price)
    low, high = brief.evenly(((52, 76), (124, 148)))
    return Producer(cost, price, to_figures(cost.supply(price) * rng.between(low, high) / 100, 2))


def half_of_revenue(problem: Producer, options: Sequence[Exact]) -> list[Exact]:
    """Takes the option nearest to half of the revenue."""
    return nearest(options, problem.price * problem.output / 2)


def first_units_margin(problem: Producer, options: Sequence[Exact]) -> list[Exact]:
    """Gives every unit the margin of the first."""
    return nearest(options, (problem.price - problem.cost.linear) * problem.output)


def five_times_fixed_cost(problem: Producer, options: Sequence[Exact]) -> list[Exact]:
    """Guesses the size of the surplus from that of the fixed cost."""
    return nearest(options, 5 * problem.cost.fixed)


def same_output(problem: Producer, options: Sequence[Exact]) -> list[Exact]:
    """Values the output in the accounts at the new price."""
    assert isinstance(problem.costs, Accounts)
    return nearest(options, problem.surplus(problem.costs.output))


class ProducerSurplus(AnswerElement[Producer]):
    """Find what a price taker earns beyond its variable cost."""

    title = "Producer Surplus"
    module = "steer_me/5.2"
    prerequisites = ("marginal_cost", "profit_maximization")
    types = {"default": "A firm's surplus at its best output, when it also has a sunk fixed cost."}
    levels = (
        "A straight marginal cost curve.",
        "A total cost function, and a capacity that may bind.",
        "No formula: one period's accounts reveal the costs, and then the price changes.",
    )
    mistakes = {
        _CLASSIC: "Deducts the sunk fixed cost as well.",
        "capacity_misjudged": "Ignores a capacity that binds, or fills one that doesn't.",
        "output_not_adjusted": "Keeps the old output at the new price.",
        **SLIP,
    }

    def draw(self, rng: Rng, brief: Brief) -> Producer:
        firm = _without_fixed_cost(rng, brief)
        fixed = to_figures(firm.surplus(firm.output) * rng.between(6, 25) / 100, 2)
        return replace(firm, costs=replace(firm.costs, fixed=fixed))

    def solve(self, problem: Producer) -> Fraction:
        """Revenue less variable cost, where marginal cost meets the price or the capacity is reached."""
        return settled(problem.surplus(problem.output))

    def check(self, problem: Producer) -> Fraction:
        """Searches for the most profit, and compares it with the profit from producing nothing."""
        costs, price = problem.costs, float(problem.price)
        cost = fitted_cost(costs) if isinstance(costs, Accounts) else _check.of_one(costs)

        def profit(output: float) -> float:
            return price * output - cost(output)

        return _check.measured(profit(_check.peak(profit, 0, problem.capacity or 10**6)) - profit(0))

    def distractors(self, problem: Producer, rng: Rng) -> list[tuple[str, Fraction]]:
        key = problem.surplus(problem.output)
        lure = Lure(_CLASSIC, key - problem.cost.fixed)
        if problem.capacity and rng.below(5) < 2:
            lure = Lure("capacity_misjudged", problem.surplus(max(problem.capacity, problem.unlimited)))
        elif isinstance(problem.costs, Accounts) and rng.below(6) == 0:
            lure = Lure("output_not_adjusted", problem.surplus(problem.costs.output))
        return rounded(LADDER.around(key, lure, rng))

    def rules_of_thumb(self, type: str, level: int) -> Sequence[RuleOfThumb[Producer]]:
        return half_of_revenue, first_units_margin, five_times_fixed_cost, same_output if level == 3 else roundest

    def view(self, problem: Producer, part: int) -> Mapping[str, Any]:
        return {"marginal_formula": summed((problem.cost.linear, ""), (2 * problem.cost.square, "q"))}
