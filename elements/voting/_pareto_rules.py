"""Rules of thumb for the Pareto principle. Each looks at averages, at one member or at the proposals alone."""

from collections.abc import Sequence
from itertools import combinations

from autosteer.element import RuleOfThumb, highest, lowest

from ._model import Pair, Ranking
from ._pareto import Review


def places_apart(pair: Pair, rankings: Sequence[Ranking]) -> int:
    return abs(sum(ranking.index(pair[0]) - ranking.index(pair[1]) for ranking in rankings))


def _overruled(problem: Review, member: Ranking) -> list[Pair]:
    social = problem.proposals[0]
    return [
        (a, b)
        for a, b in problem.challenged
        if (member.index(a) < member.index(b)) != (social.index(a) < social.index(b))
    ]


def _places(problem: Review) -> list[int]:
    """Each alternative's places, added up over the members."""
    return [sum(ranking.index(c) for ranking in problem.rankings) for c in range(len(problem.names))]


def _reversals(one: Ranking, other: Ranking) -> int:
    return sum(other.index(a) > other.index(b) for a, b in combinations(one, 2))


def widest_on_average(problem: Review, options: Sequence[Pair | str]) -> list[Pair]:
    """Takes the pair whose average places among the members are furthest apart."""
    return highest(problem.challenged, lambda pair: places_apart(pair, problem.rankings))


def narrowest_on_average(problem: Review, options: Sequence[Pair | str]) -> list[Pair]:
    """Takes the pair whose average places among the members are closest."""
    return lowest(problem.challenged, lambda pair: places_apart(pair, problem.rankings))


def widest_for_the_group(problem: Review, options: Sequence[Pair | str]) -> list[Pair]:
    """Takes the pair that the group's ranking puts furthest apart."""
    return highest(problem.challenged, lambda pair: places_apart(pair, problem.proposals))


def first_member_overruled(problem: Review, options: Sequence[Pair | str]) -> list[Pair]:
    """Takes the pair on which the first member is overruled, and which that member puts furthest apart."""
    return highest(_overruled(problem, problem.rankings[0]), lambda pair: places_apart(pair, problem.rankings[:1]))


def last_member_overruled(problem: Review, options: Sequence[Pair | str]) -> list[Pair]:
    """Takes the pair on which the last member is overruled, and which that member puts furthest apart."""
    return highest(_overruled(problem, problem.rankings[-1]), lambda pair: places_apart(pair, problem.rankings[-1:]))


def most_firsts_and_lasts(problem: Review, options: Sequence[Pair | str]) -> list[Pair]:
    """Takes the pair whose two alternatives differ most in first places less last places."""
    net = [sum((r[0] == c) - (r[-1] == c) for r in problem.rankings) for c in range(len(problem.names))]
    return highest(problem.challenged, lambda pair: abs(net[pair[0]] - net[pair[1]]))


def nearest_to_average_order(problem: Review, options: Sequence[Ranking]) -> list[Ranking]:
    """Takes the proposal that agrees best with the order of the members' average places."""
    places = _places(problem)
    return lowest(options, lambda social: sum(places[a] > places[b] for a, b in combinations(social, 2)))


def nearest_to_first_member(problem: Review, options: Sequence[Ranking]) -> list[Ranking]:
    """Takes the proposal that agrees best with the first member."""
    return lowest(options, lambda social: _reversals(social, problem.rankings[0]))


def nearest_to_last_member(problem: Review, options: Sequence[Ranking]) -> list[Ranking]:
    """Takes the proposal that agrees best with the last member."""
    return lowest(options, lambda social: _reversals(social, problem.rankings[-1]))


def nearest_to_any_member(problem: Review, options: Sequence[Ranking]) -> list[Ranking]:
    """Takes the proposal that comes closest to some member's own ranking."""
    return lowest(options, lambda social: min(_reversals(social, own) for own in problem.rankings))


def nearest_to_other_proposals(problem: Review, options: Sequence[Ranking]) -> list[Ranking]:
    """Takes the proposal that agrees best with the other proposals."""
    return lowest(options, lambda social: sum(_reversals(social, other) for other in options))


def most_popular_on_top(problem: Review, options: Sequence[Ranking]) -> list[Ranking]:
    """Takes the proposal whose top alternative has the most first places."""
    return highest(options, lambda social: sum(own[0] == social[0] for own in problem.rankings))


def least_popular_at_bottom(problem: Review, options: Sequence[Ranking]) -> list[Ranking]:
    """Takes the proposal whose bottom alternative has the most last places."""
    return highest(options, lambda social: sum(own[-1] == social[-1] for own in problem.rankings))


RULES: dict[str, Sequence[RuleOfThumb[Review]]] = {
    "close_pair": (
        widest_on_average,
        narrowest_on_average,
        widest_for_the_group,
        first_member_overruled,
        last_member_overruled,
        most_firsts_and_lasts,
    ),
    "ranking": (
        nearest_to_average_order,
        nearest_to_first_member,
        nearest_to_last_member,
        nearest_to_any_member,
        nearest_to_other_proposals,
        most_popular_on_top,
        least_popular_at_bottom,
    ),
}
