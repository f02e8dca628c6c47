"""Cases in a few hidden states, and imperfect tests that tell them apart."""

from collections.abc import Sequence
from dataclasses import dataclass
from fractions import Fraction
from math import prod


@dataclass(frozen=True)
class Screening:
    """Cases in two or three states, which run from the one that the tests look for to the ordinary one."""

    as_counts: bool  # whether the numbers below are counts of cases rather than percentages
    sizes: tuple[int, ...]  # of each state
    positives: tuple[tuple[int, ...], ...]  # by test, then state
    results: tuple[bool, ...]  # of each test
    asked: int  # a state

    @property
    def prior(self) -> Fraction:
        """Of the state asked about."""
        return Fraction(self.sizes[self.asked], sum(self.sizes))

    def out_of(self, state: int) -> int:
        return self.sizes[state] if self.as_counts else 100

    def matching(self, state: int) -> list[int]:
        """For each test, how many of a state's cases give the observed result."""
        tests = zip(self.positives, self.results, strict=True)
        return [row[state] if positive else self.out_of(state) - row[state] for row, positive in tests]

    def likelihood(self, state: int) -> Fraction:
        """The chance of all the results in a state, within which the tests are independent."""
        return Fraction(prod(self.matching(state)), self.out_of(state) ** len(self.results))

    def posterior(self, prior: Sequence[int]) -> list[Fraction]:
        """Bayes' rule. The prior is a weight for each state."""
        joint = [weight * self.likelihood(state) for state, weight in enumerate(prior)]
        evidence = sum(joint)
        return [weight / evidence for weight in joint]


@dataclass(frozen=True)
class CloseCall(Screening):
    """A screening whose base rates are so even that ignoring them changes the answer only a little."""

    preselected: bool = True  # the cases have been singled out, which is why the state looked for is common
