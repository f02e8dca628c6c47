from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property, partial
from typing import Any

from autosteer.element import AnswerElement, Brief, Rng, only

from . import _check as nashpy_route
from ._draw import Lines, Stage, game_of, led_by, staged, top, transposed
from ._model import COLUMN, ROW, Actions, best_responses, dominant_action
from ._text import Telling

GROUPS = ((), (ROW,), (COLUMN,), (ROW, COLUMN))


@dataclass(frozen=True)
class Dominance:
    stage: Stage
    asks: str  # the question's type

    @cached_property
    def dominant_actions(self) -> list[tuple[int, int]]:
        """Each player who has one, with the action."""
        game = self.stage.game
        return [(player, action) for player in (ROW, COLUMN) if (action := dominant_action(game, player)) is not None]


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
        for line in lines[:leader] + lines[leader + 1 :]:
            if max(line) >= highest or sum(line) >= total:
                break
        else:
            return lines


def answer(problem: Dominance, found: Sequence[tuple[int, int]]) -> tuple[int, ...]:
    """The player and action that is dominant, if any, or else the players who have such an action."""
    return only(found or [()]) if problem.asks == "which_action" else tuple([player for player, _ in found])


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
    levels = ("Two actions each.", "Three actions each.", "Four actions each, and ties that leave dominance only weak.")
    mistakes = {
        "best_on_average": "Takes the action that is best on average for a dominant one.",
        "dominance_missed": "Overlooks a dominant action.",
        "wrong_player": "Credits the dominant action to the other player.",
    }

    def option_count(self, type: str, level: int) -> int:
        return 3 if type == "which_action" else 4

    def draw(self, rng: Rng, brief: Brief) -> Dominance:
        size, holders = brief.level + 1, brief.evenly(GROUPS[: brief.options])
        rows = front_runner(rng, size, rng.below(size), ROW in holders, size == 4)
        columns = front_runner(rng, size, rng.below(size), COLUMN in holders, size == 4)
        return Dominance(staged(rng, brief, game_of(ROW, rows, columns)), brief.type)

    def solve(self, problem: Dominance) -> tuple[int, ...]:
        """Compares the only possible candidate with each other action, payoff by payoff."""
        return answer(problem, problem.dominant_actions)

    def check(self, problem: Dominance) -> tuple[int, ...]:
        """Has Nashpy find all best responses. An action is strictly dominant if there is never any other."""
        game = problem.stage.game

        def dominant(player: int) -> Actions:
            replies = range(game.shape[1 - player])
            best = {action for reply in replies for action in nashpy_route.best_responses(game, player, reply)}
            return tuple(best) if len(best) == 1 else ()

        return answer(problem, [(player, action) for player in (ROW, COLUMN) for action in dominant(player)])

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
                yield "best_on_average", (player, top(list(map(sum, game.payoffs(player)))))

    def view(self, problem: Dominance, part: int) -> Mapping[str, Any]:
        return {"tell": partial(Telling, problem.stage)}

    def workings(self, problem: Dominance) -> Mapping[str, Any]:
        game = problem.stage.game
        findings = [
            (p, [best_responses(game, p, reply) for reply in range(game.shape[1 - p])], dominant_action(game, p))
            for p in (ROW, COLUMN)
        ]
        return {"findings": findings}
