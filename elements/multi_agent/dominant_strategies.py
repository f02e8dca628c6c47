from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass
from functools import partial
from typing import Any

from autosteer.element import AnswerElement, Brief, Rng, require
from autosteer.scenarios.matrix_games import Lines, Stage, by_chance, game_of, led_by, richest, staged, top, transposed
from autosteer.solvers import nashpy_route
from autosteer.solvers.normal_form import COLUMN, ROW, Actions, best_responses, dominant_action
from autosteer.wording.matrix_games import Telling

GROUPS = ((), (ROW,), (COLUMN,), (ROW, COLUMN))


@dataclass(frozen=True)
class Dominance:
    stage: Stage
    player: int | None  # the one asked about, unless the question is about both


def front_runner(rng: Rng, size: int, leader: int, dominant: bool, may_tie: bool) -> Lines:
    """Payoffs in which one action is best against everything or, if it is not to be dominant, all but one thing.

    A dominant action is bound to have the highest payoff and the highest average, so the near miss has both too.
    """
    while True:
        columns = [led_by(rng, leader, size) for _ in range(size)]
        if dominant:
            return transposed(columns)
        column = rng.choice(sorted(columns, key=max)[:-1])
        rival = (leader + rng.between(1, size - 1)) % size
        if may_tie and rng.coin():
            column[rival] = column[leader]
        else:
            column[rival], column[leader] = column[leader], column[rival]
        lines = transposed(columns)
        others = lines[:leader] + lines[leader + 1 :]
        if all(max(lines[leader]) > max(line) and sum(lines[leader]) > sum(line) for line in others):
            return lines


def answer(problem: Dominance, dominant: Callable[[int], Actions]) -> tuple[int, ...]:
    """The dominant actions of the player asked about, or else the players who have one."""
    if problem.player is not None:
        return dominant(problem.player)
    return tuple([player for player in (ROW, COLUMN) if dominant(player)])


class DominantStrategies(AnswerElement[Dominance]):
    """Recognize an action that is strictly best whatever the opponent does, and tell it from one that nearly is."""

    id = "3.1.c"
    title = "Dominant Strategies"
    module = "3.1"
    prerequisites = ("best_response",)
    types = {
        "which_action": "Which of a player's actions, if any, is strictly dominant.",
        "which_player": "Which players have a strictly dominant action.",
    }
    levels = ("Two actions each.", "Three actions each.", "Four actions each, and ties that leave dominance only weak.")
    mistakes = {
        "best_on_average": "Takes the action that is best on average for a dominant one.",
        "opponents_payoffs": "Picks the action that does most for the opponent on average.",
        "beaten_action": "Picks another action that is sometimes beaten.",
        "dominance_missed": "Overlooks a dominant action.",
        "wrong_player": "Credits the dominant action to the other player.",
    }

    def option_count(self, type: str, level: int) -> int:
        return level + 2 if type == "which_action" else 4

    def draw(self, rng: Rng, brief: Brief) -> Dominance:
        size, player = brief.level + 1, rng.below(2)
        if brief.type == "which_player":
            holders = brief.evenly(GROUPS)
            rows, columns = (front_runner(rng, size, rng.below(size), p in holders, size == 4) for p in (ROW, COLUMN))
            return Dominance(staged(rng, brief, game_of(ROW, rows, columns)), None)
        leader = rng.below(size)
        own = front_runner(rng, size, leader, not by_chance(brief, size + 1), size == 4)
        game = game_of(player, own, front_runner(rng, size, rng.below(size), rng.coin(), size == 4))
        require((richest(game)[player] == leader) == by_chance(brief, size), "the richest cell would be a clue")
        return Dominance(staged(rng, brief, game), player)

    def solve(self, problem: Dominance) -> tuple[int, ...]:
        """Compares the only possible candidate with each other action, payoff by payoff."""

        def dominant(player: int) -> Actions:
            action = dominant_action(problem.stage.game, player)
            return () if action is None else (action,)

        return answer(problem, dominant)

    def check(self, problem: Dominance) -> tuple[int, ...]:
        """Has Nashpy find all best responses. An action is strictly dominant if there is never any other."""
        game = problem.stage.game

        def dominant(player: int) -> Actions:
            replies = range(game.shape[1 - player])
            best = {action for reply in replies for action in nashpy_route.best_responses(game, player, reply)}
            return tuple(best) if len(best) == 1 else ()

        return answer(problem, dominant)

    def distractors(self, problem: Dominance, rng: Rng) -> Iterator[tuple[str, tuple[int, ...]]]:
        key, game, player = self.solve(problem), problem.stage.game, problem.player
        if player is None:
            for group in GROUPS:
                if len(group) != len(key):
                    yield "best_on_average" if len(group) > len(key) else "dominance_missed", group
                elif group != key:
                    yield "wrong_player", group
            return
        if key:
            yield "dominance_missed", ()
        names = {
            top(list(map(sum, transposed(game.payoffs(1 - player))))): "opponents_payoffs",
            top(list(map(sum, game.payoffs(player)))): "best_on_average",
        }
        for action in range(game.shape[player]):
            if action not in key:
                yield names.get(action, "beaten_action"), (action,)

    def view(self, problem: Dominance, part: int) -> Mapping[str, Any]:
        return {"tell": partial(Telling, problem.stage)}

    def workings(self, problem: Dominance) -> Mapping[str, Any]:
        game = problem.stage.game
        players = (ROW, COLUMN) if problem.player is None else (problem.player,)
        findings = [
            (p, [best_responses(game, p, reply) for reply in range(game.shape[1 - p])], dominant_action(game, p))
            for p in players
        ]
        return {"findings": findings}
