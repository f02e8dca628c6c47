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


def electorate(profile: Profile) -> int:
    """The number of voters."""
    return sum([count for count, _ in profile])


def withdraw(profile: Profile, *leaving: int) -> Profile:
    """The same blocs with these candidates struck off their ballots."""
    return tuple((count, tuple(c for c in ranking if c not in leaving)) for count, ranking in profile)


def winners(scores: Mapping[int, int | Fraction]) -> tuple[int, ...]:
    """The candidates with the highest score."""
    best = max(scores.values())
    return tuple(sorted(candidate for candidate, score in scores.items() if score == best))


def standings(scores: Mapping[int, int | Fraction]) -> Ranking:
    """The candidates from the highest score down. Those who tie stay in the order given."""
    return tuple(sorted(scores, key=scores.__getitem__, reverse=True))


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
    scale = tie.denominator
    units = dict.fromkeys(candidates(profile), 0)
    for (candidate, _), margin in margins(profile).items():
        units[candidate] += scale if margin > 0 else tie.numerator if margin == 0 else loss * scale
    return {candidate: Fraction(total, scale) for candidate, total in units.items()}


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


def preferred_pairs(profile: Profile, quota: int) -> tuple[tuple[int, int], ...]:
    """Each (a, b) such that at least `quota` voters prefer a to b."""
    least = 2 * quota - electorate(profile)
    return tuple([pair for pair, margin in margins(profile).items() if margin >= least])


def pareto_violations(profile: Profile, social: Ranking) -> tuple[tuple[int, int], ...]:
    """Each (a, b) such that every voter prefers a to b, although the social ranking puts b higher."""
    unanimous = preferred_pairs(profile, electorate(profile))
    return tuple([(a, b) for a, b in unanimous if social.index(b) < social.index(a)])


def transitivity_failures(profile: Profile, quota: int) -> tuple[tuple[int, int, int], ...]:
    """Each (a, b, c) with a at least as good as b, and b at least as good as c, but c better than a.

    Society prefers one candidate to another if `quota` voters, a majority, do. Otherwise it is indifferent.
    """
    better = preferred_pairs(profile, quota)
    field = candidates(profile)
    return tuple(
        [
            (a, b, c)
            for c, a in better
            for b in field
            if b != a and b != c and (b, a) not in better and (c, b) not in better
        ]
    )


def only_raises(candidate: int, before: Ranking, after: Ranking) -> bool:
    """Whether the candidate moves up a ballot while the others keep their order."""
    same_order = [c for c in before if c != candidate] == [c for c in after if c != candidate]
    return same_order and after.index(candidate) < before.index(candidate)
