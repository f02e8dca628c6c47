"""Uses the corners of the authoring surface: every draw, a cached property and an attribute of its own."""

from dataclasses import dataclass
from fractions import Fraction
from functools import cached_property

from autosteer.element import AnswerElement, Range, Redraw, apart, only, require


@dataclass(frozen=True)
class Basket:
    prices: tuple[int, ...]
    shares: tuple[int, ...]
    order: tuple[int, ...]
    rebate: Fraction
    fee: int
    asked: int

    @cached_property
    def dearest(self):
        return max(self.prices)


class RebateFrame(AnswerElement[Basket]):
    """Take a rebate off a bill."""

    title = "Rebate"
    module = "2.2"
    types = {"default": "A bill after a rebate."}
    levels = ("No fee.", "A fee.")
    sizes = (4, 4)
    mistakes = {"other_line": "Reads another line."}

    def draw(self, rng, brief):
        side, other = rng.forks("side", "other")
        prices = rng.integers(20, 900, self.sizes[brief.level - 1])
        if len(set(prices)) < 4:
            raise Redraw("two prices are equal")
        fee = rng.choice((2, 3)) + side.below(3) + other.between(0, 8, 2) + rng.coin() + rng.whole(Range(1, 3))
        fee += sum(side.sample(range(30), 12)) % 3
        return Basket(
            prices,
            rng.split(20, 4, least=2),
            rng.shuffled(range(4)),
            rng.fraction(brief.ranges["rebate"]),
            fee * (brief.level - 1),
            brief.evenly(range(4)),
        )

    def solve(self, problem):
        """Multiplies."""
        return problem.prices[problem.asked] * problem.shares[problem.asked] - problem.rebate + problem.fee

    def check(self, problem):
        """Adds."""
        price = only(price for line, price in enumerate(problem.prices) if line == problem.asked)
        return sum([price] * problem.shares[problem.asked], problem.fee - problem.rebate)

    def distractors(self, problem, rng):
        bills = [p * s - problem.rebate + problem.fee for p, s in zip(problem.prices, problem.shares, strict=True)]
        require(apart(bills) and problem.dearest > 99, "two bills are close, or all are small")
        return [("other_line", bill) for line, bill in enumerate(bills) if line != problem.asked]
