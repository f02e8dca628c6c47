"""A newsvendor who can buy surveys of demand one at a time, and the backward induction that finds the best plan."""

from collections import Counter
from dataclasses import dataclass
from fractions import Fraction
from functools import cached_property
from itertools import compress
from operator import mul
from typing import NamedTuple

# For each survey: True if it was favorable, False if it was unfavorable, None if it has not been bought.
Findings = tuple[bool | None, ...]


class Survey(NamedTuple):
    fee: int
    favorable: tuple[int, ...]  # the percentage chance of that result at each level of demand


@dataclass(frozen=True)
class Venture:
    """Units are paid for before demand is known, and those left unsold are worthless."""

    demands: tuple[int, ...]  # rising
    chances: tuple[int, ...]  # of each, as percentages
    price: int
    cost: int
    surveys: tuple[Survey, ...]
    limit: int  # the most surveys that there is time for

    @cached_property
    def planner(self) -> "Planner":
        return Planner(self)

    @property
    def profits(self) -> list[list[int]]:
        """By quantity, then demand. Expected profit is linear between levels of demand, so one of those is best."""
        return [[self.price * min(units, each) - self.cost * units for each in self.demands] for units in self.demands]

    @property
    def uninformed_profit(self) -> Fraction:
        """Expected, with no surveys."""
        return Fraction(max(sum(map(mul, self.chances, row)) for row in self.profits), 100)

    @property
    def informed_profit(self) -> Fraction:
        """Expected, if demand could be learned for nothing."""
        return Fraction((self.price - self.cost) * sum(map(mul, self.chances, self.demands)), 100)


@dataclass(frozen=True)
class Inquiry:
    venture: Venture
    first: int  # the survey that must be bought before any other


class Branch(NamedTuple):
    findings: Findings
    chance: Fraction  # of the latest result, given the earlier ones
    worth: Fraction  # expected profit, net of the fees still to come
    survey: int | None  # the one to buy next
    units: int  # the best quantity, if no more is bought


def outcomes(findings: Findings, survey: int) -> tuple[Findings, Findings]:
    """What is known after a further survey, if it is favorable and if it is not."""
    before, after = findings[:survey], findings[survey + 1 :]
    return (*before, True, *after), (*before, False, *after)


def unbought(findings: Findings) -> list[int]:
    return [survey for survey, result in enumerate(findings) if result is None]


class Planner:
    """Values what can be done after any findings.

    Each value is multiplied by the chance of the findings and by `scale`. That makes it a whole number, and makes an
    expectation over a survey's results a plain sum. `left` is how many more surveys may be bought.
    """

    def __init__(self, venture: Venture) -> None:
        self.venture = venture
        self.scale: int = 100 ** (venture.limit + 1)
        self.start: Findings = (None,) * len(venture.surveys)
        self.weights = self._joint_chances()
        profits = venture.profits
        self.acting = {
            findings: max([sum(map(mul, weights, row)) for row in profits])
            for findings, weights in self.weights.items()
        }
        self._best: dict[tuple[Findings, int], int] = {}

    def _joint_chances(self) -> dict[Findings, list[int]]:
        """Of all findings within the limit, together with each level of demand."""
        table = {self.start: [chance * self.scale // 100 for chance in self.venture.chances]}
        for survey, (_, rates) in enumerate(self.venture.surveys):
            for findings, weights in list(table.items()):
                if len(findings) - findings.count(None) < self.venture.limit:
                    good, bad = outcomes(findings, survey)
                    table[good] = [weight * rate // 100 for weight, rate in zip(weights, rates, strict=True)]
                    table[bad] = [weight - part for weight, part in zip(weights, table[good], strict=True)]
        return table

    def fee(self, findings: Findings, survey: int) -> int:
        return self.venture.surveys[survey].fee * sum(self.weights[findings])

    def best(self, findings: Findings, left: int) -> int:
        """The value of the best plan from here on."""
        if not left:
            return self.acting[findings]
        if (value := self._best.get((findings, left))) is None:
            purchases = [self.buying(findings, survey, left) for survey in unbought(findings)]
            value = self._best[findings, left] = max(self.acting[findings], *purchases)
        return value

    def buying(self, findings: Findings, survey: int, left: int) -> int:
        """The value of buying this survey next, and then following the best plan."""
        good, bad = outcomes(findings, survey)
        return self.best(good, left - 1) + self.best(bad, left - 1) - self.fee(findings, survey)

    def next_survey(self, findings: Findings, left: int) -> int | None:
        """What a best plan buys next, or None if it acts at once."""
        if self.best(findings, left) == self.acting[findings]:
            return None
        return max(unbought(findings), key=lambda survey: self.buying(findings, survey, left))

    def starting_with(self, first: int) -> Fraction:
        """The expected profit, in dollars, of the best plan that starts with this survey."""
        return Fraction(self.buying(self.start, first, self.venture.limit), self.scale)

    def looking_ahead(self, first: int, horizon: int) -> Fraction:
        """The same for one who always chooses as if at most `horizon` more surveys could be bought."""

        def following(findings: Findings, survey: int | None, left: int) -> int:
            if survey is None:
                return self.acting[findings]
            later = outcomes(findings, survey)
            onward = (following(each, self.next_survey(each, min(horizon, left - 1)), left - 1) for each in later)
            return sum(onward) - self.fee(findings, survey)

        return Fraction(following(self.start, first, self.venture.limit), self.scale)

    def fixed_in_advance(self, first: int) -> Fraction:
        """The same for one who orders the best set of surveys before seeing any result."""
        by_set: Counter[tuple[bool, ...]] = Counter()
        for findings, value in self.acting.items():
            if findings[first] is not None:
                by_set[tuple([result is not None for result in findings])] += value
        fees = [survey.fee for survey in self.venture.surveys]
        net = (value - self.scale * sum(compress(fees, bought)) for bought, value in by_set.items())
        return Fraction(max(net), self.scale)

    def branches(self, findings: Findings, survey: int, left: int) -> list[Branch]:
        """What a best plan does after each result of a survey."""
        branches = []
        for later in outcomes(findings, survey):
            weights = self.weights[later]
            profits = [sum(map(mul, weights, row)) for row in self.venture.profits]
            chance = Fraction(sum(weights), sum(self.weights[findings]))
            worth = Fraction(self.best(later, left - 1), sum(weights))
            units = self.venture.demands[profits.index(max(profits))]
            branches.append(Branch(later, chance, worth, self.next_survey(later, left - 1), units))
        return branches
