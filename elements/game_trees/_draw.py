"""Random game trees with a given solution."""

from collections.abc import Sequence

from autosteer.element import Rng

from ._model import EXIT, Profile, Stages, Tree, layout, mover

# The actions open at a turn.
TWO, THREE, TWO_OR_STOP, GO_OR_STOP = (0, 1), (0, 1, 2), (0, 1, EXIT), (0, EXIT)
THREE_OR_STOP = (*THREE, EXIT)

Comparison = tuple[int, int, int]  # a player, an ending, and one that pays that player less
Order = list[list[list[int]]]  # by player and ending, some other endings


def open_actions(stages: Stages) -> list[tuple[int, ...]]:
    """At each decision point."""
    return [stages[len(point)] for point in layout(stages).points]


def random_profile(rng: Rng, stages: Stages) -> Profile:
    return tuple(map(rng.choice, open_actions(stages)))


def comparisons_behind(stages: Stages, profile: Profile) -> list[Comparison]:
    """What makes the profile subgame perfect: each mover, ending chosen and ending passed over, the latest first."""
    points, endings, children = layout(stages)
    ends, found = {path: number for number, path in enumerate(endings)}, []
    for point, action in zip(reversed(points), reversed(profile), strict=True):
        ends[point] = ends[(*point, action)]
        found += [(mover(point), ends[point], ends[child]) for child in children[point] if child[-1] != action]
    return found


def forced_above(stages: Stages, comparisons: Sequence[Comparison]) -> Order:
    """The endings that must pay more, given the `comparisons_behind` a profile."""
    above: Order = [[[] for _ in layout(stages).endings] for _ in (0, 1)]
    for player, chosen, passed in reversed(comparisons):
        above[player][passed] = [chosen, *above[player][chosen]]
    return above


def tree_with(rng: Rng, stages: Stages, comparisons: Sequence[Comparison]) -> Tree:
    """A tree without ties in which the comparisons hold. They must form no cycle, or the swaps would never end."""
    payoffs = [list(rng.sample(range(10, 100), len(layout(stages).endings))) for _ in (0, 1)]
    settled = False
    while not settled:
        settled = True
        for player, better, worse in comparisons:
            own = payoffs[player]
            if own[better] < own[worse]:
                own[better], own[worse] = own[worse], own[better]
                settled = False
    return Tree(stages, tuple(zip(payoffs[0], payoffs[1], strict=True)))
