from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from functools import cache
from itertools import accumulate, filterfalse
from typing import Any

from autosteer.element import AnswerElement, Brief, Rng, apart, only

from . import _bargaining as bargaining
from . import _check as tree_routes
from . import _model as extensive_form
from ._bargaining import Talks
from ._draw import Comparison, Order, forced_above, forced_below, payoffs_solved_by, random_profile
from ._model import EXIT, History, Stages, Tree, ending_of, layout
from ._text import TreeText, parties

TWO, THREE, TWO_OR_STOP, GO_OR_STOP = (0, 1), (0, 1, 2), (0, 1, EXIT), (0, EXIT)
SHAPES: dict[int, list[Stages]] = {
    1: [(TWO, THREE), (TWO_OR_STOP, THREE)],
    2: [(TWO, TWO, TWO), (TWO_OR_STOP, TWO, TWO), (TWO, TWO_OR_STOP, TWO)],
    3: [(TWO, TWO, TWO, TWO), (TWO_OR_STOP, TWO, TWO, TWO), (TWO, TWO_OR_STOP, TWO, TWO)],
}
# It has too few endings for the key to take every rank among four of one player's payoffs.
CENTIPEDE = (GO_OR_STOP, GO_OR_STOP, GO_OR_STOP, TWO)
TRIES = 6
SUMS = tuple(range(30, 200))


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
        sums = tuple(sorted(rng.sample(SUMS, brief.level + 1), reverse=True))
        first, second, _ = rng.split(sums[-1], 3, least=3)
        talks = Talks(sums, (first, second))
        right = bargaining.splits(talks)[0]
        # Moving first, or last, says nothing about who gets more.
        if right[winner] > right[1 - winner] and apart([*right, *bargaining.splits(with_fallbacks_swapped(talks))[0]]):
            return Bargain(talks, asked)


def ranked_endings(rng: Rng, key: int, below: Order, above: Order) -> list[list[int]]:
    """For each player, the key and the same three rivals from best to worst, in as random an order as the tree allows.

    The right ending tends to be good for both players, so rivals drawn blindly would give it away.
    """
    endings = range(len(below[0]))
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
                placed.append(rng.choice(list(filterfalse(barred.__contains__, endings))))
            else:
                return [[placed[ranks.index(rank)] for rank in range(4)] for ranks in (first, second)]


@cache
def path_to(stages: Stages, ending: int) -> list[tuple[int, int]]:
    """The place of each decision point on the way to an ending, and the action taken there."""
    points, endings = layout(stages)
    return [(points.index(endings[ending][:turn]), action) for turn, action in enumerate(endings[ending])]


def respaced(rng: Rng, payoffs: Sequence[int], offered: list[int]) -> list[int]:
    """One player's payoffs in the same order, with those on offer drawn without regard to which is right."""
    count = len(payoffs)
    order = sorted(range(count), key=payoffs.__getitem__)
    anchors = list(accumulate(rng.integers(count, 30, len(offered) + 1), initial=4))
    places = [-1, *sorted(map(order.index, offered)), count]
    values = anchors[1:-1]
    for gap in range(len(offered) + 1):
        if between := places[gap + 1] - places[gap] - 1:
            values += rng.sample(range(anchors[gap] + 1, anchors[gap + 1]), between)
    values.sort()
    spaced = [0] * count
    for place, ending in enumerate(order):
        spaced[ending] = values[place]
    return spaced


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
        "A move and a reply, as in an entry game, or two rounds of offers.",
        "The first mover moves again, the two take turns to stop or go on as in a centipede game, or three rounds.",
        "Four turns, with 16 endings or more, or four rounds.",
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
        if brief.type == "bargaining":
            return draw_bargain(rng, brief)
        asked = brief.evenly((0, 1)) if brief.type == "payoff" else None
        stages = brief.evenly(SHAPES[brief.level] + [CENTIPEDE] * (brief.level == 2 and asked is None))
        endings = range(len(layout(stages).endings))
        key, actions = brief.evenly(endings), list(random_profile(rng, stages))
        for place, action in path_to(stages, key):
            actions[place] = action
        profile = tuple(actions)
        above = forced_above(stages, profile)
        rankings = ranked_endings(rng, key, forced_below(stages, profile), above)
        wishes: list[Comparison] = []
        for player, (best, good, bad, worst) in enumerate(rankings):
            wishes += (player, best, good), (player, good, bad), (player, bad, worst)
            # Where it can be, a player's best ending on offer is the best in the whole game.
            if not above[player][best]:
                wishes += [(player, best, ending) for ending in endings]
        drawn = payoffs_solved_by(rng, stages, profile, wishes)
        first, second = respaced(rng, drawn[0], rankings[0]), respaced(rng, drawn[1], rankings[1])
        tree = Tree(stages, tuple(zip(first, second, strict=True)))
        return GameInTurns(tree, asked, tuple(sorted(set(rankings[0]) - {key})))

    def solve(self, problem: Problem) -> History | int:
        """Replaces each decision, from the last to the first, by the payoffs of the mover's best action or offer."""
        if isinstance(problem, Bargain):
            return bargaining.splits(problem.talks)[0][problem.asked]
        return problem.value(ending_of(problem.tree.stages, extensive_form.backward_induction(problem.tree)))

    def check(self, problem: Problem) -> History | int:
        """Walks the tree with networkx, striking out endings that a mover can better. Tries all offers in talks."""
        if isinstance(problem, Bargain):
            return bargaining.outcome_by_search(problem.talks)[problem.asked]
        return problem.value(problem.tree.endings.index(only(tree_routes.surviving_endings(problem.tree))))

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
            extensive_form.without_foresight(tree): "no_foresight",
            ending_of(tree.stages, extensive_form.against_spite(tree, victim)): "assumes_spite",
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
        ending = ending_of(tree.stages, extensive_form.backward_induction(tree))
        return {"steps": extensive_form.induction_steps(tree), "played": tree.endings[ending]}
