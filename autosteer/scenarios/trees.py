"""Random game trees with a given solution."""

from collections.abc import Iterable
from functools import lru_cache

from autosteer.draws import Rng
from autosteer.solvers.extensive_form import Profile, Stages, Tree, layout, mover, reached

Comparison = tuple[int, int, int]  # a player, an ending, and one that pays that player less


def random_profile(rng: Rng, stages: Stages) -> Profile:
    return tuple([rng.choice(stages[len(point)]) for point in layout(stages).points])


@lru_cache(maxsize=4096)
def _comparisons(stages: Stages, profile: Profile) -> tuple[Comparison, ...]:
    """Each player, ending chosen and ending passed over, the latest decisions first."""
    ends = reached(stages, profile)
    return tuple(
        (mover(point), ends[point], ends[(*point, action)])
        for point, chosen in zip(layout(stages).points[::-1], profile[::-1], strict=True)
        for action in stages[len(point)]
        if action != chosen
    )


def forced_below(stages: Stages, profile: Profile) -> list[list[set[int]]]:
    """By player and ending, the endings that must pay less if the profile is to be subgame perfect."""
    below: list[list[set[int]]] = [[set() for _ in layout(stages).endings] for _ in range(2)]
    for player, chosen, passed in _comparisons(stages, profile):
        below[player][chosen] |= {passed, *below[player][passed]}
    return below


def payoffs_solved_by(rng: Rng, stages: Stages, profile: Profile, wishes: Iterable[Comparison]) -> list[list[int]]:
    """By player and ending, payoffs that make the profile subgame perfect. No wish may go against `forced_below`."""
    count = len(layout(stages).endings)
    own = [list(rng.sample(range(10, 100), count)) for _ in range(2)]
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
