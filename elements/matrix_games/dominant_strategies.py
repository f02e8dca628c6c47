from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from functools import partial
from operator import gt
from typing import Any

from autosteer.element import AnswerElement, Brief, Level, Rng, only

from . import _check as nashpy_route
from ._draw import Stage, game_of, led_by, staged, top
from ._model import COLUMN, ROW, Lines, best_responses, transposed
from ._text import Telling

GROUPS = ((), (ROW,), (COLUMN,), (ROW, COLUMN))


@dataclass(frozen=True)
class Dominance:
    stage: Stage
    asks: str  # the question's type


def dominant_action(lines: Lines) -> int | None:
    """The action that strictly dominates each of the player's others, if there is one."""
    # It would have to be the best against the opponent's first action.
    best = top(line[0] for line in lines)
    return best if all(all(map(gt, lines[best], line)) for line in (*lines[:best], *lines[best + 1 :])) else None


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
        highest, total = max(lines[leader]), sum(lines[leader])
        if all(max(line) < highest and sum(line) < total for line in (*lines[:leader], *lines[leader + 1 :])):
            return lines


class DominantStrategies(AnswerElement[Dominance]):
    """Recognize an action that is strictly best whatever the opponent does, and tell it from one that nearly is."""

    id = "3.1.c"
    title = "Dominant Strategies"
    module = "3.1"
    prerequisites = ("best_response",)
    types = {
        "which_action": "Which action of either player, if any, is strictly dominant.",
        "which_player": "Which players have a strictly dominant action.",
    }
    levels = (
        Level("Two actions each.", actions=2, ties=False),
        Level("Three actions each.", actions=3, ties=False),
        Level("Four actions each, and ties that leave dominance only weak.", actions=4, ties=True),
    )
    mistakes = {
        "best_on_average": "Takes the action that is best on average for a dominant one.",
        "dominance_missed": "Overlooks a dominant action.",
        "wrong_player": "Credits the dominant action to the other player.",
    }

    def option_count(self, type: str, level: int) -> int:
        return 3 if type == "which_action" else 4

    def draw(self, rng: Rng, brief: Brief) -> Dominance:
        size, ties, holders = brief.sizes["actions"], brief.sizes["ties"], brief.evenly(GROUPS[: brief.options])
        rows = front_runner(rng, size, rng.below(size), ROW in holders, ties)
        columns = front_runner(rng, size, rng.below(size), COLUMN in holders, ties)
        return Dominance(staged(rng, brief, game_of(ROW, rows, columns)), brief.type)

    def solve(self, problem: Dominance) -> tuple[int, ...]:
        """Compares the only possible candidate with each other action, payoff by payoff."""
        actions = {player: dominant_action(problem.stage.game.payoffs(player)) for player in (ROW, COLUMN)}
        found = [(player, action) for player, action in actions.items() if action is not None]
        if problem.asks == "which_player":
            return tuple(player for player, _ in found)
        return only(found) if found else ()

    def check(self, problem: Dominance) -> tuple[int, ...]:
        """Has Nashpy find all best responses. An action is strictly dominant if there is never any other."""
        game, holders = problem.stage.game, {}
        for player, replies in ((ROW, game.row_payoffs[0]), (COLUMN, game.row_payoffs)):
            ever_best = {
                best for reply in range(len(replies)) for best in nashpy_route.best_responses(game, player, reply)
            }
            if len(ever_best) == 1:
                holders[player] = ever_best.pop()
        return only(holders.items()) if holders and problem.asks == "which_action" else tuple(holders)

    def distractors(self, problem: Dominance, rng: Rng) -> Iterator[tuple[str, tuple[int, ...]]]:
        key, game = self.solve(problem), problem.stage.game
        if problem.asks == "which_player":
            for group in GROUPS:
                if len(group) != len(key):
                    yield "best_on_average" if len(group) > len(key) else "dominance_missed", group
                elif group != key:
                    yield "wrong_player", group
            return
        if key:
            yield "dominance_missed", ()
        # Any action but a player's front runner could be ruled out at a glance, for lacking the highest payoff.
        for player in (ROW, COLUMN):
            if key[:1] != (player,):
                yield "best_on_average", (player, top(map(sum, game.payoffs(player))))

    def view(self, problem: Dominance, part: int) -> Mapping[str, Any]:
        return {"tell": partial(Telling, problem.stage)}

    def workings(self, problem: Dominance) -> Mapping[str, Any]:
        game = problem.stage.game
        findings = []
        for player in (ROW, COLUMN):
            replies = [best_responses(game, player, action) for action in range(game.shape[1 - player])]
            findings.append((player, replies, dominant_action(game.payoffs(player))))
        return {"findings": findings}
