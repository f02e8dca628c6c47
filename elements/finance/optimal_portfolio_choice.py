from collections.abc import Mapping, Sequence
from fractions import Fraction
from typing import Any

from autosteer.element import AnswerElement, Brief, Exact, Rng, RuleOfThumb, nearest, require

from ..micro import _check
from ..micro._reals import settled
from ._spreads import RETURNS, WANTED_SHARES, Allocation, Rebalancing, RoundTrip, Trade, draw_trade, places

# By the part of the true spread that they count.
_MISCOUNTS = {Fraction(0): "spread_ignored", Fraction(1, 2): "half_the_spread", Fraction(2): "spread_counted_twice"}


def at_the_midpoint(problem: Trade, options: Sequence[Exact]) -> list[Exact]:
    """Takes the option nearest to the answer without a spread."""
    return nearest(options, problem.answer(0))


def spreads_hurt(problem: Trade, options: Sequence[Exact]) -> Exact:
    """Takes the lowest return, or the smallest trade."""
    return min(options, key=lambda option: abs(Fraction(option)))


def shade_the_boldest(problem: Trade, options: Sequence[Exact]) -> Exact:
    """Supposes that the largest option ignores the spread, and takes the next."""
    return sorted(options, key=lambda option: abs(Fraction(option)))[-2]


def split_evenly(problem: Trade, options: Sequence[Exact]) -> list[Exact]:
    """Takes the share nearest to one half."""
    return nearest(options, Fraction(1, 2))


class OptimalPortfolioChoice(AnswerElement[Trade]):
    """Choose how much of a risky asset to hold when it is bought at the ask and sold at the bid."""

    title = "Optimal Portfolio Choice with Bid-Ask Spreads"
    module = "steer_me/2.5"
    prerequisites = ("price_of_risk",)
    types = {"default": "One asset that a dealer quotes, held for a year."}
    levels = (
        "The expected return on buying now and selling in a year.",
        "The best share of wealth to spend on that round trip, under mean-variance utility.",
        "No formula: the best trade from an existing holding, which may be none.",
    )
    mistakes = {
        "spread_ignored": "Trades at the midpoint of the quotes.",
        "half_the_spread": "Bears only half of the cost of trading.",
        "spread_counted_twice": "Deducts the spread from prices that already include it.",
        "spread_misjudged": "Works with a narrower or wider spread than the quotes have.",
    }

    def draw(self, rng: Rng, brief: Brief) -> Trade:
        return draw_trade(rng, brief)

    def solve(self, problem: Trade) -> Fraction:
        """In closed form, from the quote on the right side of each trade."""
        return settled(problem.answer(), problem.decimals)

    def check(self, problem: Trade) -> Fraction:
        """Keeps a ledger of cash and units, and searches it for the best purchase and the best sale."""
        bid, ask = float(problem.now.bid), float(problem.now.ask)
        if isinstance(problem, RoundTrip):
            return _check.measured(_check.root(lambda rate: ask * (1 + rate) - float(problem.later.bid), -1, 1), 4)
        growth, deviation = float(1 + problem.rate), float(problem.deviation)
        if isinstance(problem, Allocation):
            held, value, weight = 0, float(problem.later.bid), float(problem.aversion) / 2
        else:
            held, value, weight = problem.held, float(problem.value), problem.charge / problem.benchmark**2

        def utility(bought: float) -> float:
            cash = -bought * (ask if bought > 0 else bid) * growth
            low, high = (cash + (held + bought) * (value + shock) for shock in (-deviation, deviation))
            return (low + high) / 2 - weight * ((high - low) / 2) ** 2

        if isinstance(problem, Allocation):  # of one dollar, so that wealth moves as its rate of return does
            return _check.measured(_check.peak(lambda spent: utility(spent / ask), 0, 1), 3)
        return _check.measured(max(_check.peak(utility, -held, 0), _check.peak(utility, 0, 9 * held), key=utility), 0)

    def distractors(self, problem: Trade, rng: Rng) -> list[tuple[str, Fraction]]:
        """Four evenly spaced parts of the spread, with the true one as likely in each place."""
        steps = problem.now.steps
        if isinstance(problem, Rebalancing):
            first = int(problem.steps_to_stay_put) - 2
        else:
            first = steps - rng.choice(places(problem.now))
        row = [Fraction(first + place, steps) for place in range(4)]
        if not isinstance(problem, Rebalancing):
            low, high = RETURNS if isinstance(problem, RoundTrip) else WANTED_SHARES
            require(low <= problem.wanted(row[-1]) and problem.wanted(row[0]) <= high, "an option can't be the key")
        answers = {part: round(problem.answer(part), problem.decimals) for part in row if part != 1}
        return [(_MISCOUNTS.get(part, "spread_misjudged"), answer) for part, answer in answers.items()]

    def rules_of_thumb(self, type: str, level: int) -> Sequence[RuleOfThumb[Trade]]:
        return at_the_midpoint, spreads_hurt, shade_the_boldest, *([split_evenly] if level == 2 else [])

    def workings(self, problem: Trade) -> Mapping[str, Any]:
        if isinstance(problem, Rebalancing):
            return {"floor": problem.target(problem.now.ask), "ceiling": problem.target(problem.now.bid)}
        return {"unlimited": problem.wanted()}
