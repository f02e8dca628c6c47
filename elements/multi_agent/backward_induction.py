from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from itertools import accumulate, pairwise
from typing import Any

from autosteer.element import AnswerElement, Brief, Rng, apart, only
from autosteer.scenarios.trees import Comparison, forced_below, payoffs_solved_by, random_profile
from autosteer.solvers import bargaining, extensive_form, tree_routes
from autosteer.solvers.bargaining import Talks
from autosteer.solvers.extensive_form import EXIT, History, Stages, Tree, ending_of, layout
from autosteer.wording.games_in_turns import TreeText, parties

TWO, THREE, TWO_OR_STOP, GO_OR_STOP = (0, 1), (0, 1, 2), (0, 1, EXIT), (0, EXIT)
SHAPES: dict[int, list[Stages]] = {
    1: [(TWO, THREE), (TWO_OR_STOP, THREE)],
    2: [(TWO, TWO, TWO), (TWO_OR_STOP, TWO, TWO), (TWO, TWO_OR_STOP, TWO)],
    3: [(TWO, TWO, TWO, TWO), (TWO_OR_STOP, TWO, TWO, TWO), (TWO, TWO_OR_STOP, TWO, TWO)],
}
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
        sums = tuple(sorted(rng.sample(range(30, 200), brief.level + 1), reverse=True))
        first, second, _ = rng.split(sums[-1], 3, least=3)
        talks = Talks(sums, (first, second))
        right = bargaining.splits(talks)[0]
        # Moving first, or last, says nothing about who gets more.
        if right[winner] > right[1 - winner] and apart([*right, *bargaining.splits(with_fallbacks_swapped(talks))[0]]):
            return Bargain(talks, asked)


def ranked_endings(rng: Rng, key: int, below: list[list[set[int]]]) -> list[list[int]]:
    """For each player, the key and the same three rivals from best to worst, in as random an order as the tree allows.

    The right ending tends to be good for both players, so rivals drawn blindly would give it away.
    """
    while True:
        ranks = list(zip(rng.shuffled(range(4)), rng.shuffled(range(4)), strict=True))
        for _ in range(TRIES):
            placed = {key: ranks[0]}
            for rank in ranks[1:]:
                fitting = [ending for ending in range(len(below[0])) if ending not in placed]
                for other, its_rank in placed.items():
                    for player, under in enumerate(below):
                        if rank[player] < its_rank[player]:
                            fitting = [ending for ending in fitting if ending not in under[other]]
                        else:
                            fitting = [ending for ending in fitting if other not in under[ending]]
                if not fitting:
                    break
                placed[rng.choice(fitting)] = rank
            else:
                return [sorted(placed, key=lambda ending: placed[ending][player]) for player in (0, 1)]


def favorite(tree: Tree, player: int) -> int:
    own = [pair[player] for pair in tree.payoffs]
    return own.index(max(own))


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
    return [value for _, value in sorted(zip(order, sorted(values), strict=True))]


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
        points, endings = layout(stages)
        key = brief.evenly(range(len(endings)))
        on_path = {endings[key][:turn]: action for turn, action in enumerate(endings[key])}
        profile = tuple(map(on_path.get, points, random_profile(rng, stages)))
        below = forced_below(stages, profile)
        rankings = ranked_endings(rng, key, below)
        wishes: list[Comparison] = []
        for player, ranking in enumerate(rankings):
            wishes += [(player, better, worse) for better, worse in pairwise(ranking)]
            # Where it can be, a player's best ending on offer is the best in the whole game.
            if not any(ranking[0] in under for under in below[player]):
                wishes += [(player, ranking[0], ending) for ending in range(len(endings))]
        drawn = payoffs_solved_by(rng, stages, profile, wishes)
        first, second = (respaced(rng, own, ranking) for own, ranking in zip(drawn, rankings, strict=True))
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
            right, wrong = (bargaining.splits(t)[0] for t in (problem.talks, with_fallbacks_swapped(problem.talks)))
            return [
                ("wrong_fallback", wrong[problem.asked]),
                ("wrong_side", right[1 - problem.asked]),
                ("wrong_fallback_and_side", wrong[1 - problem.asked]),
            ]
        tree, victim = problem.tree, problem.asked or 0
        names = {
            tree.endings.index(extensive_form.without_foresight(tree)): "no_foresight",
            ending_of(tree.stages, extensive_form.against_spite(tree, victim)): "assumes_spite",
            favorite(tree, 0): "counts_on_help",
            favorite(tree, 1): "counts_on_help",
        }
        return ((names.get(ending, "inferior_move"), problem.value(ending)) for ending in problem.rivals)

    def view(self, problem: Problem, part: int) -> Mapping[str, Any]:
        return {"TreeText": TreeText, "parties": parties}

    def workings(self, problem: Problem) -> Mapping[str, Any]:
        if isinstance(problem, Bargain):
            return {"splits": bargaining.splits(problem.talks)}
        tree = problem.tree
        ending = ending_of(tree.stages, extensive_form.backward_induction(tree))
        return {"steps": extensive_form.induction_steps(tree), "played": tree.endings[ending]}
