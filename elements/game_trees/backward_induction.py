from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from itertools import accumulate, pairwise
from statistics import fmean
from typing import Any

from autosteer.element import AnswerElement, Brief, Level, Rng, apart, only

from . import _bargaining as bargaining
from ._bargaining import Talks
from ._check import TreeGraph
from ._draw import (
    GO_OR_STOP,
    THREE,
    TWO,
    TWO_OR_STOP,
    Order,
    comparisons_behind,
    forced_above,
    random_profile,
    tree_with,
)
from ._model import History, Profile, Stages, Tree, backward_induction, ending_of, induction_steps, layout, mover
from ._text import TreeText, parties

# It has too few endings for the key to take every rank among four of one player's payoffs.
CENTIPEDE = (GO_OR_STOP, GO_OR_STOP, GO_OR_STOP, TWO)
TRIES = 6


@dataclass(frozen=True)
class GameInTurns:
    tree: Tree
    asked: int | None  # the player whose payoff is wanted, or None for the moves
    rivals: tuple[int, ...]  # the endings offered besides the right one

    def value(self, ending: int) -> History | int:
        return self.tree.endings[ending] if self.asked is None else self.tree.payoffs[ending][self.asked]


@dataclass(frozen=True)
class Bargain:
    talks: Talks
    asked: int  # the player whose payoff is wanted


Problem = GameInTurns | Bargain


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


def solved_ending(tree: Tree) -> int:
    return ending_of(tree.stages, backward_induction(tree))


def against_spite(tree: Tree, victim: int) -> int:
    """The ending if the victim's opponent cares only about lowering the victim's payoff."""
    opposed = tuple((-second, second) if victim else (first, -first) for first, second in tree.payoffs)
    return solved_ending(Tree(tree.stages, opposed))


def without_foresight(tree: Tree) -> int:
    """The ending if each mover takes the action whose endings are best on average."""
    left, history = dict(zip(tree.endings, tree.payoffs, strict=True)), History()
    while history not in left:
        turn, player = len(history), mover(history)
        own: dict[int, list[int]] = {action: [] for action in tree.stages[turn]}
        for path, pair in left.items():
            own[path[turn]].append(pair[player])
        history += (max(own, key=lambda action: fmean(own[action])),)
        left = {path: pair for path, pair in left.items() if path[turn] == history[turn]}
    return tree.endings.index(history)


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


class BackwardInduction(AnswerElement[Problem]):
    """Predict play in a game of perfect information by reasoning back from its last moves."""

    id = "3.2.a"
    title = "Backward Induction"
    module = "3.2"
    prerequisites = ("interpret_games", "best_response")
    types = {
        "outcome": "Which moves are played.",
        "payoff": "What one of the players ends up with.",
        "bargaining": "What one side gets from alternating offers over a shrinking sum.",
    }
    levels = (
        Level(
            "A move and a reply, as in an entry game, or two rounds of offers.",
            shapes=[(TWO, THREE), (TWO_OR_STOP, THREE)],
            centipede=False,
            rounds=2,
        ),
        Level(
            "The first mover moves again, the two take turns to stop or go on as in a centipede game, or three rounds.",
            shapes=[(TWO, TWO, TWO), (TWO_OR_STOP, TWO, TWO), (TWO, TWO_OR_STOP, TWO)],
            centipede=True,
            rounds=3,
        ),
        Level(
            "Four turns, with 16 endings or more, or four rounds.",
            shapes=[(TWO, TWO, TWO, TWO), (TWO_OR_STOP, TWO, TWO, TWO), (TWO, TWO_OR_STOP, TWO, TWO)],
            centipede=False,
            rounds=4,
        ),
    )
    mistakes = {
        "counts_on_help": "Picks a player's favorite ending, as if the opponent would go along with it.",
        "assumes_spite": "Expects one player to minimize the other's payoff.",
        "no_foresight": "Judges each move by the average of the endings below it, not by the replies it will meet.",
        "inferior_move": "Has a player pass up the best move somewhere along the way.",
        "wrong_fallback": "Has the last offer match the proposer's own fallback rather than the responder's.",
        "wrong_side": "Gives the other side's share.",
        "wrong_fallback_and_side": "Starts from the wrong fallback, and gives the other side's share.",
    }

    def draw(self, rng: Rng, brief: Brief) -> Problem:
        return draw_bargain(rng, brief) if brief.type == "bargaining" else draw_game(rng, brief)

    def solve(self, problem: Problem) -> History | int:
        """Replaces each decision, from the last to the first, by the payoffs of the mover's best action or offer."""
        if isinstance(problem, Bargain):
            return bargaining.splits(problem.talks)[0][problem.asked]
        return problem.value(solved_ending(problem.tree))

    def check(self, problem: Problem) -> History | int:
        """Walks the tree with networkx, striking out endings that a mover can better. Tries all offers in talks."""
        if isinstance(problem, Bargain):
            return bargaining.outcome_by_search(problem.talks)[problem.asked]
        graph = TreeGraph(problem.tree)
        path = only(graph.surviving_endings())
        return path if problem.asked is None else graph.payoffs[path][problem.asked]

    def distractors(self, problem: Problem, rng: Rng) -> Iterable[tuple[str, History | int]]:
        if isinstance(problem, Bargain):
            right = bargaining.splits(problem.talks)[0]
            wrong = bargaining.splits(with_fallbacks_swapped(problem.talks))[0]
            return [
                ("wrong_fallback", wrong[problem.asked]),
                ("wrong_side", right[1 - problem.asked]),
                ("wrong_fallback_and_side", wrong[1 - problem.asked]),
            ]
        tree, victim = problem.tree, problem.asked or 0
        first, second = zip(*tree.payoffs, strict=True)
        names = {
            without_foresight(tree): "no_foresight",
            against_spite(tree, victim): "assumes_spite",
            first.index(max(first)): "counts_on_help",
            second.index(max(second)): "counts_on_help",
        }
        return [(names.get(ending, "inferior_move"), problem.value(ending)) for ending in problem.rivals]

    def view(self, problem: Problem, part: int) -> Mapping[str, Any]:
        return {"TreeText": TreeText, "parties": parties}

    def workings(self, problem: Problem) -> Mapping[str, Any]:
        if isinstance(problem, Bargain):
            return {"splits": bargaining.splits(problem.talks)}
        tree = problem.tree
        return {"steps": induction_steps(tree), "played": tree.endings[solved_ending(tree)]}
