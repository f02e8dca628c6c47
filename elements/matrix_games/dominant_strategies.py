from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import partial
from operator import gt
from typing import Any

from autosteer.element import AnswerElement, Brief, Level, Rng, RuleOfThumb, only

from . import _check as nashpy_route
from . import _dominant_rules as thumb
from ._draw import Stage, game_of, led_by, scrambled, staged, top
from ._model import COLUMN, ROW, Lines, best_responses, transposed
from ._text import Telling

GROUPS = ((), (ROW,), (COLUMN,), (ROW, COLUMN))
CLOSE_TYPES = {"close_action": "which_action", "close_player": "which_player"}  # and the question that each asks


@dataclass(frozen=True)
class Dominance:
    stage: Stage
    asks: str  # "which_action" or "which_player"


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


def close_call(rng: Rng, size: int, dominant: bool, may_tie: bool) -> Lines:
    """Payoffs in which one action leads clearly in all comparisons but one, which it narrowly wins or fails to win.

    Either way it has the highest payoff, the highest average and the best worst case.
    """
    margin = rng.between(1, 2) if dominant else 0 if may_tie and rng.coin() else -rng.between(1, 2)
    while True:
        leader = rng.integers(18, 45, size)
        rest = [[payoff - rng.between(1, 14) for payoff in leader] for _ in range(size - 1)]
        challenger, close = rest[0], rng.below(size)
        # The test is made on the narrow loss, so that what passes it doesn't depend on the result.
        challenger[close] = leader[close] + 2
        if all(measure(line) < measure(leader) for line in rest for measure in (max, sum, min)):
            challenger[close] = leader[close] - margin
            return scrambled(rng, [leader, *rest])


class DominantStrategies(AnswerElement[Dominance]):
    """Recognize an action that is strictly best whatever the opponent does, and tell it from one that nearly is."""

    id = "3.1.c"
    title = "Dominant Strategies"
    module = "3.1"
    prerequisites = ("best_response",)
    types = {
        "which_action": "Which action of either player, if any, is strictly dominant.",
        "which_player": "Which players have a strictly dominant action.",
        "close_action": "Which action is, when one close comparison decides it for each player.",
        "close_player": "Which players have one, when one close comparison decides it for each.",
    }
    levels = (
        Level("Two actions each, or three in the close types.", actions=2, close_actions=3, ties=False),
        Level("Three actions each, or four in the close types.", actions=3, close_actions=4, ties=False),
        Level("Four actions each, and ties that leave dominance only weak.", actions=4, close_actions=4, ties=True),
    )
    mistakes = {
        "best_on_average": "Takes the action that is best on average for a dominant one.",
        "dominance_missed": "Overlooks a dominant action.",
        "wrong_player": "Credits the dominant action to the other player.",
    }

    def option_count(self, type: str, level: int) -> int:
        return 3 if CLOSE_TYPES.get(type, type) == "which_action" else 4

    def is_retired(self, type: str, level: int) -> bool:
        # In these small games, the size of a front runner's lead or its worst case shows whether it is dominant.
        return type not in CLOSE_TYPES and level < 3

    def draw(self, rng: Rng, brief: Brief) -> Dominance:
        size, ties, holders = brief.sizes["actions"], brief.sizes["ties"], brief.evenly(GROUPS[: brief.options])
        if brief.type in CLOSE_TYPES:
            sides = [close_call(rng, brief.sizes["close_actions"], side in holders, ties) for side in (ROW, COLUMN)]
            return Dominance(staged(rng, brief, game_of(ROW, *sides)), CLOSE_TYPES[brief.type])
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

    def rules_of_thumb(self, type: str, level: int) -> Sequence[RuleOfThumb[Dominance]]:
        if self.is_retired(type, level):
            return ()  # no choice among seeds could hold them
        at_a_glance = thumb.highest_payoff, thumb.wider_lead, thumb.clear_lead, thumb.best_worst_case
        # Among three cases or fewer, keeping the deciding one from the ends would only make its place known.
        return at_a_glance if level == 1 else (*at_a_glance, thumb.first_case_only, thumb.last_case_only)

    def view(self, problem: Dominance, part: int) -> Mapping[str, Any]:
        return {"tell": partial(Telling, problem.stage)}

    def workings(self, problem: Dominance) -> Mapping[str, Any]:
        game = problem.stage.game
        findings = []
        for player in (ROW, COLUMN):
            replies = [best_responses(game, player, action) for action in range(game.shape[1 - player])]
            findings.append((player, replies, dominant_action(game.payoffs(player))))
        return {"findings": findings}
