"""Random elections in which counting by the wrong rule does no better than a guess."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache
from itertools import permutations
from operator import mul

from autosteer.draws import Rng
from autosteer.element import Brief, Redraw, require
from autosteer.solvers import voting
from autosteer.solvers.voting import Profile, Ranking

ATTEMPTS = 6  # for each draw, as an attempt costs far less than a redraw
# Each tell divides the chance of keeping a profile by these.
MAJORITY_ODDS, POINTS_ODDS = 2, 3
# By the number of candidates: how many rivals besides its favorite a bloc may try to rank above the winner.
PASSERS = {4: (0, 1, 1, 2, 2, 2), 5: (0, 1, 2, 2, 3, 3, 3)}


@dataclass(frozen=True)
class Election:
    names: tuple[str, ...]  # of the candidates, in the order that the text lists them
    profile: Profile


@cache
def _rankings_by_favorite(size: int) -> list[list[Ranking]]:
    return [[ranking for ranking in permutations(range(size)) if ranking[0] == top] for top in range(size)]


def _favorites(rng: Rng, size: int, blocs: int) -> list[int]:
    rounds, extra = divmod(blocs, size)
    return [*range(size)] * rounds + ([*rng.sample(range(size), extra)] if extra else [])


def draw_names(rng: Rng, brief: Brief, size: int) -> tuple[str, ...]:
    return rng.sample(brief.words["candidates"], size)


def draw_profile(rng: Rng, brief: Brief, size: int, blocs: int) -> Profile:
    """Blocs with different rankings. The candidates head equally many of them, as nearly as can be."""
    low, high, _ = brief.ranges["bloc"]
    return with_rankings(rng, size, rng.integers(int(low), int(high), blocs), _favorites(rng, size, blocs))


def with_rankings(rng: Rng, size: int, counts: Sequence[int], favorites: Sequence[int]) -> Profile:
    """Blocs of these sizes and with these favorites, whose rankings differ and are otherwise random."""
    choices = _rankings_by_favorite(size)
    rankings: list[Ranking] = []
    for favorite in favorites:
        while (ranking := rng.choice(choices[favorite])) in rankings:
            pass
        rankings.append(ranking)
    return tuple(zip(counts, rankings, strict=True))


def draw_camps(rng: Rng, brief: Brief, size: int, blocs: int) -> tuple[list[int], Ranking, dict[int, int]]:
    """The blocs' sizes from the largest down, their favorites, and each candidate's first choices."""
    low, high, _ = brief.ranges["bloc"]
    counts = sorted(rng.integers(int(low), int(high), blocs), reverse=True)
    favorites = rng.shuffled(_favorites(rng, size, blocs))
    firsts = dict.fromkeys(range(size), 0)
    for count, favorite in zip(counts, favorites, strict=True):
        firsts[favorite] += count
    return counts, favorites, firsts


def draw_majority_winner(rng: Rng, brief: Brief, size: int, blocs: int, place: int) -> tuple[Profile, int]:
    """A profile, and a candidate who narrowly beats every rival head to head.

    The winner holds this place by first choices, counting from 0. One rival is ranked low by nearly all but its own
    blocs. That lifts the others, so that the winner does not stand out on second places, last places or points.
    """
    counts, favorites, firsts = draw_camps(rng, brief, size, blocs)
    winner = voting.standings(firsts)[place]
    minority = (sum(counts) - 1) // 2
    # How many more voters may rank each rival above the winner.
    room = {rival: minority - votes for rival, votes in firsts.items() if rival != winner}
    require(min(room.values()) >= 0, "a rival has half of the first choices")
    straggler = rng.choice(list(room))
    rankings: list[Ranking] = []
    for count, favorite in zip(counts, favorites, strict=True):
        ahead = []
        if favorite != winner:
            others = [rival for rival in room if rival != favorite and room[rival] >= count]
            others.sort(key=lambda rival: (rival == straggler, -room[rival]))
            ahead = others[: rng.choice(PASSERS[size])]
            for rival in ahead:
                room[rival] -= count
        wanted, rest = _arrangements(size, favorite, frozenset(ahead), winner, straggler)
        unused = [r for r in wanted if r not in rankings] or [r for r in rest if r not in rankings]
        require(unused, "two blocs have the same ranking")
        rankings.append(rng.choice(unused))
    profile = tuple(zip(counts, rankings, strict=True))
    require(not rng.below(MAJORITY_ODDS ** _tells(profile, winner)), "a part of the table points to the winner")
    return profile, winner


@cache
def _arrangements(
    size: int, favorite: int, ahead: frozenset[int], winner: int, straggler: int
) -> tuple[list[Ranking], list[Ranking]]:
    """The rankings with just these between the favorite and the winner: those worst for the straggler, and the rest."""
    fitting = [r for r in _rankings_by_favorite(size)[favorite] if set(r[1 : r.index(winner)]) == ahead]
    lowest = max(ranking.index(straggler) for ranking in fitting)
    return [r for r in fitting if r[lowest] == straggler], [r for r in fitting if r[lowest] != straggler]


def draw_points_winner(rng: Rng, brief: Brief, size: int, blocs: int, place: int) -> tuple[Profile, int]:
    """A profile, and a candidate who narrowly wins its Borda count and holds this place by first choices.

    Most profiles in which a part of the table points to the winner are thrown away.
    """
    counts, favorites, firsts = draw_camps(rng, brief, size, blocs)
    winner = voting.standings(firsts)[place]
    heads = [favorite == winner for favorite in favorites]
    rivals = rng.shuffled([candidate for candidate in firsts if candidate != winner])
    for _ in range(ATTEMPTS):
        spots = _spots(rng, counts, heads, size)
        # Two tells show before the rankings are filled in: second in the largest bloc, and never last.
        if not spots or (spots[0] == 1 and rng.coin()) or (size - 1 not in spots and rng.coin()):
            continue
        profile = _balanced(counts, favorites, spots, winner, rivals)
        if profile and not rng.below(POINTS_ODDS ** _tells(profile, winner)):
            return profile, winner
    raise Redraw("the contender does not win")


def _spots(rng: Rng, counts: Sequence[int], heads: Sequence[bool], size: int) -> list[int]:
    """A candidate's spot in each bloc's ranking, a little better than average overall. Empty if that can't be."""
    spots = [0 if head else spot for head, spot in zip(heads, rng.integers(1, size - 1, len(heads)), strict=True)]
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
    counts: Sequence[int], favorites: Sequence[int], spots: Sequence[int], winner: int, rivals: Sequence[int]
) -> Profile:
    """Fills in the rankings, each bloc favoring the rivals who trail most. Empty if the winner does not then win."""
    behind = [0] * (len(rivals) + 1)  # the points that each candidate has dropped
    # A rival's first choices are allowed for from the start, so that the last blocs can't lift it past the winner.
    for count, favorite in zip(counts, favorites, strict=True):
        behind[favorite] -= 2 * count
    rankings = []
    for count, favorite, spot in zip(counts, favorites, spots, strict=True):
        behind[favorite] += 2 * count
        ranking = sorted(rivals, key=behind.__getitem__, reverse=True)
        if spot:
            ranking.remove(favorite)
            ranking.insert(0, favorite)
        ranking.insert(spot, winner)
        for dropped, candidate in enumerate(ranking):
            behind[candidate] += count * dropped
        rankings.append(tuple(ranking))
    if behind.pop(winner) >= min(behind) or len(set(rankings)) < len(counts):
        return ()
    return tuple(zip(counts, rankings, strict=True))


def _tells(profile: Profile, winner: int) -> int:
    """How many of these the winner has: the most second places, and the fewest last places."""
    seconds, lasts = [0] * len(profile[0][1]), [0] * len(profile[0][1])
    for count, ranking in profile:
        seconds[ranking[1]] += count
        lasts[ranking[-1]] += count
    return (seconds[winner] == max(seconds)) + (lasts[winner] == min(lasts))


def election(rng: Rng, brief: Brief, profile: Profile) -> Election:
    """Names the candidates and shuffles the blocs."""
    return Election(draw_names(rng, brief, len(profile[0][1])), rng.shuffled(profile))


def require_agreement(agrees: bool, winner: int, rival_winners: Sequence[int]) -> None:
    """A rival rule must elect the winner alone, or else not at all."""
    require(tuple(rival_winners) == (winner,) if agrees else winner not in rival_winners, "a rival rule's winner")
