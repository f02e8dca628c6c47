"""Random elections in which counting by the wrong rule does no better than a guess."""

from collections.abc import Sequence
from functools import cache
from itertools import permutations

from autosteer.element import Brief, Rng, require

from ._model import Profile, Ranking, standings

SWEEPS = 2  # how often each bloc of a close election is adjusted
TELL_ODDS = 2  # each tell divides the chance of keeping a majority winner's profile by this
# By the number of candidates: how many rivals besides its favorite a bloc may try to rank above the winner.
PASSERS = {4: (0, 1, 1, 2, 2, 2), 5: (0, 1, 2, 2, 3, 3, 3)}


def draw_names(rng: Rng, brief: Brief, size: int) -> tuple[str, ...]:
    return rng.sample(brief.words["candidates"], size)


def draw_profile(rng: Rng, brief: Brief, size: int, blocs: int) -> Profile:
    """Blocs with different rankings."""
    return with_rankings(rng, size, _draw_counts(rng, brief, blocs), _draw_favorites(rng, size, blocs))


def draw_close_profile(rng: Rng, brief: Brief, size: int, blocs: int) -> Profile:
    """Blocs whose Borda scores are nearly level, so that no rough count shows who is ahead.

    Each bloc in turn takes the lower rankings and the size that best offset all the others.
    """
    low, high, _ = map(int, brief.ranges["bloc"])
    worth = range(size - 1, -size, -2)  # twice the points for each place, less their mean
    profile = list(rng.shuffled(draw_profile(rng, brief, size, blocs)))
    # Head starts keep the scores from being exactly level.
    starts = rng.shuffled(range(0, 3 * size, 3))
    lead = [starts[c] + sum(count * worth[ranking.index(c)] for count, ranking in profile) for c in range(size)]
    for turn in range(SWEEPS * blocs):
        count, ranking = profile[turn % blocs]
        for candidate, points in zip(ranking, worth, strict=True):
            lead[candidate] -= count * points
        offsetting = (ranking[0], *sorted(ranking[1:], key=lead.__getitem__))
        if all(offsetting != taken for _, taken in profile):
            ranking = offsetting
        best = -sum(lead[c] * points for c, points in zip(ranking, worth, strict=True)) // sum(w * w for w in worth)
        count = best if low <= best <= high else count
        for candidate, points in zip(ranking, worth, strict=True):
            lead[candidate] += count * points
        profile[turn % blocs] = count, ranking
    require(max(lead) - min(lead) <= high, "the Borda scores are far apart")
    return tuple(profile)


def draw_camps(rng: Rng, brief: Brief, size: int, blocs: int) -> tuple[list[int], Ranking, dict[int, int]]:
    """The blocs' sizes from the largest down, their favorites, and each candidate's first choices."""
    counts = sorted(_draw_counts(rng, brief, blocs), reverse=True)
    favorites = rng.shuffled(_draw_favorites(rng, size, blocs))
    firsts = dict.fromkeys(range(size), 0)
    for count, favorite in zip(counts, favorites, strict=True):
        firsts[favorite] += count
    return counts, favorites, firsts


def with_rankings(rng: Rng, size: int, counts: Sequence[int], favorites: Sequence[int]) -> Profile:
    """Blocs of these sizes and with these favorites, whose rankings differ and are otherwise random."""
    rankings: list[Ranking] = []
    for favorite in favorites:
        while (ranking := rng.choice(_rankings_headed_by(favorite, size))) in rankings:
            pass
        rankings.append(ranking)
    return tuple(zip(counts, rankings, strict=True))


def draw_majority_winner(rng: Rng, brief: Brief, size: int, blocs: int, place: int) -> tuple[Profile, int]:
    """A profile, and a candidate who narrowly beats every rival head to head.

    The winner holds this place by first choices, counting from 0. One rival is ranked low by nearly all but its own
    blocs. That lifts the others, so that the winner does not stand out on second places, last places or points.
    """
    counts, favorites, firsts = draw_camps(rng, brief, size, blocs)
    winner = standings(firsts)[place]
    minority = (sum(counts) - 1) // 2
    # How many more voters may rank each rival above the winner.
    room = {rival: minority - votes for rival, votes in firsts.items() if rival != winner}
    require(min(room.values()) >= 0, "a rival has half of the first choices")
    straggler = rng.choice(list(room))
    rankings: list[Ranking] = []
    for count, favorite in zip(counts, favorites, strict=True):
        passers = []
        if favorite != winner:
            # Those with the most room pass the winner first, and the straggler last.
            able = [rival for rival in room if rival != favorite and room[rival] >= count]
            able.sort(key=lambda rival: (rival == straggler, -room[rival]))
            passers = able[: rng.choice(PASSERS[size])]
        for rival in passers:
            room[rival] -= count
        wanted, rest = _arrangements(size, favorite, frozenset(passers), winner, straggler)
        unused = [r for r in wanted if r not in rankings] or [r for r in rest if r not in rankings]
        require(unused, "two blocs have the same ranking")
        rankings.append(rng.choice(unused))
    profile = tuple(zip(counts, rankings, strict=True))
    require(not rng.below(TELL_ODDS ** tells(profile, winner)), "a part of the table points to the winner")
    return profile, winner


def tells(profile: Profile, winner: int) -> int:
    """How many of these the winner has: the most second places, and the fewest last places."""
    seconds, lasts = [0] * len(profile[0][1]), [0] * len(profile[0][1])
    for count, ranking in profile:
        seconds[ranking[1]] += count
        lasts[ranking[-1]] += count
    return (seconds[winner] == max(seconds)) + (lasts[winner] == min(lasts))


def _draw_counts(rng: Rng, brief: Brief, blocs: int) -> tuple[int, ...]:
    low, high, _ = brief.ranges["bloc"]
    return rng.integers(int(low), int(high), blocs)


def _draw_favorites(rng: Rng, size: int, blocs: int) -> tuple[int, ...]:
    """The candidates head equally many blocs, as nearly as can be."""
    each, extra = divmod(blocs, size)
    return tuple(range(size)) * each + rng.sample(range(size), extra)


@cache  # without it, questions take about a third longer
def _rankings_headed_by(favorite: int, size: int) -> list[Ranking]:
    return [ranking for ranking in permutations(range(size)) if ranking[0] == favorite]


@cache  # without it, questions take about a sixth longer
def _arrangements(
    size: int, favorite: int, passers: frozenset[int], winner: int, straggler: int
) -> tuple[list[Ranking], list[Ranking]]:
    """The rankings with just the passers between favorite and winner: those worst for the straggler, and the rest."""
    fitting = [r for r in _rankings_headed_by(favorite, size) if set(r[1 : r.index(winner)]) == passers]
    lowest = max(ranking.index(straggler) for ranking in fitting)
    return [r for r in fitting if r[lowest] == straggler], [r for r in fitting if r[lowest] != straggler]
