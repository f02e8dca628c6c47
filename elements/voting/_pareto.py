"""Social rankings, and the unanimous preferences that they overrule."""

from dataclasses import dataclass
from itertools import combinations

from ._model import Pair, Ranking


@dataclass(frozen=True)
class Review:
    names: tuple[str, ...]
    rankings: tuple[Ranking, ...]  # one for each member
    proposals: tuple[Ranking, ...]  # social rankings: one, or several to choose from
    challenged: tuple[Pair, ...]  # where there is one social ranking; each pair in ascending order

    @property
    def violations(self) -> list[list[Pair]]:
        """For each proposal, each (a, b) such that every member prefers a to b, although the proposal puts b higher."""
        unanimous = set.intersection(*(set(combinations(ranking, 2)) for ranking in self.rankings))
        return [sorted(unanimous.difference(combinations(social, 2))) for social in self.proposals]
