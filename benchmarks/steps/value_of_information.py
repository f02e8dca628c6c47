"""Branch and bound over sets of findings, each valued once, with perfect information as the bound."""

from fractions import Fraction
from itertools import accumulate
from operator import mul
from typing import NamedTuple

from elements.planning._surveys import Findings, Inquiry, outcomes, unbought


class Bounds(NamedTuple):
    """Like every value here, these are multiplied by the chance of the findings."""

    chance: int
    acting: int  # the value of buying nothing more
    informed: int  # the value of learning demand for nothing


class Search:
    def __init__(self, problem: Inquiry) -> None:
        self.venture = problem.venture
        self.fees = [survey.fee for survey in self.venture.surveys]
        self.profits = self.venture.profits
        self.steps = 0
        self.bounded: dict[Findings, Bounds] = {}
        self.solved: dict[Findings, int] = {}

    def bounds(self, findings: Findings) -> Bounds:
        """The best quantity is the critical fractile of demand, so no other is valued."""
        if findings not in self.bounded:
            venture = self.venture
            weights = venture.planner.weights[findings]
            chance = sum(weights)
            target = chance * (venture.price - venture.cost)
            best = next(place for place, below in enumerate(accumulate(weights)) if below * venture.price >= target)
            acting = sum(map(mul, weights, self.profits[best]))
            informed = (venture.price - venture.cost) * sum(map(mul, weights, venture.demands))
            self.bounded[findings] = Bounds(chance, acting, informed)
            # Two sums and the search for the fractile. The bound is counted where it is used.
            self.steps += 2 * (len(weights) - 1) + best + 1
        return self.bounded[findings]

    def ceiling(self, findings: Findings, left: int) -> int:
        if findings in self.solved:
            return self.solved[findings]
        chance, acting, informed = self.bounds(findings)
        if not left:
            return acting
        self.steps += 2
        return max(acting, informed - chance * min(self.fees[survey] for survey in unbought(findings)))

    def best(self, findings: Findings, left: int) -> int:
        if findings not in self.solved:
            chance, value, informed = self.bounds(findings)
            self.steps += len(self.profits) - 1 if left else 0
            for survey in sorted(unbought(findings), key=self.fees.__getitem__) if left else ():
                fee = chance * self.fees[survey]
                self.steps += 1
                if informed - fee <= value:
                    break
                good, bad = outcomes(findings, survey)
                after_good = self.best(good, left - 1) - fee
                self.steps += 3
                if after_good + self.ceiling(bad, left - 1) > value:
                    value = max(value, after_good + self.best(bad, left - 1))
            self.solved[findings] = value
        return self.solved[findings]


def counted(problem: Inquiry) -> tuple[Fraction, int]:
    search, venture = Search(problem), problem.venture
    after = sum(search.best(each, venture.limit - 1) for each in outcomes(venture.planner.start, problem.first))
    steps = search.steps + len(venture.demands) ** 2 + 2  # with the table of profits, and the last sum
    return Fraction(after, venture.planner.scale) - search.fees[problem.first], steps
