from collections.abc import Sequence
from dataclasses import replace
from fractions import Fraction

from autosteer.element import BOTH_MISTAKES, AnswerElement, Brief, Exact, Rng, RuleOfThumb, crossed, nearest, require

from ..micro import _check
from ..micro._reals import settled
from ._round_trips import Carry, Markets, Shipment, Trade, better_trade

_WIDEST_MARGIN = Fraction(1, 20)  # of the price: nobody would believe a larger sure profit


def _gap(rng: Rng, trade: Trade) -> Fraction:
    """One that leaves a margin drawn evenly from a range wide enough for every corner of the options' grid."""
    sizes = [abs(float(cost)) for cost in trade.costs]
    low, high = -1.5 * min(sizes), 1.7 * sum(sizes)
    return sum(trade.costs) + Fraction(rng.between(round(low * 100), round(high * 100)), 100)


def whole_gap(problem: Markets, options: Sequence[Exact]) -> list[Exact]:
    """Takes the option nearest to the price gap times the volume."""
    return nearest(options, abs(problem.trades[0].gap) * problem.volume)


def half_the_gap(problem: Markets, options: Sequence[Exact]) -> list[Exact]:
    """Guesses that costs take half of the price gap."""
    return nearest(options, abs(problem.trades[0].gap) * problem.volume / 2)


def one_cost_only(problem: Markets, options: Sequence[Exact]) -> list[Exact]:
    """Takes only the freight or the storage off the price gap."""
    trade = problem.trades[0]
    return nearest(options, (abs(trade.gap) - trade.costs[0]) * problem.volume)


def no_free_lunch(problem: Markets, options: Sequence[Exact]) -> list[Exact]:
    """Takes the option nearest to zero."""
    return nearest(options, 0)


class Arbitrage(AnswerElement[Markets]):
    """Find the largest sure profit from two prices for one good, after the costs of trading between them."""

    title = "Arbitrage"
    module = "steer_me/2.5"
    prerequisites = ("add_sub", "mult_div")
    types = {"default": "The profit from the better direction of trade, which is zero if neither pays."}
    levels = (
        "Two markets, with freight and a commission.",
        "A triangle of dollars, the good and a foreign currency, which has a bid and an ask.",
        "Spot against forward: storage and interest are costs in one direction and savings in the other.",
    )
    mistakes = {
        "cost_ignored": "Leaves out one cost of trading or of holding the good.",
        "cost_counted_twice": "Counts one such cost twice, as if it fell on both the purchase and the sale.",
        **BOTH_MISTAKES,
    }

    def draw(self, rng: Rng, brief: Brief) -> Markets:
        def drawn(name: str) -> Fraction:
            return rng.fraction(brief.ranges[name])

        side, tick = brief.evenly((0, 1)), brief.ranges["price"].step
        volume, price = rng.whole(brief.ranges["volume"]), drawn("price")

        def other_price(at_par: Markets, exchange: Exact = 1) -> Fraction:
            gap = _gap(rng, at_par.trades[side])
            return Fraction(round((price - gap if side else price + gap) / exchange / tick) * tick)

        if brief.level == 3:
            carry = Carry(volume, price, price, rng.between(3, 9), drawn("storage"), drawn("rate"), drawn("fee"))
            return replace(carry, forward=other_price(carry))
        middle, half = (drawn("exchange"), drawn("half_spread")) if brief.level == 2 else (Fraction(1), Fraction(0))
        quotes = (middle - half, middle + half) if half else ()
        shipment = Shipment(volume, price, price / middle, drawn("freight"), drawn("commission"), quotes)
        return replace(shipment, there=other_price(shipment, middle))

    def solve(self, problem: Markets) -> Fraction:
        """The better margin of price gap over costs, on the whole volume if it is positive."""
        return settled(max(better_trade(problem).margin, Fraction(0)) * problem.volume, 0)

    def check(self, problem: Markets) -> Fraction:
        """Follows the cash through each trade, and compares the outcomes with doing nothing."""
        volume, outcomes = problem.volume, [Fraction(0)]
        if isinstance(problem, Carry):
            for bought in (volume, -volume):
                cash = -bought * problem.spot
                cash += cash * problem.rate / 12 * problem.months
                cash -= bought * problem.storage * problem.months + volume * problem.fee
                outcomes.append(cash + bought * problem.forward)
        else:
            bid, ask = problem.quotes or (1, 1)
            for paid, sold in ((problem.here, problem.there * bid), (problem.there * ask, problem.here)):
                outcomes.append(volume * sold * (1 - problem.commission) - volume * paid - volume * problem.freight)
        return _check.measured(max(outcomes), 0)

    def distractors(self, problem: Markets, rng: Rng) -> list[tuple[str, Fraction]]:
        """The two smallest costs are each dropped or doubled. Limits on the grid's ends favor no corner as key."""
        trade = better_trade(problem)
        margin, costs, sizes = trade.margin, sorted(trade.costs, key=abs), [abs(cost) for cost in trade.costs]
        signs = rng.choice((-1, 1)), rng.choice((-1, 1))
        one, other = signs[0] * costs[0], signs[1] * costs[1]
        lowest = margin + sum(change for change in (one, other) if change < 0)
        require(-min(sizes) < lowest < sum(sizes) / 2, "the grid is out of range")
        price = problem.spot if isinstance(problem, Carry) else problem.here
        require(lowest + abs(one) + abs(other) <= _WIDEST_MARGIN * price, "the mispricing is too large")
        names = ["cost_ignored" if sign > 0 else "cost_counted_twice" for sign in signs]

        def answer(first: bool, second: bool) -> Fraction:
            return max(margin + first * one + second * other, Fraction(0)) * problem.volume

        return [(name, Fraction(round(value))) for name, value in crossed(names[0], names[1], answer, percent=2)]

    def rules_of_thumb(self, type: str, level: int) -> Sequence[RuleOfThumb[Markets]]:
        return whole_gap, half_the_gap, one_cost_only, no_free_lunch
