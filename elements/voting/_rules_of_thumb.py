"""Rough counts of a table of ballots, and the rules of thumb that answer from one of them."""

from collections.abc import Callable, Mapping, Sequence
from itertools import combinations
from typing import Any, NamedTuple

from autosteer.element import RuleOfThumb, highest, lowest, nearest

from ._model import Election, Profile

Scores = Mapping[int, int]


class Reading(NamedTuple):
    """A way to score the candidates other than the one asked for. Higher is better."""

    name: str
    phrase: str  # completes "the leader on ..."
    score: Callable[[Profile], Scores]

    def of(self, problem: Election) -> Scores:
        return self.score(problem.remaining)

    def rule(self, prefix: str, meaning: str, pick: RuleOfThumb[Any]) -> RuleOfThumb[Any]:
        """Gives a rule that uses this reading the name and the docstring that users see."""
        pick.__name__, pick.__doc__ = f"{prefix}_{self.name}", meaning.format(self.phrase)
        return pick


def _in_place(profile: Profile, points: Mapping[int, int]) -> Scores:
    scores = dict.fromkeys(profile[0][1], 0)
    for count, ranking in profile:
        for place, each in points.items():
            scores[ranking[place]] += count * each
    return scores


def _points(profile: Profile) -> Scores:
    return _in_place(profile, {place: -place for place in range(1, len(profile[0][1]))})


def _contests(profile: Profile) -> Scores:
    """Wins less losses."""
    scores = dict.fromkeys(profile[0][1], 0)
    for a, b in combinations(scores, 2):
        margin = sum(count if ranking.index(a) < ranking.index(b) else -count for count, ranking in profile)
        result = (margin > 0) - (margin < 0)
        scores[a] += result
        scores[b] -= result
    return scores


def one_vote_each(profile: Profile) -> Profile:
    return tuple((1, ranking) for _, ranking in profile)


def largest(profile: Profile, blocs: int) -> Profile:
    return tuple(sorted(profile, key=lambda bloc: -bloc[0])[:blocs])


FIRSTS = Reading("firsts", "first choices", lambda profile: _in_place(profile, {0: 1}))
SECONDS = Reading("seconds", "second choices", lambda profile: _in_place(profile, {1: 1}))
TOP_TWO = Reading("top_two", "first and second choices together", lambda profile: _in_place(profile, {0: 1, 1: 1}))
LASTS = Reading("fewest_lasts", "fewest last places", lambda profile: _in_place(profile, {-1: -1}))
NET_FIRSTS = Reading("net_firsts", "first places less last places", lambda profile: _in_place(profile, {0: 1, -1: -1}))
BORDA = Reading("borda", "the Borda count", _points)
CONTESTS = Reading("contests", "head-to-head wins", _contests)
ROW_POINTS = Reading(
    "row_points", "a Borda count that ignores the groups' sizes", lambda profile: _points(one_vote_each(profile))
)
ROW_CONTESTS = Reading(
    "row_contests", "head-to-head wins that ignore the groups' sizes", lambda profile: _contests(one_vote_each(profile))
)
LARGEST_GROUP = Reading("largest_group", "the largest group's ranking", lambda profile: _points(largest(profile, 1)))
LARGE_GROUPS = Reading(
    "large_groups", "a Borda count of the three largest groups", lambda profile: _points(largest(profile, 3))
)
LARGE_FIRSTS = Reading(
    "large_firsts", "the three largest groups' first choices", lambda profile: FIRSTS.score(largest(profile, 3))
)

PLACE_COUNTS = FIRSTS, SECONDS, TOP_TWO, LASTS, NET_FIRSTS
GROUP_COUNTS = ROW_POINTS, LARGEST_GROUP, LARGE_GROUPS


def _holders(scores: Scores, place: int) -> list[int]:
    score = sorted(scores.values(), reverse=True)[place]
    return [candidate for candidate in scores if scores[candidate] == score]


def leader(reading: Reading) -> RuleOfThumb[Election]:
    return reading.rule("leader", "Takes the leader on {}.", lambda problem, _: _holders(reading.of(problem), 0))


def runner_up(reading: Reading) -> RuleOfThumb[Election]:
    return reading.rule("runner_up", "Takes the runner-up on {}.", lambda problem, _: _holders(reading.of(problem), 1))


def third(reading: Reading) -> RuleOfThumb[Election]:
    return reading.rule("third", "Takes the third on {}.", lambda problem, _: _holders(reading.of(problem), 2))


def same_order(reading: Reading) -> RuleOfThumb[Election]:
    def pick(problem: Election, options: Sequence[Any]) -> Any:
        scores = reading.of(problem)
        return lowest(options, lambda ranking: sum(scores[a] < scores[b] for a, b in combinations(ranking, 2)))

    return reading.rule("order", "Takes the ranking that agrees best with {}.", pick)


def same_standing(reading: Reading) -> RuleOfThumb[Any]:
    def pick(problem: Any, options: Sequence[Any]) -> Any:
        scores, ordered = reading.of(problem), sorted(options)
        own = scores[problem.asked]
        outscored = sum((score < own) + (score <= own) for score in scores.values()) - 1  # in halves
        place = outscored * (len(options) - 1) / (2 * (len(scores) - 1))
        return [ordered[at] for at in nearest(range(len(options)), place)]

    return reading.rule("standing", "Takes a number as high among the options as the alternative stands on {}.", pick)


def closest_three(reading: Reading) -> RuleOfThumb[Election]:
    def pick(problem: Election, options: Sequence[Any]) -> Any:
        scores = reading.of(problem)
        triples = [option for option in options if isinstance(option, tuple)]
        return highest(triples, lambda triple: min(scores[c] for c in triple) - max(scores[c] for c in triple))

    return reading.rule("closest", "Takes the three alternatives that are closest on {}.", pick)
