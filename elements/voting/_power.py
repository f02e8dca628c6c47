"""Records of a group's decisions, and systems of weighted voting."""

from dataclasses import dataclass
from fractions import Fraction
from math import ceil

from ._model import Ranking

NO_ONE = "none"
# By whether the member can pass a proposal alone, and block one alone.
POWERS = {(True, True): "dictator", (True, False): "passes", (False, True): "blocks", (False, False): "neither"}


@dataclass(frozen=True)
class Record:
    names: tuple[str, ...]
    adopted: tuple[Ranking, ...]  # by decision
    submitted: tuple[tuple[Ranking, ...], ...]  # by member, then decision

    def overruled(self) -> list[list[int]]:
        """For each member, the decisions that differ from their ranking."""
        return [[d for d, ranking in enumerate(own) if ranking != self.adopted[d]] for own in self.submitted]


@dataclass(frozen=True)
class Charter:
    votes_each: tuple[int, ...]  # for each kind of holding
    holdings: tuple[tuple[int, ...], ...]  # by member, then kind
    quota: int
    asked: int  # a member
    proxy: int | None  # a member whose votes the one asked about casts

    def weights(self) -> list[int]:
        return [votes(holding, self.votes_each) for holding in self.holdings]

    def sides(self) -> tuple[int, int]:
        """The votes that the member asked about casts, and all the others."""
        weights = self.weights()
        own = weights[self.asked] + (0 if self.proxy is None else weights[self.proxy])
        return own, sum(weights) - own

    @property
    def powers(self) -> tuple[bool, bool]:
        own, rest = self.sides()
        return own >= self.quota, rest < self.quota


@dataclass(frozen=True)
class Bylaws:
    votes_each: tuple[int, ...]
    holdings: tuple[tuple[int, ...], ...]
    percentages: tuple[int, ...]  # of all the votes, that each kind of decision needs; all above half, and ascending
    asked: int
    proxy: int | None

    def charters(self) -> list[Charter]:
        """For each kind of decision, with its quota in whole votes."""
        total = sum(votes(holding, self.votes_each) for holding in self.holdings)
        quotas = [ceil(Fraction(percentage * total, 100)) for percentage in self.percentages]
        return [Charter(self.votes_each, self.holdings, quota, self.asked, self.proxy) for quota in quotas]


def votes(holding: tuple[int, ...], votes_each: tuple[int, ...]) -> int:
    return sum(units * each for units, each in zip(holding, votes_each, strict=True))
