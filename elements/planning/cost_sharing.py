from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from fractions import Fraction
from functools import cache, cached_property
from itertools import combinations
from math import comb, gcd
from typing import Any

from autosteer.element import AnswerElement, Brief, Heuristic, Level, Range, Rng, require
from elements._siblings import other_steps, require_told_apart

SOURCE = 0


@dataclass(frozen=True)
class Network:
    costs: tuple[tuple[int, ...], ...]  # for each town from 1, of its link to the source and to each earlier town
    asked: int  # a town

    @property
    def towns(self) -> range:
        return range(1, len(self.costs) + 1)

    @cached_property
    def links(self) -> list[list[int]]:
        places = range(len(self.costs) + 1)
        return [[self.costs[max(a, b) - 1][min(a, b)] if a != b else 0 for b in places] for a in places]

    def cheapest_tree(self, towns: Sequence[int]) -> dict[int, int]:
        """Prim's method, with no relays outside the group. Gives the cost of the link by which each town joins."""
        offers, joined = {town: self.links[SOURCE][town] for town in towns}, {}
        while offers:
            town = min(offers, key=offers.__getitem__)
            joined[town], links = offers.pop(town), self.links[town]
            for other, offer in offers.items():
                if links[other] < offer:
                    offers[other] = links[other]
        return joined

    def cost(self, towns: Sequence[int]) -> int:
        return sum(self.cheapest_tree(towns).values())

    @cached_property
    def costs_without(self) -> dict[tuple[int, ...], int]:
        """Of each group of the towns that are not asked about."""
        others = [town for town in self.towns if town != self.asked]
        return {group: self.cost(group) for size in range(len(self.towns)) for group in combinations(others, size)}

    def added_by_size(self, without: Mapping[tuple[int, ...], int]) -> list[Fraction]:
        """The mean cost that the town adds to a group of each size."""
        totals = [0] * len(self.towns)
        for group, cost in without.items():
            totals[len(group)] += self.cost((*group, self.asked)) - cost
        return [Fraction(total, comb(len(totals) - 1, size)) for size, total in enumerate(totals)]

    @cached_property
    def share(self) -> Fraction:
        return self.share_if_direct_link_rose(0)

    def share_if_direct_link_rose(self, by: int) -> Fraction:
        rows = [list(row) for row in self.costs]
        rows[self.asked - 1][SOURCE] += by
        added = replace(self, costs=tuple(map(tuple, rows))).added_by_size(self.costs_without)
        return sum(added) / Fraction(len(added))


def pay_for_own_link(problem: Network) -> int:
    """Charges the town for the link that joins it to the cheapest whole network, as Bird's rule does."""
    return problem.cheapest_tree(problem.towns)[problem.asked]


def equal_shares(problem: Network) -> Fraction:
    """Divides the cost of the whole network equally."""
    return Fraction(problem.cost(problem.towns), len(problem.towns))


def first_or_last(problem: Network) -> Fraction:
    """Averages what the town adds when it comes first and when it comes last."""
    others = [town for town in problem.towns if town != problem.asked]
    return Fraction(problem.cost([problem.asked]) + problem.cost(problem.towns) - problem.cost(others), 2)


def in_proportion_to_going_alone(problem: Network) -> Fraction:
    """Divides the cost of the whole network in proportion to the towns' direct links."""
    direct = problem.links[SOURCE]
    return Fraction(problem.cost(problem.towns) * direct[problem.asked], sum(direct))


_HEURISTICS = pay_for_own_link, equal_shares, first_or_last, in_proportion_to_going_alone


class CostSharing(AnswerElement[Network]):
    """Find one town's Shapley share of the cheapest network that links every town to a source."""

    title = "Cost Sharing"
    module = "advanced/1.1"
    published = False
    prerequisites = ("constrained_optimization", "compute_expectations")
    types = {
        "default": "A Shapley value in a minimum spanning tree game, where a group may not pass through outsiders."
    }
    level_growth = 3
    levels = tuple(
        Level(f"{towns} towns and {comb(towns + 1, 2)} links.", towns=towns) for towns in (3, 4, 5, 6, 8, 9, 11, 12, 14)
    )
    mistakes = {"direct_link_misread": "Works with a slightly higher or lower cost of the town's link to the source."}

    def draw(self, rng: Rng, brief: Brief) -> Network:
        """Links to the source are dearer, so sharing pays. Costs ignore distance: where they follow it, a town's
        neighbors are nearly all linked to each other, and a short sum over levels of cost gives its share."""
        count, link = brief.sizes["towns"], brief.ranges["link"]
        direct = Range(link.low + (link.high - link.low) // (2 * link.step) * link.step, link.high, link.step)
        costs = tuple((rng.whole(direct), *(rng.whole(link) for _ in range(earlier))) for earlier in range(count))
        return Network(costs, asked=rng.between(1, count))

    def solve(self, problem: Network) -> Fraction:
        """The mean, over the sizes of groups, of what the town adds to the cheapest tree of a group of that size."""
        return problem.share

    def check(self, problem: Network) -> Fraction:
        """The difference in Hart and Mas-Colell's potential, with each tree built from a smaller one and a leaf."""

        @cache
        def cost(group: frozenset[int]) -> int:
            def as_leaf(town: int) -> int:
                rest = group - {town}
                return cost(rest) + min(problem.costs[max(town, to) - 1][min(town, to)] for to in (0, *rest))

            return min(map(as_leaf, group), default=0)

        @cache
        def potential(group: frozenset[int]) -> Fraction:
            return Fraction(cost(group) + sum(potential(group - {town}) for town in group), len(group) or 1)

        everyone = frozenset(range(1, len(problem.costs) + 1))
        return potential(everyone) - potential(everyone - {problem.asked})

    def distractors(self, problem: Network, rng: Rng) -> list[tuple[str, Fraction]]:
        unit = gcd(*(cost for row in problem.costs for cost in row))
        key, others = problem.share, [problem.share_if_direct_link_rose(unit * step) for step in other_steps(rng)]
        require(key > 0, "the town would be paid to join")
        require_told_apart([key, *others], [heuristic(problem) for heuristic in _HEURISTICS])
        return [("direct_link_misread", share) for share in others]

    def heuristics(self, type: str, level: int) -> Sequence[Heuristic[Network]]:
        return _HEURISTICS

    def workings(self, problem: Network) -> Mapping[str, Any]:
        return {"added": problem.added_by_size(problem.costs_without)}
