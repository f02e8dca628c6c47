"""Random elections in which counting by the wrong rule does no better than a guess."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache
from itertools import permutations

from autosteer.draws import Rng
from autosteer.element import Brief, require
from autosteer.solvers import voting
from autosteer.solvers.voting import Profile, Ranking


@dataclass(frozen=True)
class Election:
    names: tuple[str, ...]  # of the candidates, in the order that the text lists them
    profile: Profile


@cache
def _rankings_by_favorite(size: int) -> list[list[Ranking]]:
    return [[ranking for ranking in permutations(range(size)) if ranking[0] == top] for top in range(size)]


def draw_names(rng: Rng, brief: Brief, size: int) -> tuple[str, ...]:
    return rng.sample(brief.words["candidates"], size)


def draw_profile(rng: Rng, brief: Brief, size: int, blocs: int) -> Profile:
    """Blocs with different rankings. The candidates head equally many of them, as nearly as can be."""
    low, high, _ = brief.ranges["bloc"]
    choices = _rankings_by_favorite(size)
    favorites = [*range(size)] * (blocs // size) + [*rng.sample(range(size), blocs % size)]
    counts: dict[Ranking, int] = {}
    for favorite in favorites:
        while (ranking := rng.choice(choices[favorite])) in counts:
            pass
        counts[ranking] = int(low) + rng.below(int(high - low) + 1)
    return tuple([(count, ranking) for ranking, count in counts.items()])


def draw_contender(rng: Rng, brief: Brief, size: int, blocs: int, place: int) -> tuple[Profile, int]:
    """A profile, and the candidate in this place by first choices, counting from 0.

    The lower the place, the more ballots move that candidate up a step, so that they often win under other rules.
    """
    profile = draw_profile(rng, brief, size, blocs)
    contender = voting.standings(voting.plurality_scores(profile))[place]
    counts = {ranking: count for count, ranking in profile}
    for _, ranking in profile:
        spot = ranking.index(contender)
        if spot > 1 and rng.below(size) < place and (lifted := swapped(ranking, spot - 1, spot)) not in counts:
            counts[lifted] = counts.pop(ranking)
    return tuple([(count, ranking) for ranking, count in counts.items()]), contender


def election(rng: Rng, brief: Brief, profile: Profile) -> Election:
    """Names the candidates and shuffles the blocs."""
    return Election(draw_names(rng, brief, len(profile[0][1])), rng.shuffled(profile))


def require_agreement(agrees: bool, winner: int, rival_winners: Sequence[int]) -> None:
    """A rival rule must elect the winner alone, or else not at all."""
    require(tuple(rival_winners) == (winner,) if agrees else winner not in rival_winners, "a rival rule's winner")


def by_chance(brief: Brief, options: int) -> bool:
    """True as often as a guess among this many options is right."""
    return brief.evenly(range(options)) == 0


def swapped(ranking: Ranking, one: int, other: int) -> Ranking:
    """The ranking with the candidates in two places exchanged."""
    changed = list(ranking)
    changed[one], changed[other] = changed[other], changed[one]
    return tuple(changed)
