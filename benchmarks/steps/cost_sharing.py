"""Finds each group's cheapest tree from that of a group with one town less, trying only the links that could enter."""

from fractions import Fraction
from math import comb

from elements.planning.cost_sharing import SOURCE, Network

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

    def share_from(tree: list[Link], group: tuple[int, ...]) -> Fraction:
        nonlocal steps
        added = sum(link[0] for link in joined(tree, group, problem.asked)) - sum(link[0] for link in tree)
        steps += 1
        later = (town for town in problem.towns if town > max(group, default=0) and town != problem.asked)
        larger = sum(share_from(joined(tree, group, town), (*group, town)) for town in later)
        return Fraction(added, count * comb(count - 1, len(group))) + larger

    return share_from([], ()), steps
