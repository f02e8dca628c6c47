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

    The lower the place, the more of the larger blocs move that candidate up a step, so that they often
    win under other rules. They are the commonest second choice no more often than any other candidate.
    """
    profile = draw_profile(rng, brief, size, blocs)
    contender = voting.standings(voting.plurality_scores(profile))[place]
    by_size = sorted(profile, reverse=True)
    lifts = [2 * by_size.index(bloc) < blocs and rng.below(size - 1) < place for bloc in profile]
    profile = _lifted(profile, contender, lifts)
    seconds = [ranking[1] for _, ranking in profile]
    require(
        (max(rng.shuffled(range(size)), key=seconds.count) == contender) == by_chance(brief, size),
        "second choices tell",
    )
    return profile, contender


def with_borda_winner(profile: Profile, winner: int, agrees: bool) -> Profile:
    """A profile whose Borda winner is this candidate, or else is not. Their head-to-head contests are unchanged."""
    scores = voting.borda_scores(profile)
    if not agrees and winner in voting.winners(scores):
        rival = next(candidate for candidate in voting.standings(scores) if candidate != winner)
        profile = _lifted(profile, rival, [ranking.index(rival) != ranking.index(winner) + 1 for _, ranking in profile])
        scores = voting.borda_scores(profile)
    require_agreement(agrees, winner, voting.winners(scores))
    return profile


def _lifted(profile: Profile, candidate: int, lifts: Sequence[bool]) -> Profile:
    """Moves the candidate up a step in the marked blocs, unless that changes a favorite or repeats a ranking."""
    counts = {ranking: count for count, ranking in profile}
    for (_, ranking), lift in zip(profile, lifts, strict=True):
        spot = ranking.index(candidate)
        if lift and spot > 1 and (higher := swapped(ranking, spot - 1, spot)) not in counts:
            counts[higher] = counts.pop(ranking)
    return tuple([(count, ranking) for ranking, count in counts.items()])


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
