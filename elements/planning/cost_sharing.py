from collections.abc import Mapping, Sequence
from dataclasses import replace
from fractions import Fraction
from functools import cache
from math import comb, gcd
from typing import Any

from autosteer.element import AnswerElement, Brief, Heuristic, Level, Range, Rng, require

from .._siblings import other_steps, require_told_apart
from ._network import SOURCE, Network

_TOWNS = 3, 4, 5, 6, 7, 8, 10, 11, 13
# Without relays, a short sum over the levels of cost gives a share, however many towns there are.
_FIRST_LEVEL_WITH_RELAYS = 5


def _level(level: int, towns: int) -> Level:
    routes = "may" if level >= _FIRST_LEVEL_WITH_RELAYS else "may not"
    return Level(f"{towns} towns and {comb(towns + 1, 2)} links. A group {routes} pass through outsiders.", towns=towns)


def _with_dearer_direct_link(problem: Network, by: int) -> Network:
    rows = [list(row) for row in problem.costs]
    rows[problem.asked - 1][SOURCE] += by
    return replace(problem, costs=tuple(map(tuple, rows)))


def pay_for_own_link(problem: Network) -> int:
    """Charges the town for the link that joins it to the cheapest whole network, as Bird's rule does."""
    offers = {town: problem.links[SOURCE][town] for town in problem.towns}
    while (nearest := min(offers, key=offers.__getitem__)) != problem.asked:
        offers = {town: min(offer, problem.links[nearest][town]) for town, offer in offers.items() if town != nearest}
    return offers[problem.asked]


def equal_shares(problem: Network) -> Fraction:
    """Divides the cost of the whole network equally."""
    return Fraction(problem.cost(*problem.towns), len(problem.towns))


def first_or_last(problem: Network) -> Fraction:
    """Averages what the town adds when it comes first and when it comes last."""
    others = [town for town in problem.towns if town != problem.asked]
    return Fraction(problem.cost(problem.asked) + problem.cost(*problem.towns) - problem.cost(*others), 2)


def in_proportion_to_going_alone(problem: Network) -> Fraction:
    """Divides the cost of the whole network in proportion to the towns' direct links."""
    direct = problem.links[SOURCE]
    return Fraction(problem.cost(*problem.towns) * direct[problem.asked], sum(direct))


_HEURISTICS = pay_for_own_link, equal_shares, first_or_last, in_proportion_to_going_alone


class CostSharing(AnswerElement[Network]):
    """Find one town's Shapley share of the cheapest network that links every town to a source."""

    title = "Cost Sharing"
    module = "advanced/1.1"
    published = False
    prerequisites = ("constrained_optimization", "compute_expectations")
    types = {"default": "A Shapley value in a minimum spanning tree game, and then in a Steiner tree game."}
    level_growth = 3
    levels = tuple(_level(level, towns) for level, towns in enumerate(_TOWNS, 1))
    mistakes = {"direct_link_misread": "Works with a slightly higher or lower cost of the town's link to the source."}

    def draw(self, rng: Rng, brief: Brief) -> Network:
        """Links to the source are dearer, so sharing pays. Costs follow no map, or only near neighbors would matter."""
        count, link = brief.sizes["towns"], brief.ranges["link"]
        direct = Range(link.low + (link.high - link.low) // (2 * link.step) * link.step, link.high, link.step)
        costs = tuple((rng.whole(direct), *(rng.whole(link) for _ in range(earlier))) for earlier in range(count))
        return Network(costs, rng.between(1, count), relays=brief.level >= _FIRST_LEVEL_WITH_RELAYS)

    def solve(self, problem: Network) -> Fraction:
        """The mean, over the sizes of groups, of what the town adds to the cheapest tree of a group of that size."""
        return problem.share

    def check(self, problem: Network) -> Fraction:
        """The difference in Hart and Mas-Colell's potential, with each tree built from a smaller one and a leaf."""

        everyone = frozenset(range(1, len(problem.costs) + 1))

        @cache
        def tree(group: frozenset[int]) -> int:
            def as_leaf(town: int) -> int:
                rest = group - {town}
                return tree(rest) + min(problem.costs[max(town, to) - 1][min(town, to)] for to in (0, *rest))

            return min(map(as_leaf, group), default=0)

        @cache
        def cost(group: frozenset[int]) -> int:
            outsiders = everyone - group if problem.relays else ()
            return min([tree(group), *(cost(group | {town}) for town in outsiders)])

        @cache
        def potential(group: frozenset[int]) -> Fraction:
            return Fraction(cost(group) + sum(potential(group - {town}) for town in group), len(group) or 1)

        return potential(everyone) - potential(everyone - {problem.asked})

    def distractors(self, problem: Network, rng: Rng) -> list[tuple[str, Fraction]]:
        unit = gcd(*(cost for row in problem.costs for cost in row))
        key, others = problem.share, [_with_dearer_direct_link(problem, unit * step).share for step in other_steps(rng)]
        require(key > 0, "the town would be paid to join")
        require_told_apart([key, *others], [heuristic(problem) for heuristic in _HEURISTICS])
        return [("direct_link_misread", share) for share in others]

    def heuristics(self, type: str, level: int) -> Sequence[Heuristic[Network]]:
        return _HEURISTICS

    def workings(self, problem: Network) -> Mapping[str, Any]:
        return {"added": problem.added_by_size}
