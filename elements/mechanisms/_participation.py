"""What two parties gain by joining a scheme, at each stage of their knowledge."""

from collections.abc import Sequence
from dataclasses import dataclass
from fractions import Fraction
from math import floor
from operator import add, mul
from typing import NamedTuple

from autosteer.element import Exact

from ._model import Grid, expectation

CLASSES = ("ex_post", "interim", "ex_ante", "never")  # the first stage at which both parties would join


class Stages(NamedTuple):
    """The least that joining gains a participant over staying out, by what it knows when it decides."""

    ex_post: Exact
    interim: Exact
    ex_ante: Exact


def participation_gains(gains: Sequence[Sequence[int]], own: Sequence[int], rival: Sequence[int]) -> Stages:
    """`gains` run by own type, then by the rival's. The two types are independent, with these percentages."""
    cents = [sum(map(mul, row, rival)) for row in gains]  # expected, by own type
    return Stages(min(map(min, gains)), Fraction(min(cents), 100), expectation(cents, own) / 100)


class Party(NamedTuple):
    values: tuple[int, ...]
    chances: tuple[int, ...]  # percentages
    outside: tuple[int, ...]  # one payoff for all values, or one for each
    charges: Grid  # by own value, then the other's

    def gains(self) -> list[list[int]]:
        nets = [value - self.outside[own % len(self.outside)] for own, value in enumerate(self.values)]
        return [[net - charge for charge in row] for net, row in zip(nets, self.charges, strict=True)]

    def highest_fee(self, other: "Party", stage: int) -> int:
        """In whole dollars."""
        return floor(participation_gains(self.gains(), self.chances, other.chances)[stage])


@dataclass(frozen=True)
class Scheme:
    parties: tuple[Party, ...]
    asks: str  # the question's type; a close refusal is asked as `who_refuses`
    payer: int | None = None
    stage: int | None = None  # an index of `Stages`

    def stages(self, who: int) -> Stages:
        own, other = self.parties[who], self.parties[1 - who]
        return participation_gains(own.gains(), own.chances, other.chances)

    def pooled_stages(self) -> Stages:
        """A fixed transfer can bring both parties in at a stage if their least gains add up to zero or more."""
        return Stages(*map(add, self.stages(0), self.stages(1)))

    def interim(self, who: int) -> list[Fraction]:
        return [expectation(row, self.parties[1 - who].chances) for row in self.parties[who].gains()]
