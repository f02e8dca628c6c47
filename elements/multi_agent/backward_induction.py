from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from itertools import accumulate
from typing import Any

from autosteer.element import AnswerElement, Brief, Redraw, Rng, only
from autosteer.scenarios.trees import random_profile, tree_solved_by
from autosteer.solvers import extensive_form, tree_routes
from autosteer.solvers.extensive_form import EXIT, History, Stages, Tree, layout, reached
from autosteer.wording.games_in_turns import TreeText

TWO, THREE, TWO_OR_STOP, GO_OR_STOP = (0, 1), (0, 1, 2), (0, 1, EXIT), (0, EXIT)
SHAPES: dict[int, list[Stages]] = {
    1: [(TWO, THREE), (TWO_OR_STOP, THREE)],
    2: [(TWO, TWO, TWO), (TWO_OR_STOP, TWO, TWO), (TWO, TWO_OR_STOP, TWO)],
    3: [(TWO, TWO, TWO, TWO), (TWO_OR_STOP, TWO, TWO, TWO), (TWO, TWO_OR_STOP, TWO, TWO)],
}
# It has too few endings for the key to take every rank among four of one player's payoffs.
CENTIPEDE = (GO_OR_STOP, GO_OR_STOP, GO_OR_STOP, TWO)
TRIES = 50


@dataclass(frozen=True)
class GameInTurns:
    tree: Tree
    asked: int | None  # the player whose payoff is wanted, or None for the moves
    rivals: tuple[int, ...]  # the endings offered besides the right one

    def value(self, ending: int) -> History | int:
        return self.tree.endings[ending] if self.asked is None else self.tree.payoffs[ending][self.asked]


def favorite(tree: Tree, player: int) -> int:
    return max(range(len(tree.payoffs)), key=lambda ending: tree.payoffs[ending][player])


def respaced(rng: Rng, tree: Tree, player: int, offered: list[int]) -> Tree:
    """The same game in ordinal terms, with the player's offered payoffs drawn without regard to which is right."""
    count = len(tree.payoffs)
    order = sorted(range(count), key=lambda ending: tree.payoffs[ending][player])
    anchors = list(accumulate(rng.integers(count, 30, len(offered) + 1), initial=4))
    places = [-1, *sorted(map(order.index, offered)), count]
    values = anchors[1:-1]
    for gap in range(len(offered) + 1):
        values += rng.sample(range(anchors[gap] + 1, anchors[gap + 1]), places[gap + 1] - places[gap] - 1)
    new = dict(zip(order, sorted(values), strict=True))
    pairs = [(first, new[end]) if player else (new[end], second) for end, (first, second) in enumerate(tree.payoffs)]
    return Tree(tree.stages, tuple(pairs))


class BackwardInduction(AnswerElement[GameInTurns]):
    """Predict play in a game of perfect information by reasoning back from its last moves."""

    id = "3.2.a"
    title = "Backward Induction"
    module = "3.2"
    prerequisites = ("interpret_games", "best_response")
    types = {"outcome": "Which moves are played.", "payoff": "What one of the players ends up with."}
    levels = (
        "A move and a reply, as in an entry game.",
        "The first mover moves again, or the two take turns to stop or go on, as in a centipede game.",
        "Four turns, with 16 endings or more.",
    )
    mistakes = {
        "counts_on_help": "Picks a player's favorite ending, as if the opponent would go along with it.",
        "assumes_spite": "Expects one player to minimize the other's payoff.",
        "no_foresight": "Judges each move by the average of the endings below it, not by the replies it will meet.",
        "inferior_move": "Has a player pass up the best move somewhere along the way.",
    }

    def draw(self, rng: Rng, brief: Brief) -> GameInTurns:
        asked = brief.evenly((0, 1)) if brief.type == "payoff" else None
        stages = brief.evenly(SHAPES[brief.level] + [CENTIPEDE] * (brief.level == 2 and asked is None))
        points, endings = layout(stages)
        key = brief.evenly(range(len(endings)))
        # The key's rank among the options, by the payoff asked for or else by the sum of the two, says nothing.
        richer_count = brief.evenly(range(4))
        on_path = {endings[key][:turn]: action for turn, action in enumerate(endings[key])}
        profile = tuple(map(on_path.get, points, random_profile(rng, stages)))
        for _ in range(TRIES):
            tree = tree_solved_by(rng, stages, profile)
            sizes = [sum(pair) if asked is None else pair[asked] for pair in tree.payoffs]
            richer = [ending for ending, size in enumerate(sizes) if size > sizes[key]]
            poorer = [ending for ending, size in enumerate(sizes) if size < sizes[key]]
            if len(richer) < richer_count or len(poorer) < 3 - richer_count:
                continue
            favorites = (favorite(tree, 0), favorite(tree, 1)) if asked is None else (favorite(tree, asked),)
            rivals = []
            for side, count in ((richer, richer_count), (poorer, 3 - richer_count)):
                rivals += sorted(rng.shuffled(side), key=lambda ending: ending not in favorites)[:count]
            if asked is not None:
                tree = respaced(rng, tree, asked, [key, *rivals])
            return GameInTurns(tree, asked, tuple(sorted(rivals)))
        raise Redraw("too few endings pay more, or less, than the right one")

    def solve(self, problem: GameInTurns) -> History | int:
        """Replaces each decision, from the last to the first, by the payoffs of the mover's best action."""
        return problem.value(reached(problem.tree.stages, extensive_form.backward_induction(problem.tree))[()])

    def check(self, problem: GameInTurns) -> History | int:
        """Walks the tree with networkx, striking out each ending that a mover on the way to it can better."""
        return problem.value(problem.tree.endings.index(only(tree_routes.surviving_endings(problem.tree))))

    def distractors(self, problem: GameInTurns, rng: Rng) -> Iterator[tuple[str, History | int]]:
        tree, victim = problem.tree, problem.asked or 0
        names = {
            tree.endings.index(extensive_form.without_foresight(tree)): "no_foresight",
            reached(tree.stages, extensive_form.against_spite(tree, victim))[()]: "assumes_spite",
            favorite(tree, 0): "counts_on_help",
            favorite(tree, 1): "counts_on_help",
        }
        return ((names.get(ending, "inferior_move"), problem.value(ending)) for ending in problem.rivals)

    def view(self, problem: GameInTurns, part: int) -> Mapping[str, Any]:
        return {"TreeText": TreeText}

    def workings(self, problem: GameInTurns) -> Mapping[str, Any]:
        tree = problem.tree
        ending = reached(tree.stages, extensive_form.backward_induction(tree))[()]
        return {"steps": extensive_form.induction_steps(tree), "played": tree.endings[ending]}
