"""Finds each group's cheapest tree from that of a group with one town less, trying only the links that could enter.

With relays, it then lets each town in turn serve the groups that lack it.
"""

from fractions import Fraction
from math import comb

from elements.planning._network import SOURCE, Network

Link = tuple[int, int, int]  # its cost and its two ends


def counted(problem: Network) -> tuple[Fraction, int]:
    steps, count = 0, len(problem.towns)

    def joined(tree: list[Link], group: tuple[int, ...], town: int) -> list[Link]:
        """Kruskal's method on the old tree and the new town's links, which are sorted once and for all."""
        nonlocal steps
        offers = sorted((problem.links[town][other], town, other) for other in (SOURCE, *group))
        # No link dearer than all of the tree's can replace one.
        useful = [offers[0], *(link for link in offers[1:] if link < tree[-1])]
        if len(useful) == 1:
            steps += 2
            return sorted([*tree, *useful])
        part, kept = {place: place for place in (SOURCE, town, *group)}, []
        for link in sorted([*tree, *useful]):
            steps += 1
            if (one := part[link[1]]) != (other := part[link[2]]):
                part = {place: one if each == other else each for place, each in part.items()}
                kept.append(link)
        return kept

    def grow(tree: list[Link], group: tuple[int, ...]) -> None:
        costs[frozenset(group)] = sum(link[0] for link in tree)
        for town in problem.towns[max(group, default=0) :]:
            grow(joined(tree, group, town), (*group, town))

    costs: dict[frozenset[int], int] = {}
    grow([], ())
    for town in problem.towns if problem.relays else ():
        costs |= {group: min(cost, costs[group | {town}]) for group, cost in costs.items()}
        steps += len(costs) // 2
    added = {group: costs[group | {problem.asked}] - costs[group] for group in costs if problem.asked not in group}
    share = sum(Fraction(cost, count * comb(count - 1, len(group))) for group, cost in added.items())
    return Fraction(share), steps + len(added)
