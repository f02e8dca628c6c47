"""Counting complete, strict ballots, a bloc of voters at a time. `_check.py` starts the second route.

Candidates are integers, and keep their numbers when one withdraws. Nothing here breaks a tie.
"""

from collections.abc import Mapping
from dataclasses import dataclass
from fractions import Fraction
from itertools import combinations, permutations

Pair = tuple[int, int]
Ranking = tuple[int, ...]  # best first
Bloc = tuple[int, Ranking]  # the number of voters, and their ranking
Profile = tuple[Bloc, ...]


@dataclass(frozen=True)
class Election:
    names: tuple[str, ...]  # of the candidates, in the order that the text lists them
    profile: Profile

    @property
    def electorate(self) -> int:
        return electorate(self.profile)

    @property
    def remaining(self) -> Profile:
        """The ballots as they are counted."""
        return self.profile

    @property
    def contests(self) -> list[tuple[int, int, int, int]]:
        """Each two candidates, and the votes that each gets against the other."""
        votes = support(self.profile)
        return [(a, b, votes[a, b], votes[b, a]) for a, b in votes if a < b]


def candidates(profile: Profile) -> list[int]:
    """Everyone on the ballot, in ascending order."""
    field = sorted(set(profile[0][1])) if profile else []
    if not field or any(count <= 0 or sorted(ranking) != field for count, ranking in profile):
        raise ValueError("a profile needs blocs of at least one voter that rank the same candidates once each")
    return field


def electorate(profile: Profile) -> int:
    """The number of voters."""
    return sum(count for count, _ in profile)


def winners(scores: Mapping[int, int | Fraction]) -> tuple[int, ...]:
    """The candidates with the highest score."""
    best = max(scores.values())
    return tuple(candidate for candidate, score in scores.items() if score == best)


def standings(scores: Mapping[int, int | Fraction]) -> Ranking:
    """The candidates from the highest score down. Those who tie stay in the order given."""
    return tuple(sorted(scores, key=lambda candidate: scores[candidate], reverse=True))


def plurality_scores(profile: Profile) -> dict[int, int]:
    """Each candidate's first places."""
    scores = dict.fromkeys(candidates(profile), 0)
    for count, ranking in profile:
        scores[ranking[0]] += count
    return scores


def borda_scores(profile: Profile, *, last_place: int = 0) -> dict[int, int]:
    """The Borda count: a ballot gives `last_place` points to its last candidate, and one more for each place up."""
    scores = dict.fromkeys(candidates(profile), 0)
    for count, ranking in profile:
        for points, candidate in enumerate(reversed(ranking), last_place):
            scores[candidate] += count * points
    return scores


def support(profile: Profile) -> dict[Pair, int]:
    """At (a, b), the voters who prefer a to b."""
    votes = dict.fromkeys(permutations(candidates(profile), 2), 0)
    for count, ranking in profile:
        for pair in combinations(ranking, 2):
            votes[pair] += count
    return votes


def margins(profile: Profile) -> dict[Pair, int]:
    """At (a, b), the voters who prefer a to b less those who prefer b to a."""
    votes = support(profile)
    return {(a, b): votes[a, b] - votes[b, a] for a, b in votes}


def has_tied_contest(profile: Profile) -> bool:
    return 0 in margins(profile).values()
