"""Voting rules on complete, strict ballots. `majority_graph` is the second route.

Candidates are integers, and keep their numbers when one withdraws. No rule breaks a tie: it returns everyone who
could win, in ascending order.
"""

from collections.abc import Mapping
from fractions import Fraction
from functools import lru_cache
from itertools import combinations, filterfalse, permutations

from autosteer.errors import AutosteerError

Ranking = tuple[int, ...]  # best first
Bloc = tuple[int, Ranking]  # the number of voters, and their ranking
Profile = tuple[Bloc, ...]


@lru_cache(maxsize=4096)
def _field(ranking: Ranking) -> tuple[int, ...]:
    """The candidates in ascending order, or none if one is ranked twice."""
    return tuple(sorted(ranking)) if len(set(ranking)) == len(ranking) else ()


@lru_cache(maxsize=256)
def _lanes(field: tuple[int, ...], width: int) -> dict[tuple[int, int], int]:
    """Where each ordered pair's tally starts, in one long integer that gives each tally `width` bits."""
    return {pair: lane * width for lane, pair in enumerate(permutations(field, 2))}


@lru_cache(maxsize=4096)
def _ballot(ranking: Ranking, width: int) -> int:
    """One vote in the lane of each (a, b) such that the ranking puts a above b."""
    lanes = _lanes(_field(ranking), width)
    return sum([1 << lanes[pair] for pair in combinations(ranking, 2)])


def candidates(profile: Profile) -> tuple[int, ...]:
    """Everyone on the ballot."""
    field = _field(profile[0][1]) if profile else ()
    for count, ranking in profile:
        if count <= 0 or _field(ranking) != field:
            field = ()
    if not field:
        raise AutosteerError("a profile needs blocs of at least one voter that rank the same candidates once each")
    return field


def electorate(profile: Profile) -> int:
    """The number of voters."""
    return sum([count for count, _ in profile])


def withdraw(profile: Profile, *leaving: int) -> Profile:
    """The same blocs with these candidates struck off their ballots."""
    if not leaving:
        return profile
    return tuple([(count, tuple(filterfalse(leaving.__contains__, ranking))) for count, ranking in profile])


def winners(scores: Mapping[int, int | Fraction]) -> tuple[int, ...]:
    """The candidates with the highest score."""
    best = max(scores.values())
    return tuple(sorted([candidate for candidate, score in scores.items() if score == best]))


def standings(scores: Mapping[int, int | Fraction]) -> Ranking:
    """The candidates from the highest score down. Those who tie stay in the order given."""
    return tuple(sorted(scores, key=scores.__getitem__, reverse=True))


def margins(profile: Profile) -> dict[tuple[int, int], int]:
    """Pairwise majority margins: at (a, b), the voters who prefer a to b less those who prefer b to a."""
    field, voters = candidates(profile), electorate(profile)
    # One multiplication a bloc counts every contest. No tally exceeds the electorate, so none overflows its lane.
    width = max(16, voters.bit_length())
    tallies, mask = sum([count * _ballot(ranking, width) for count, ranking in profile]), (1 << width) - 1
    return {pair: 2 * (tallies >> start & mask) - voters for pair, start in _lanes(field, width).items()}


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


def contest_points(profile: Profile, win: int, tie: int, loss: int = 0) -> dict[int, int]:
    """Each candidate's total, with these whole points for each head-to-head win, tie and loss."""
    margin = margins(profile)
    points = dict.fromkeys(_field(profile[0][1]), 0)
    for (candidate, _), lead in margin.items():
        points[candidate] += win if lead > 0 else loss if lead else tie
    return points


def copeland_scores(profile: Profile, *, tie: int | Fraction = Fraction(1, 2), loss: int = 0) -> dict[int, Fraction]:
    """Copeland's method: 1 for each head-to-head win, and the given points for each tie and loss."""
    scale = tie.denominator
    units = contest_points(profile, scale, tie.numerator, loss * scale)
    return {candidate: Fraction(total, scale) for candidate, total in units.items()}


def condorcet_winner(profile: Profile) -> int | None:
    """The candidate who beats every other by a strict majority, if there is one."""
    wins = contest_points(profile, 1, 0)
    return next((candidate for candidate in wins if wins[candidate] == len(wins) - 1), None)


def runoff_pairs(profile: Profile) -> tuple[tuple[int, int], ...]:
    """The two candidates with the most first places: several pairs if there is a tie for a place in the run-off."""
    scores = plurality_scores(profile)
    most = sum(sorted(scores.values())[-2:])
    return tuple([(a, b) for a, b in combinations(scores, 2) if scores[a] + scores[b] == most])


def head_to_head(profile: Profile, a: int, b: int) -> int:
    """The majority margin of a over b alone."""
    return sum([count if ranking.index(a) < ranking.index(b) else -count for count, ranking in profile])


def runoff_winners(profile: Profile) -> tuple[int, ...]:
    """Plurality with a run-off between the top two: everyone who wins under some way of breaking ties."""
    finals = [final for pair in runoff_pairs(profile) for final in permutations(pair)]
    # A lone candidate faces no run-off.
    return tuple(sorted({a for a, b in finals if head_to_head(profile, a, b) >= 0})) or candidates(profile)


def preferred_pairs(profile: Profile, quota: int) -> tuple[tuple[int, int], ...]:
    """Each (a, b) such that at least `quota` voters prefer a to b."""
    least = 2 * quota - electorate(profile)
    return tuple([pair for pair, margin in margins(profile).items() if margin >= least])


def pareto_violations(profile: Profile, social: Ranking) -> tuple[tuple[int, int], ...]:
    """Each (a, b) such that every voter prefers a to b, although the social ranking puts b higher."""
    candidates(profile)  # refuses a bad profile
    unanimous = _ballot(social[::-1], 1)
    for _, ranking in profile:
        unanimous &= _ballot(ranking, 1)
    if not unanimous:
        return ()
    return tuple([pair for pair, bit in _lanes(_field(social), 1).items() if unanimous >> bit & 1])


def transitivity_failures(profile: Profile, quota: int) -> tuple[tuple[int, int, int], ...]:
    """Each (a, b, c) with a at least as good as b, and b at least as good as c, but c better than a.

    Society prefers one candidate to another if `quota` voters, a majority, do. Otherwise it is indifferent.
    """
    better = preferred_pairs(profile, quota)
    return relation_failures(_field(profile[0][1]), better)


@lru_cache(maxsize=4096)
def relation_failures(field: tuple[int, ...], better: tuple[tuple[int, int], ...]) -> tuple[tuple[int, int, int], ...]:
    """The failures of transitivity, if these are all the strict preferences among the candidates."""
    # Sets of candidates, as bits: those that each beats, and those that beat it.
    below, above = dict.fromkeys(field, 0), dict.fromkeys(field, 0)
    bit = {candidate: 1 << place for place, candidate in enumerate(field)}
    for higher, lower in better:
        below[higher] |= bit[lower]
        above[lower] |= bit[higher]
    everyone = (1 << len(field)) - 1
    return tuple(
        [
            (a, b, c)
            for c, a in better
            if (between := everyone ^ (above[a] | below[c]))
            for b in field
            if between & bit[b]
        ]
    )


def only_raises(candidate: int, before: Ranking, after: Ranking) -> bool:
    """Whether the candidate moves up a ballot while the others keep their order."""
    same_order = [c for c in before if c != candidate] == [c for c in after if c != candidate]
    return same_order and after.index(candidate) < before.index(candidate)
