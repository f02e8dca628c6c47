"""Random trees and talks to be solved by backward induction, with the wrong answers to offer."""

from collections.abc import Sequence
from itertools import accumulate, pairwise
from statistics import fmean

from autosteer.element import Brief, Rng, apart

from . import _bargaining as bargaining
from ._bargaining import Talks
from ._draw import GO_OR_STOP, THREE, TWO, Order, comparisons_behind, forced_above, random_profile, tree_with
from ._model import History, Profile, Stages, Tree, layout
from ._problems import Bargain, GameInTurns, Opening
from ._shortsighted import move_by

# It has too few endings for the key to take every rank among four of one player's payoffs.
CENTIPEDE = (GO_OR_STOP, GO_OR_STOP, GO_OR_STOP, TWO)
TRIES = 6


def with_fallbacks_swapped(talks: Talks) -> Talks:
    return Talks(talks.sums, talks.fallbacks[::-1])


def draw_bargain(rng: Rng, brief: Brief) -> Bargain:
    asked, winner = brief.evenly((0, 1)), brief.evenly((0, 1))
    while True:
        sums = tuple(sorted(rng.sample(range(30, 200), brief.sizes["rounds"]), reverse=True))
        first, second, _ = rng.split(sums[-1], 3, least=3)
        talks = Talks(sums, (first, second))
        right = bargaining.splits(talks)[0]
        # Moving first, or last, says nothing about who gets more.
        if right[winner] > right[1 - winner] and apart([*right, *bargaining.splits(with_fallbacks_swapped(talks))[0]]):
            return Bargain(talks, asked)


def inverted(above: Order) -> Order:
    """The endings that must pay less."""
    below: Order = [[[] for _ in order] for order in above]
    for player, order in enumerate(above):
        for worse, betters in enumerate(order):
            for better in betters:
                below[player][better].append(worse)
    return below


def ranked_endings(rng: Rng, key: int, above: Order) -> list[list[int]]:
    """For each player, the key and the same three rivals from best to worst, in as random an order as the tree allows.

    The right ending tends to be good for both players, so rivals drawn blindly would give it away.
    """
    endings, below = range(len(above[0])), inverted(above)
    while True:
        first, second = rng.shuffled(range(4)), rng.shuffled(range(4))
        for _ in range(TRIES):
            placed = [key]
            for new in (1, 2, 3):
                barred = set(placed)
                for old, other in enumerate(placed):
                    barred.update(
                        (below if first[new] < first[old] else above)[0][other],
                        (below if second[new] < second[old] else above)[1][other],
                    )
                if len(barred) == len(endings):
                    break
                placed.append(rng.choice([ending for ending in endings if ending not in barred]))
            else:
                return [[placed[ranks.index(rank)] for rank in range(4)] for ranks in (first, second)]


def profile_leading_to(rng: Rng, stages: Stages, path: History) -> Profile:
    """With random actions off the path."""
    drawn = zip(layout(stages).points, random_profile(rng, stages), strict=True)
    return tuple(path[len(point)] if path[: len(point)] == point else action for point, action in drawn)


def respaced(rng: Rng, payoffs: Sequence[int], offered: list[int]) -> list[int]:
    """One player's payoffs in the same order, with those on offer drawn without regard to which is right."""
    count = len(payoffs)
    order = sorted(range(count), key=payoffs.__getitem__)
    anchors = list(accumulate(rng.integers(count, 30, len(offered) + 1), initial=4))
    places = [-1, *sorted(map(order.index, offered)), count]
    values = anchors[1:-1]
    for (before, after), (low, high) in zip(pairwise(places), pairwise(anchors), strict=True):
        values += rng.sample(range(low + 1, high), after - before - 1)
    spaced = dict(zip(order, sorted(values), strict=True))
    return [spaced[ending] for ending in range(count)]


def draw_game(rng: Rng, brief: Brief) -> GameInTurns:
    asked = brief.evenly((0, 1)) if brief.type == "payoff" else None
    stages = brief.evenly(brief.sizes["shapes"] + ([CENTIPEDE] if brief.sizes["centipede"] and asked is None else []))
    endings = range(len(layout(stages).endings))
    key = brief.evenly(endings)
    comparisons = comparisons_behind(stages, profile_leading_to(rng, stages, layout(stages).endings[key]))
    above = forced_above(stages, comparisons)
    rankings = ranked_endings(rng, key, above)
    for player, ranking in enumerate(rankings):
        comparisons += [(player, better, worse) for better, worse in pairwise(ranking)]
        # Where it can be, a player's best ending on offer is the best in the whole game.
        if not above[player][ranking[0]]:
            comparisons += [(player, ranking[0], ending) for ending in endings]
    by_player = zip(*tree_with(rng, stages, comparisons).payoffs, strict=True)
    first, second = (respaced(rng, own, ranking) for own, ranking in zip(by_player, rankings, strict=True))
    tree = Tree(stages, tuple(zip(first, second, strict=True)))
    return GameInTurns(tree, asked, tuple(sorted(set(rankings[0]) - {key})))


def draw_opening(rng: Rng, brief: Brief) -> Opening:
    """The first move that is best on average is the right one as often as either other."""
    stages, best, lure = brief.sizes["three_openings"], brief.evenly(THREE), brief.evenly(THREE)
    while True:
        tree = tree_with(rng, stages, comparisons_behind(stages, (best, *random_profile(rng, stages)[1:])))
        if move_by(fmean, tree, ()) == lure:
            return Opening(tree)
