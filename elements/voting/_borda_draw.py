"""Elections whose Borda winner holds a given place by first choices."""

from collections.abc import Sequence

from autosteer.element import Brief, Redraw, Rng

from ._draw import draw_camps, tells
from ._model import Profile, Ranking, standings

ATTEMPTS = 6  # at rankings for each set of blocs
TELL_ODDS = 3  # each tell divides the chance of keeping a profile by this


def draw_points_winner(rng: Rng, brief: Brief, size: int, blocs: int, place: int) -> tuple[Profile, int]:
    """A profile, and a candidate who narrowly wins its Borda count and holds this place by first choices.

    Most profiles in which a part of the table points to the winner are thrown away.
    """
    counts, favorites, firsts = draw_camps(rng, brief, size, blocs)
    winner = standings(firsts)[place]
    rivals = rng.shuffled([candidate for candidate in range(size) if candidate != winner])
    for _ in range(ATTEMPTS):
        spots = draw_spots(rng, counts, favorites, winner, size)
        # Two tells show before the rankings are filled in: second in the largest bloc, and never last.
        if not spots or (spots[0] == 1 and rng.coin()) or (size - 1 not in spots and rng.coin()):
            continue
        profile = balanced(counts, favorites, spots, winner, rivals)
        if profile and not rng.below(TELL_ODDS ** tells(profile, winner)):
            return profile, winner
    raise Redraw("the contender does not win")


def draw_spots(rng: Rng, counts: Sequence[int], favorites: Ranking, winner: int, size: int) -> list[int]:
    """The winner's spot in each bloc's ranking, a little better than average overall. Empty if that can't be."""
    drawn = rng.integers(1, size - 1, len(counts))
    spots = [0 if favorite == winner else spot for favorite, spot in zip(favorites, drawn, strict=True)]
    # The sum of the winner's margins, less the small lead that is wanted.
    surplus = sum(count * (size - 1 - 2 * spot) for count, spot in zip(counts, spots, strict=True)) - sum(counts) // 8
    # The blocs raise the winner a step at a time, from the smallest up. The largest, which comes first, never does.
    for bloc in list(range(len(counts) - 1, 0, -1)) * (size - 2):
        if surplus >= 0:
            break
        if spots[bloc] > 1:
            spots[bloc] -= 1
            surplus += 2 * counts[bloc]
    return spots if surplus >= 0 else []


def balanced(counts: Sequence[int], favorites: Ranking, spots: Sequence[int], winner: int, rivals: Ranking) -> Profile:
    """Fills in the rankings, each bloc favoring the rivals who trail most. Empty if the winner does not then win."""
    points = [0] * (len(rivals) + 1)  # a first place counts as 0, and each place down as one less
    # A rival's first choices are allowed for from the start, so that the last blocs can't lift it past the winner.
    for count, favorite in zip(counts, favorites, strict=True):
        points[favorite] += 2 * count
    rankings: list[Ranking] = []
    for count, favorite, spot in zip(counts, favorites, spots, strict=True):
        points[favorite] -= 2 * count
        order = sorted(rivals, key=lambda rival: (rival != favorite, points[rival]))
        order.insert(spot, winner)
        if tuple(order) in rankings:
            return ()
        rankings.append(tuple(order))
        for place, candidate in enumerate(order):
            points[candidate] -= place * count
    return tuple(zip(counts, rankings, strict=True)) if all(points[winner] > points[r] for r in rivals) else ()
