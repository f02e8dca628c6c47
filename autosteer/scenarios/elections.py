"""Random elections in which counting by the wrong rule does no better than a guess."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import cache
from itertools import permutations
from operator import mul

from autosteer.draws import Rng
from autosteer.element import Brief, Redraw, require
from autosteer.solvers import voting
from autosteer.solvers.voting import Profile, Ranking

ATTEMPTS = 6  # for each draw, as an attempt costs far less than a redraw
ODDS = 3  # each tell divides the chance of keeping a profile by this


@dataclass(frozen=True)
class Election:
    names: tuple[str, ...]  # of the candidates, in the order that the text lists them
    profile: Profile


@cache
def _rankings_by_favorite(size: int) -> list[list[Ranking]]:
    return [[ranking for ranking in permutations(range(size)) if ranking[0] == top] for top in range(size)]


def _favorites(rng: Rng, size: int, blocs: int) -> list[int]:
    return [*range(size)] * (blocs // size) + [*rng.sample(range(size), blocs % size)]


def draw_names(rng: Rng, brief: Brief, size: int) -> tuple[str, ...]:
    return rng.sample(brief.words["candidates"], size)


def draw_profile(rng: Rng, brief: Brief, size: int, blocs: int) -> Profile:
    """Blocs with different rankings. The candidates head equally many of them, as nearly as can be."""
    low, high, _ = brief.ranges["bloc"]
    choices = _rankings_by_favorite(size)
    counts: dict[Ranking, int] = {}
    for favorite in _favorites(rng, size, blocs):
        while (ranking := rng.choice(choices[favorite])) in counts:
            pass
        counts[ranking] = int(low) + rng.below(int(high - low) + 1)
    return tuple([(count, ranking) for ranking, count in counts.items()])


def draw_contender(
    rng: Rng, brief: Brief, size: int, blocs: int, place: int, *, on_points: bool = False
) -> tuple[Profile, int]:
    """A profile, and a candidate who beats every rival head to head, or else on Borda points.

    The winner holds this place by first choices, counting from 0. The win is narrow, and most profiles in which a
    part of the table points to the winner are thrown away.
    """
    # A head-to-head winner left alone tops the Borda count about twice as often as chance.
    loses_on_points = not on_points and brief.evenly((True, False))
    low, high, _ = brief.ranges["bloc"]
    counts = sorted(rng.integers(int(low), int(high), blocs), reverse=True)
    favorites = rng.shuffled(_favorites(rng, size, blocs))
    firsts = dict.fromkeys(range(size), 0)
    for count, favorite in zip(counts, favorites, strict=True):
        firsts[favorite] += count
    winner = voting.standings(firsts)[place]
    # Where the largest bloc ranks the winner first or second, a profile is likelier to pass the tests below.
    require(on_points or favorites[0] != winner or rng.coin(), "the largest bloc tells")
    heads = [favorite == winner for favorite in favorites]
    rivals = rng.shuffled([candidate for candidate in range(size) if candidate != winner])
    for _ in range(ATTEMPTS):
        spots = _spots(rng, counts, heads, size)
        if not spots or (spots[0] == 1 and rng.coin()):
            continue
        if not (profile := _balanced(counts, favorites, spots, winner, rivals, on_points)):
            continue
        if loses_on_points:
            profile = _with_strong_rival(profile, winner, firsts)
        if rng.below(ODDS ** _tells(profile, winner)):
            continue
        if not loses_on_points or winner not in voting.winners(voting.borda_scores(profile)):
            return profile, winner
    raise Redraw("the contender does not win")


def _spots(rng: Rng, counts: Sequence[int], heads: Sequence[bool], size: int) -> list[int]:
    """A candidate's spot in each bloc's ranking, a little better than average overall. Empty if that can't be."""
    spots = [0 if head else 1 + rng.below(size - 1) for head in heads]
    total = sum(counts)
    # The sum of the candidate's margins, less the small lead that is wanted.
    surplus = (size - 1) * total - 2 * sum(map(mul, counts, spots)) - total // 8
    # The largest bloc, which comes first, is never bent in the candidate's favor.
    for bloc in [*range(len(spots) - 1, 0, -1)] * (size - 2):
        if surplus >= 0:
            break
        if spots[bloc] > 1:
            spots[bloc] -= 1
            surplus += 2 * counts[bloc]
    return spots if surplus >= 0 else []


def _balanced(
    counts: Sequence[int],
    favorites: Sequence[int],
    spots: Sequence[int],
    winner: int,
    rivals: Ranking,
    on_points: bool,
) -> Profile:
    """Fills in the rankings, each bloc favoring the rivals who trail most. Empty if the winner does not then win."""
    lead = dict.fromkeys(rivals, 0)
    blocs: dict[Ranking, int] = {}
    for count, favorite, spot in zip(counts, favorites, spots, strict=True):
        ranking = sorted(rivals, key=lead.__getitem__, reverse=True)
        if spot:
            ranking.remove(favorite)
            ranking.insert(0, favorite)
        ranking.insert(spot, winner)
        for other, rival in enumerate(ranking):
            if other != spot:
                lead[rival] += count * (other - spot if on_points else 1 if other > spot else -1)
        blocs[tuple(ranking)] = count
    if min(lead.values()) <= 0 or len(blocs) < len(counts):
        return ()
    return tuple([(count, ranking) for ranking, count in blocs.items()])


def _with_strong_rival(profile: Profile, winner: int, firsts: Mapping[int, int]) -> Profile:
    """Moves up the rival with the most first choices, but never past the winner."""
    rival = next(candidate for candidate in voting.standings(firsts) if candidate != winner)
    return _lifted(profile, rival, [ranking.index(rival) != ranking.index(winner) + 1 for _, ranking in profile])


def _tells(profile: Profile, winner: int) -> int:
    """How many of these the winner has: the most second places, and the fewest last places."""
    seconds, lasts = [0] * len(profile[0][1]), [0] * len(profile[0][1])
    for count, ranking in profile:
        seconds[ranking[1]] += count
        lasts[ranking[-1]] += count
    return (seconds[winner] == max(seconds)) + (lasts[winner] == min(lasts))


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
