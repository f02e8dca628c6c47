"""Random game trees with a given solution."""

from functools import lru_cache

from autosteer.draws import Rng
from autosteer.solvers.extensive_form import Profile, Stages, Tree, layout, mover, reached


def random_profile(rng: Rng, stages: Stages) -> Profile:
    return tuple([rng.choice(stages[len(point)]) for point in layout(stages).points])


@lru_cache(maxsize=4096)
def _comparisons(stages: Stages, profile: Profile) -> tuple[tuple[int, int, int], ...]:
    """Each player, ending chosen and ending passed over, the latest decisions first."""
    ends = reached(stages, profile)
    return tuple(
        (mover(point), ends[point], ends[(*point, action)])
        for point, chosen in zip(layout(stages).points[::-1], profile[::-1], strict=True)
        for action in stages[len(point)]
        if action != chosen
    )


def tree_solved_by(rng: Rng, stages: Stages, profile: Profile) -> Tree:
    """A tree without ties whose subgame-perfect equilibrium is the profile."""
    count = len(layout(stages).endings)
    own = [list(rng.sample(range(10, 100), count)) for _ in range(2)]
    comparisons = _comparisons(stages, profile)
    settled = False
    # The comparisons have no cycle, so swapping each pair that is out of order comes to an end.
    while not settled:
        settled = True
        for player, chosen, passed in comparisons:
            values = own[player]
            if values[chosen] < values[passed]:
                values[chosen], values[passed] = values[passed], values[chosen]
                settled = False
    return Tree(stages, tuple(zip(*own, strict=True)))
