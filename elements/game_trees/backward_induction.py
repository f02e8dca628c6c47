from collections.abc import Iterable, Mapping, Sequence
from itertools import pairwise
from statistics import fmean
from typing import Any

from autosteer.element import AnswerElement, Brief, Level, Rng, RuleOfThumb, only

from . import _bargaining as bargaining
from . import _induction_rules as rules
from ._check import TreeGraph
from ._draw import THREE, TWO, TWO_OR_STOP
from ._induction_draw import draw_bargain, draw_game, draw_opening, with_fallbacks_swapped
from ._model import History, Tree, backward_induction, ending_of, induction_steps
from ._problems import Bargain, GameInTurns, Opening
from ._shortsighted import move_by, path_by
from ._text import TreeText, parties

Problem = GameInTurns | Opening | Bargain


def solved_ending(tree: Tree) -> int:
    return ending_of(tree.stages, backward_induction(tree))


def against_spite(tree: Tree, victim: int) -> int:
    """The ending if the victim's opponent cares only about lowering the victim's payoff."""
    opposed = tuple((-second, second) if victim else (first, -first) for first, second in tree.payoffs)
    return solved_ending(Tree(tree.stages, opposed))


def wrong_openings(tree: Tree) -> list[tuple[str, int]]:
    names = {
        move_by(fmean, tree, ()): "no_foresight",
        tree.endings[against_spite(tree, 0)][0]: "assumes_spite",
        move_by(max, tree, ()): "counts_on_help",
    }
    best = backward_induction(tree)[0]
    return [(names.get(action, "inferior_move"), action) for action in tree.stages[0] if action != best]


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
        "opening": "Which of three first moves is played.",
    }
    levels = (
        Level(
            "A move and a reply, as in an entry game, or two rounds of offers.",
            shapes=[(TWO, THREE), (TWO_OR_STOP, THREE)],
            centipede=False,
            rounds=2,
            three_openings=(THREE, THREE),
        ),
        Level(
            "The first mover moves again, the two take turns to stop or go on as in a centipede game, or three rounds.",
            shapes=[(TWO, TWO, TWO), (TWO_OR_STOP, TWO, TWO), (TWO, TWO_OR_STOP, TWO)],
            centipede=True,
            rounds=3,
            three_openings=(THREE, TWO, TWO),
        ),
        Level(
            "Four turns, with 16 endings or more, or four rounds.",
            shapes=[(TWO, TWO, TWO, TWO), (TWO_OR_STOP, TWO, TWO, TWO), (TWO, TWO_OR_STOP, TWO, TWO)],
            centipede=False,
            rounds=4,
            three_openings=(THREE, TWO, TWO, TWO),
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

    def option_count(self, type: str, level: int) -> int:
        return 3 if type == "opening" else 4

    def is_retired(self, type: str, level: int) -> bool:
        # A small tree has so few endings that checking their last moves strikes out most of the wrong ones.
        return type in ("outcome", "payoff") and level < 3

    def draw(self, rng: Rng, brief: Brief) -> Problem:
        if brief.type == "opening":
            return draw_opening(rng, brief)
        return draw_bargain(rng, brief) if brief.type == "bargaining" else draw_game(rng, brief)

    def solve(self, problem: Problem) -> History | int:
        """Replaces each decision, from the last to the first, by the payoffs of the mover's best action or offer."""
        if isinstance(problem, Bargain):
            return bargaining.splits(problem.talks)[0][problem.asked]
        if isinstance(problem, Opening):
            return backward_induction(problem.tree)[0]
        return problem.value(solved_ending(problem.tree))

    def check(self, problem: Problem) -> History | int:
        """Walks the tree with networkx, striking out endings that a mover can better. Tries all offers in talks."""
        if isinstance(problem, Bargain):
            return bargaining.outcome_by_search(problem.talks)[problem.asked]
        graph = TreeGraph(problem.tree)
        path = only(graph.surviving_endings())
        if isinstance(problem, Opening):
            return path[0]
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
        if isinstance(problem, Opening):
            return wrong_openings(problem.tree)
        tree, victim = problem.tree, problem.asked or 0
        first, second = zip(*tree.payoffs, strict=True)
        names = {
            tree.endings.index(path_by(fmean, tree)): "no_foresight",
            against_spite(tree, victim): "assumes_spite",
            first.index(max(first)): "counts_on_help",
            second.index(max(second)): "counts_on_help",
        }
        return [(names.get(ending, "inferior_move"), problem.value(ending)) for ending in problem.rivals]

    def suits_story(self, problem: Problem, brief: Brief) -> bool:
        """One refusal in talks does not destroy over half of what there is to divide."""
        return not isinstance(problem, Bargain) or all(
            2 * left >= total for total, left in pairwise(problem.talks.sums)
        )

    def rules_of_thumb(self, type: str, level: int) -> Sequence[RuleOfThumb[Any]]:
        if self.is_retired(type, level):
            return ()
        if type == "bargaining":
            # With two rounds, the last one is the whole solution for the side that proposes in it.
            return rules.FOR_TALKS if level == 1 else (*rules.FOR_TALKS, rules.last_round_only)
        return rules.FOR_OPENINGS if type == "opening" else rules.FOR_ENDINGS

    def view(self, problem: Problem, part: int) -> Mapping[str, Any]:
        return {"TreeText": TreeText, "parties": parties}

    def workings(self, problem: Problem) -> Mapping[str, Any]:
        if isinstance(problem, Bargain):
            return {"splits": bargaining.splits(problem.talks)}
        tree = problem.tree
        return {"steps": induction_steps(tree), "played": tree.endings[solved_ending(tree)]}
