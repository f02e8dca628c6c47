"""Ventures with uncertain profits, and what a reader might pick instead of their expected value."""

from collections.abc import Sequence
from dataclasses import dataclass
from fractions import Fraction
from statistics import fmean
from typing import NamedTuple

from autosteer.element import highest, lowest, nearest


class Branch(NamedTuple):
    weight: int  # a percentage
    stated: tuple[int, ...]  # the percentage chance of every outcome but the last
    payoffs: tuple[int, ...]

    def chances(self) -> tuple[int, ...]:
        return *self.stated, 100 - sum(self.stated)

    def has_fine_odds(self) -> bool:
        return any(percent % 5 for percent in self.stated)

    def mean_cents(self) -> int:
        return sum(percent * payoff for percent, payoff in zip(self.chances(), self.payoffs, strict=True))

    def mean(self) -> Fraction:
        return Fraction(self.mean_cents(), 100)


@dataclass(frozen=True)
class Venture:
    branches: tuple[Branch, ...]

    def outcomes(self) -> list[tuple[float, int]]:
        """The overall chance and the payoff of each."""
        return [
            (branch.weight * percent / 10_000, payoff)
            for branch in self.branches
            for percent, payoff in zip(branch.chances(), branch.payoffs, strict=True)
        ]


def likeliest_outcome(problem: Venture, options: Sequence[Fraction]) -> list[Fraction]:
    """Takes the option nearest to the likeliest payoff."""
    return nearest(options, max(problem.outcomes(), key=lambda outcome: outcome[0])[1])


def plain_average(problem: Venture, options: Sequence[Fraction]) -> list[Fraction]:
    """Averages the payoffs without their probabilities."""
    return nearest(options, fmean(payoff for _, payoff in problem.outcomes()))


def average_nudged(problem: Venture, options: Sequence[Fraction]) -> list[Fraction]:
    """Takes the first option past the plain average, on the side of the likeliest payoff."""
    average = fmean(payoff for _, payoff in problem.outcomes())
    if max(problem.outcomes(), key=lambda outcome: outcome[0])[1] > average:
        return lowest((option for option in options if option > average), float)
    return highest((option for option in options if option < average), float)


def largest_term(problem: Venture, options: Sequence[Fraction]) -> list[Fraction]:
    """Counts only the outcome that contributes the most."""
    return nearest(options, max((chance * payoff for chance, payoff in problem.outcomes()), key=abs))


def losses_ignored(problem: Venture, options: Sequence[Fraction]) -> list[Fraction]:
    """Counts only the gains, and guesses if there is no loss."""
    gains = [chance * payoff for chance, payoff in problem.outcomes() if payoff > 0]
    return nearest(options, sum(gains)) if len(gains) < len(problem.outcomes()) else []


def last_outcome_dropped(problem: Venture, options: Sequence[Fraction]) -> list[Fraction]:
    """Leaves out the last outcome of each list."""
    terms = (x.weight * p * payoff for x in problem.branches for p, payoff in zip(x.stated, x.payoffs, strict=False))
    return nearest(options, sum(terms) / 10_000)


def likelier_branch(problem: Venture, options: Sequence[Fraction]) -> list[Fraction]:
    """Takes the expected profit after the likelier result of the first stage."""
    return nearest(options, max(problem.branches, key=lambda branch: branch.weight).mean())


def branches_averaged(problem: Venture, options: Sequence[Fraction]) -> list[Fraction]:
    """Treats the results of the first stage as equally likely."""
    return nearest(options, fmean(branch.mean_cents() for branch in problem.branches) / 100)
