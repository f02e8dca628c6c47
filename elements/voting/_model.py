"""Voting rules on complete, strict ballots. `majority_graph` is the second route.

Candidates are integers, and keep their numbers when one withdraws. No rule breaks a tie: it returns everyone who
could win, in ascending order.
"""

from collections.abc import Mapping
from fractions import Fraction
from itertools import combinations, filterfalse, permutations

from ._contests import BAD_PROFILE, Contests, each_pareto_violations, field_of, relation_failures
from ._contests import Bloc as Bloc
from ._contests import Profile as Profile
from ._contests import Ranking as Ranking


def candidates(profile: Profile) -> tuple[int, ...]:
    """Everyone on the ballot."""
    field = field_of(profile[0][1]) if profile else ()
    for count, ranking in profile:
        if count <= 0 or field_of(ranking) != field:
            field = ()
    if not field:
        raise ValueError(BAD_PROFILE)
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
    return Contests(profile).margins()


def plurality_scores(profile: Profile) -> dict[int, int]:
    """Each candidate's first places."""
    scores = dict.fromkeys(candidates(profile), 0)
    for count, ranking in profile:
        scores[ranking[0]] += count
    return scores


def borda_scores(profile: Profile, *, last_place: int = 0) -> dict[int, int]:
    """The Borda count: a ballot gives `last_place` points to its last candidate, and one more for each place up."""
    scores = dict.fromkeys(candidates(profile), 0)
    first_place = last_place + len(scores) - 1
    for count, ranking in profile:
        points = count * first_place
        for candidate in ranking:
            scores[candidate] += points
            points -= count
    return scores


def contest_points(profile: Profile, win: int, tie: int, loss: int = 0) -> dict[int, int]:
    """Each candidate's total, with these whole points for each head-to-head win, tie and loss."""
    margin = margins(profile)
    points = dict.fromkeys(field_of(profile[0][1]), 0)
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
    return beating_all(Contests(profile).wins())


def beating_all(wins: Mapping[int, int]) -> int | None:
    """The Condorcet winner, given each candidate's number of head-to-head wins."""
    for candidate, won in wins.items():
        if won == len(wins) - 1:
            return candidate
    return None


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
    return each_pareto_violations(profile, [social])[0]


def transitivity_failures(profile: Profile, quota: int) -> tuple[tuple[int, int, int], ...]:
    """Each (a, b, c) with a at least as good as b, and b at least as good as c, but c better than a.

    Society prefers one candidate to another if `quota` voters, a majority, do. Otherwise it is indifferent.
    """
    better = preferred_pairs(profile, quota)
    return relation_failures(field_of(profile[0][1]), better)


def only_raises(candidate: int, before: Ranking, after: Ranking) -> bool:
    """Whether the candidate moves up a ballot while the others keep their order."""
    old, new = before.index(candidate), after.index(candidate)
    return new < old and before[:old] + before[old + 1 :] == after[:new] + after[new + 1 :]
