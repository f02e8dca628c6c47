"""Random elections in which counting by the wrong rule does no better than a guess."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass
from functools import cache, cached_property
from itertools import permutations
from operator import mul

from autosteer.element import Brief, Redraw, Rng, require

from ._contests import Contests
from ._model import Profile, Ranking

ATTEMPTS = 6  # for each draw, as an attempt costs far less than a redraw
# Each tell divides the chance of keeping a profile by these.
MAJORITY_ODDS, POINTS_ODDS = 2, 3
# By the number of candidates: how many rivals besides its favorite a bloc may try to rank above the winner.
PASSERS = {4: (0, 1, 1, 2, 2, 2), 5: (0, 1, 2, 2, 3, 3, 3)}


@dataclass(frozen=True)
class Election:
    names: tuple[str, ...]  # of the candidates, in the order that the text lists them
    profile: Profile

    @cached_property
    def wins(self) -> dict[int, int]:
        return Contests(self.profile).wins()


@cache
def _rankings_by_favorite(size: int) -> list[list[Ranking]]:
    return [[ranking for ranking in permutations(range(size)) if ranking[0] == top] for top in range(size)]


def _favorites(rng: Rng, size: int, blocs: int) -> tuple[int, ...]:
    everyone, rounds, extra = _shares(size, blocs)
    return rounds + rng.sample(everyone, extra) if extra else rounds


@cache
def _shares(size: int, blocs: int) -> tuple[tuple[int, ...], tuple[int, ...], int]:
    """The candidates, the favorites of as many blocs as they can share equally, and the number of blocs left over."""
    everyone = tuple(range(size))
    return everyone, everyone * (blocs // size), blocs % size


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


def draw_camps(rng: Rng, brief: Brief, size: int, blocs: int) -> tuple[list[int], Ranking, list[int]]:
    """The blocs' sizes from the largest down, their favorites, and each candidate's first choices."""
    low, high, _ = brief.ranges["bloc"]
    counts = sorted(rng.integers(int(low), int(high), blocs), reverse=True)
    favorites = rng.shuffled(_favorites(rng, size, blocs))
    firsts = [0] * size
    for bloc, favorite in enumerate(favorites):
        firsts[favorite] += counts[bloc]
    return counts, favorites, firsts


def _holding(firsts: Sequence[int], place: int) -> int:
    """Who holds this place by first choices. Of those who tie, the lower number comes first."""
    return sorted(range(len(firsts)), key=firsts.__getitem__, reverse=True)[place]


def draw_majority_winner(rng: Rng, brief: Brief, size: int, blocs: int, place: int) -> tuple[Profile, int]:
    """A profile, and a candidate who narrowly beats every rival head to head.

    The winner holds this place by first choices, counting from 0. One rival is ranked low by nearly all but its own
    blocs. That lifts the others, so that the winner does not stand out on second places, last places or points.
    """
    counts, favorites, firsts = draw_camps(rng, brief, size, blocs)
    winner = _holding(firsts, place)
    minority = (sum(counts) - 1) // 2
    # How many more voters may rank each rival above the winner.
    room = [minority - votes for votes in firsts]
    room[winner] = 0
    require(min(room) >= 0, "a rival has half of the first choices")
    rivals = [*range(winner), *range(winner + 1, size)]
    straggler = rng.choice(rivals)
    rivals.remove(straggler)
    room_of, passer_counts = room.__getitem__, PASSERS[size]
    taken: set[Ranking] = set()
    drawn = []
    for count, favorite in zip(counts, favorites, strict=True):
        ahead = 0
        if favorite != winner and (passers := rng.choice(passer_counts)):
            # Those with the most room pass the winner first, and the straggler last.
            for rival in (*sorted(rivals, key=room_of, reverse=True), straggler):
                if rival != favorite and room[rival] >= count:
                    room[rival] -= count
                    ahead |= 1 << rival
                    passers -= 1
                    if not passers:
                        break
        wanted, rest = _arrangements(size, favorite, ahead, winner, straggler)
        if not taken.isdisjoint(wanted):
            wanted = [r for r in wanted if r not in taken] or [r for r in rest if r not in taken]
            require(wanted, "two blocs have the same ranking")
        ranking = rng.choice(wanted)
        taken.add(ranking)
        drawn.append((count, ranking))
    profile = tuple(drawn)
    require(not rng.below(MAJORITY_ODDS ** _tells(profile, winner)), "a part of the table points to the winner")
    return profile, winner


@cache
def _arrangements(
    size: int, favorite: int, ahead: int, winner: int, straggler: int
) -> tuple[list[Ranking], list[Ranking]]:
    """The rankings with just these between the favorite and the winner: those worst for the straggler, and the rest.

    `ahead` has a bit for each of them.
    """
    fitting = _by_passers(size, favorite, winner)[ahead]
    lowest = max(ranking.index(straggler) for ranking in fitting)
    return [r for r in fitting if r[lowest] == straggler], [r for r in fitting if r[lowest] != straggler]


@cache
def _by_passers(size: int, favorite: int, winner: int) -> dict[int, list[Ranking]]:
    groups: dict[int, list[Ranking]] = {}
    for ranking in _rankings_by_favorite(size)[favorite]:
        groups.setdefault(sum([1 << rival for rival in ranking[1 : ranking.index(winner)]]), []).append(ranking)
    return groups


def draw_points_winner(rng: Rng, brief: Brief, size: int, blocs: int, place: int) -> tuple[Profile, int]:
    """A profile, and a candidate who narrowly wins its Borda count and holds this place by first choices.

    Most profiles in which a part of the table points to the winner are thrown away.
    """
    counts, favorites, firsts = draw_camps(rng, brief, size, blocs)
    winner = _holding(firsts, place)
    headed = [bloc for bloc, favorite in enumerate(favorites) if favorite == winner]
    rivals = rng.shuffled([*range(winner), *range(winner + 1, size)])
    # A rival's first choices are allowed for from the start, so that the last blocs can't lift it past the winner.
    allowances = [-2 * votes for votes in firsts]
    for _ in range(ATTEMPTS):
        spots = _spots(rng, counts, headed, size)
        # Two tells show before the rankings are filled in: second in the largest bloc, and never last.
        if not spots or (spots[0] == 1 and rng.coin()) or (size - 1 not in spots and rng.coin()):
            continue
        profile = _balanced(counts, favorites, spots, winner, rivals, allowances)
        if profile and not rng.below(POINTS_ODDS ** _tells(profile, winner)):
            return profile, winner
    raise Redraw("the contender does not win")


def _spots(rng: Rng, counts: Sequence[int], headed: Sequence[int], size: int) -> list[int]:
    """A candidate's spot in each bloc's ranking, a little better than average overall. Empty if that can't be."""
    spots = list(rng.integers(1, size - 1, len(counts)))
    for bloc in headed:
        spots[bloc] = 0
    total = sum(counts)
    # The sum of the candidate's margins, less the small lead that is wanted.
    surplus = (size - 1) * total - 2 * sum(map(mul, counts, spots)) - total // 8
    if surplus >= 0:
        return spots
    for bloc in _bending_order(size, len(spots)):
        if spots[bloc] > 1:
            spots[bloc] -= 1
            surplus += 2 * counts[bloc]
            if surplus >= 0:
                return spots
    return []


@cache
def _bending_order(size: int, blocs: int) -> tuple[int, ...]:
    """The largest bloc, which comes first, is never bent in the candidate's favor."""
    return tuple(range(blocs - 1, 0, -1)) * (size - 2)


def _balanced(
    counts: Sequence[int],
    favorites: Sequence[int],
    spots: Sequence[int],
    winner: int,
    rivals: Sequence[int],
    allowances: Sequence[int],
) -> Profile:
    """Fills in the rankings, each bloc favoring the rivals who trail most. Empty if the winner does not then win."""
    behind = list(allowances)  # the points that each candidate has dropped
    dropped_by = behind.__getitem__
    rankings: list[Ranking] = []
    for count, favorite, spot in zip(counts, favorites, spots, strict=True):
        behind[favorite] += 2 * count
        order = list(rivals)
        if spot:
            order.remove(favorite)
        order.sort(key=dropped_by, reverse=True)
        if spot:
            order.insert(0, favorite)
        order.insert(spot, winner)
        ranking = tuple(order)
        if ranking in rankings:
            return ()
        rankings.append(ranking)
        dropped = 0
        for candidate in ranking:
            behind[candidate] += dropped
            dropped += count
    return tuple(zip(counts, rankings, strict=True)) if behind.pop(winner) < min(behind) else ()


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


def require_agreement(agrees: bool, winner: int, rival_winners: Collection[int]) -> None:
    """A rival rule must elect the winner alone, or else not at all."""
    if (winner in rival_winners) != agrees or (agrees and len(rival_winners) > 1):
        raise Redraw("a rival rule's winner")
