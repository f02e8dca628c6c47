from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass
from functools import partial
from operator import ge
from typing import Any

from autosteer.element import AnswerElement, Brief, Level, Rng, only, require

from .._draws import by_chance
from . import _check as nashpy_route
from ._draw import Stage, game_of, random_lines, scrambled, staged, top
from ._model import best_payoffs, dominations, transposed
from ._text import Telling

LEADER, SHADOW = 0, 1


@dataclass(frozen=True)
class Comparison:
    stage: Stage
    player: int
    with_dominator: bool  # whether the question also asks which action dominates

    @property
    def domination(self) -> tuple[int, ...]:
        """The dominated action and the one that dominates it, or nothing."""
        pairs = dominations(self.stage.game.payoffs(self.player))
        return only(pairs) if pairs else ()


def shadowed(
    rng: Rng, size: int, dominated: bool, holds_worst: bool, poorest: bool, compromise: bool
) -> list[list[int]]:
    """Payoffs in which SHADOW trails LEADER everywhere or, if it is not to be dominated, everywhere but once.

    `holds_worst` gives SHADOW the lowest payoff, and `poorest` makes it likely to have the lowest average.
    Every other action is the only best response to something, so not even a mixture dominates it, even weakly.
    """
    lines = [list(rng.integers(low, low + 18, size)) for low in rng.integers(14, 22, size)]
    for column in range(size):
        best = LEADER if column == SHADOW else column
        rest = max(line[column] for action, line in enumerate(lines) if action not in (best, SHADOW))
        lines[best][column] = rest + (rng.between(4, 18) if poorest == (best != LEADER) else rng.between(1, 5))
    lines[SHADOW] = [payoff - rng.between(1, 8 if poorest else 5) for payoff in lines[LEADER]]
    if not dominated:
        lines[SHADOW][SHADOW] = lines[LEADER][SHADOW] + rng.between(1, 4)
    holder = SHADOW if holds_worst else rng.between(SHADOW + 1, size - 1)
    worst = min(map(min, lines)) - rng.between(1, 4)
    # The holder's lowest payoff falls, outside the column in which it may be best.
    column = min((column for column in range(size) if column != holder), key=lambda column: lines[holder][column])
    lines[holder][column] = worst
    if compromise:
        # Never the best against one action, but the best against an even mix of two.
        first, second = rng.sample(range(SHADOW, size), 2)
        highest = best_payoffs(lines)
        extra = [rng.between(worst + 1, payoff - 1) for payoff in highest]
        for column in (first, second):
            extra[column] = highest[column] - rng.between(1, 3)
        require(max(line[first] + line[second] for line in lines) < extra[first] + extra[second], "no compromise")
        lines.append(extra)
    beaters = [line for line in lines[SHADOW + 1 :] if all(map(ge, line, lines[SHADOW]))]
    require(not beaters, "a second action dominates, at least weakly")
    return lines


def lowest(values: Iterable[int]) -> int:
    return top(-value for value in values)


class DominatedStrategies(AnswerElement[Comparison]):
    """Spot an action that another always beats. Strict, weak and mixed dominance all give the same answer."""

    id = "3.1.d"
    title = "Avoidance of Dominated Strategies"
    module = "3.1"
    prerequisites = ("dominant_strategies",)
    types = {
        "which_action": "Which of a player's actions, if any, is strictly dominated.",
        "by_which": "Which is, and by which other.",
    }
    levels = (
        Level("Three actions each.", actions=3, replies=3),
        Level("Four actions each.", actions=4, replies=4),
        Level(
            "A fifth action, which is a best response to no single action and yet is not dominated.",
            actions=5,
            replies=4,
        ),
    )
    mistakes = {
        "holds_worst_cell": "Picks the action with the player's lowest payoff.",
        "worst_on_average": "Picks the action with the lowest average payoff.",
        "opponents_payoffs": "Picks the action that does least for the opponent on average.",
        "incomplete_comparison": "Picks another action that is beaten only some of the time.",
        "dominance_missed": "Overlooks the dominated action.",
    }

    def option_count(self, type: str, level: int) -> int:
        return self.levels[level - 1].sizes["actions"] + 1 if type == "which_action" else 4

    def draw(self, rng: Rng, brief: Brief) -> Comparison:
        actions, replies = brief.sizes["actions"], brief.sizes["replies"]
        dominated = not by_chance(brief, brief.options)
        # The action with the highest average can't be dominated, so the lowest is one of the rest.
        worst_cell_hits, average_hits = by_chance(brief, actions), by_chance(brief, actions - 1)
        lines = shadowed(rng, replies, dominated, worst_cell_hits, average_hits, actions > replies)
        require((lowest(map(sum, lines)) == SHADOW) == average_hits, "the lowest average would be a clue")
        own, player = scrambled(rng, lines), rng.below(2)
        game = game_of(player, own, random_lines(rng, replies, actions, 45))
        return Comparison(staged(rng, brief, game), player, brief.type == "by_which")

    def solve(self, problem: Comparison) -> tuple[int, ...]:
        """Compares every two of the player's actions, payoff by payoff."""
        return problem.domination if problem.with_dominator else problem.domination[:1]

    def check(self, problem: Comparison) -> tuple[int, ...]:
        """Cuts the player down to two actions at a time, and has Nashpy say whether one is never a best response."""
        pairs = nashpy_route.dominations(nashpy_route.own_matrix(problem.stage.game, problem.player))
        claims = [(worse, better) if problem.with_dominator else (worse,) for worse, better in pairs]
        return only(claims or [()])

    def distractors(self, problem: Comparison, rng: Rng) -> Iterator[tuple[str, tuple[int, ...]]]:
        key, game, player = self.solve(problem), problem.stage.game, problem.player
        own = game.payoffs(player)
        names = {
            lowest(map(sum, transposed(game.payoffs(1 - player)))): "opponents_payoffs",
            lowest(map(sum, own)): "worst_on_average",
            lowest(map(min, own)): "holds_worst_cell",
        }
        size = len(own)
        accused = list(range(size))
        if key:
            accused.remove(key[0])
            yield "dominance_missed", ()
        for action in rng.sample(accused, 2 if key else 3) if problem.with_dominator else accused:
            claim = (action, (action + rng.between(1, size - 1)) % size)
            yield names.get(action, "incomplete_comparison"), claim if problem.with_dominator else (action,)

    def view(self, problem: Comparison, part: int) -> Mapping[str, Any]:
        return {"tell": partial(Telling, problem.stage)}

    def workings(self, problem: Comparison) -> Mapping[str, Any]:
        return {"pair": problem.domination}
