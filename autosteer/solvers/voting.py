"""Voting rules on complete, strict ballots. `majority_graph` is the second route.

Candidates are integers, and keep their numbers when one withdraws. No rule breaks a tie: it returns everyone who
could win, in ascending order.
"""

from collections.abc import Mapping
from fractions import Fraction
from itertools import combinations, permutations

from autosteer.errors import AutosteerError

Ranking = tuple[int, ...]  # best first
Bloc = tuple[int, Ranking]  # the number of voters, and their ranking
Profile = tuple[Bloc, ...]


def candidates(profile: Profile) -> tuple[int, ...]:
    """Everyone on the ballot."""
    ballots = {tuple(sorted(ranking)) for _, ranking in profile}
    if len(ballots) != 1 or not all(count > 0 and len(set(ranking)) == len(ranking) > 0 for count, ranking in profile):
        raise AutosteerError("a profile needs blocs of at least one voter that rank the same candidates once each")
    return ballots.pop()


def withdraw(profile: Profile, *leaving: int) -> Profile:
    """The same blocs with these candidates struck off their ballots."""
    return tuple((count, tuple(c for c in ranking if c not in leaving)) for count, ranking in profile)


def winners(scores: Mapping[int, int | Fraction]) -> tuple[int, ...]:
    """The candidates with the highest score."""
    best = max(scores.values())
    return tuple(sorted(candidate for candidate, score in scores.items() if score == best))


def margins(profile: Profile) -> dict[tuple[int, int], int]:
    """Pairwise majority margins: at (a, b), the voters who prefer a to b less those who prefer b to a."""
    margin = dict.fromkeys(permutations(candidates(profile), 2), 0)
    for count, ranking in profile:
        for higher, lower in combinations(ranking, 2):
            margin[higher, lower] += count
            margin[lower, higher] -= count
    return margin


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


def copeland_scores(profile: Profile, *, tie: int | Fraction = Fraction(1, 2), loss: int = 0) -> dict[int, Fraction]:
    """Copeland's method: 1 for each head-to-head win, and the given points for each tie and loss."""
    scores = dict.fromkeys(candidates(profile), Fraction(0))
    for (candidate, _), margin in margins(profile).items():
        scores[candidate] += 1 if margin > 0 else tie if margin == 0 else loss
    return scores


def condorcet_winner(profile: Profile) -> int | None:
    """The candidate who beats every other by a strict majority, if there is one."""
    held_back = {candidate for (candidate, _), margin in margins(profile).items() if margin <= 0}
    return next((candidate for candidate in candidates(profile) if candidate not in held_back), None)


def runoff_pairs(profile: Profile) -> tuple[tuple[int, int], ...]:
    """The two candidates with the most first places: several pairs if there is a tie for a place in the run-off."""
    scores = plurality_scores(profile)
    most = sum(sorted(scores.values())[-2:])
    return tuple((a, b) for a, b in combinations(scores, 2) if scores[a] + scores[b] == most)


def runoff_winners(profile: Profile) -> tuple[int, ...]:
    """Plurality with a run-off between the top two: everyone who wins under some way of breaking ties."""
    margin = margins(profile)
    elected = {a for pair in runoff_pairs(profile) for a, b in permutations(pair) if margin[a, b] >= 0}
    # A lone candidate faces no run-off.
    return tuple(sorted(elected)) or candidates(profile)
