"""Random game trees with a given solution."""

from collections.abc import Iterable
from functools import cache, lru_cache

from autosteer.element import Rng

from ._model import Profile, Stages, Tree, branches_of, layout

Comparison = tuple[int, int, int]  # a player, an ending, and one that pays that player less
Order = list[list[tuple[int, ...]]]  # by player and ending, some other endings

_PAYOFFS = tuple(range(10, 100))


@cache
def open_actions(stages: Stages) -> tuple[tuple[int, ...], ...]:
    """At each decision point."""
    return tuple([stages[len(point)] for point in layout(stages).points])


def random_profile(rng: Rng, stages: Stages) -> Profile:
    return tuple(map(rng.choice, open_actions(stages)))


def switched(stages: Stages, profile: Profile, place: int, step: int = 1) -> Profile:
    """The profile with another action at one decision point."""
    actions = open_actions(stages)[place]
    action = actions[(actions.index(profile[place]) + step) % len(actions)]
    return (*profile[:place], action, *profile[place + 1 :])


@lru_cache(maxsize=4096)
def _comparisons(stages: Stages, profile: Profile) -> tuple[Comparison, ...]:
    """Each player, ending chosen and ending passed over, the latest decisions first."""
    branches = branches_of(stages)
    ends = [0] * len(branches) + list(range(len(layout(stages).endings)))
    found = []
    for point in reversed(range(len(branches))):
        player, leads = branches[point]
        ends[point] = chosen = ends[leads[profile[point]]]
        for node in leads.values():
            if ends[node] != chosen:
                found.append((player, chosen, ends[node]))
    return tuple(found)


def forced_below(stages: Stages, profile: Profile) -> Order:
    """The endings that must pay less if the profile is to be subgame perfect."""
    count = len(layout(stages).endings)
    below: Order = [[()] * count, [()] * count]
    for player, chosen, passed in _comparisons(stages, profile):
        below[player][chosen] += (passed, *below[player][passed])
    return below


def forced_above(stages: Stages, profile: Profile) -> Order:
    """The endings that must pay more."""
    count = len(layout(stages).endings)
    above: Order = [[()] * count, [()] * count]
    for player, chosen, passed in reversed(_comparisons(stages, profile)):
        above[player][passed] = (chosen, *above[player][chosen])
    return above


def payoffs_solved_by(rng: Rng, stages: Stages, profile: Profile, wishes: Iterable[Comparison]) -> list[list[int]]:
    """By player and ending, payoffs that make the profile subgame perfect. No wish may go against `forced_below`."""
    count = len(layout(stages).endings)
    own = [list(rng.sample(_PAYOFFS, count)), list(rng.sample(_PAYOFFS, count))]
    comparisons = (*_comparisons(stages, profile), *wishes)
    settled = False
    # The comparisons have no cycle, so swapping each pair that is out of order comes to an end.
    while not settled:
        settled = True
        for player, chosen, passed in comparisons:
            values = own[player]
            if values[chosen] < values[passed]:
                values[chosen], values[passed] = values[passed], values[chosen]
                settled = False
    return own


def tree_solved_by(rng: Rng, stages: Stages, profile: Profile, wishes: Iterable[Comparison] = ()) -> Tree:
    """A tree without ties whose subgame-perfect equilibrium is the profile."""
    return Tree(stages, tuple(zip(*payoffs_solved_by(rng, stages, profile, wishes), strict=True)))
