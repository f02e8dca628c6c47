from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from fractions import Fraction
from functools import cache, cached_property, partial
from operator import mul
from typing import Any

from autosteer.element import AnswerElement, Brief, Redraw, Rng, only, require

from .._draws import by_chance
from . import _check as nashpy_route
from ._draw import Lines, Stage, cutter, game_of, random_lines, staged, top
from ._text import Telling

LEAST_LEAD = 30  # of the best expected payoff over the next, in hundredths


@dataclass(frozen=True)
class Reply:
    stage: Stage
    player: int  # the one asked about
    play: int | tuple[int, ...]  # the opponent's action, or the percentage chance of each
    inferred: bool  # whether `play` is instead the opponent's belief about the player, to which it best responds

    @property
    def percents(self) -> tuple[int, ...]:
        return certain(self.play, self.stage.game.shape[0]) if isinstance(self.play, int) else self.play

    @cached_property
    def best(self) -> int:
        return clear_best(self.stage.game.payoffs(self.player), self.faced)

    @cached_property
    def faced(self) -> tuple[int, ...]:
        """The chance of each of the opponent's actions."""
        if not self.inferred:
            return self.percents
        lines = self.stage.game.payoffs(1 - self.player)
        return certain(clear_best(lines, self.percents), len(lines))


@cache
def certain(action: int, size: int) -> tuple[int, ...]:
    return tuple([100 * (other == action) for other in range(size)])


def hundredths(lines: Lines, percents: Sequence[int]) -> list[int]:
    # Written out for the sizes that are drawn, since drawing spends much of its time here.
    if len(percents) == 3:
        p, q, r = percents
        return [p * a + q * b + r * c for a, b, c in lines]
    if len(percents) == 4:
        p, q, r, s = percents
        return [p * a + q * b + r * c + s * d for a, b, c, d in lines]
    return [sum(map(mul, line, percents)) for line in lines]


def clear_best(lines: Lines, percents: Sequence[int]) -> int:
    values = hundredths(lines, percents)
    ordered = sorted(values)
    require(ordered[-1] - ordered[-2] >= LEAST_LEAD, "two actions are nearly as good")
    return values.index(ordered[-1])


@cache
def fitting_keys(size: int, by_highest: int, highest: bool, by_average: int, average: bool) -> list[int]:
    """The best responses with which two rules of thumb that pick these actions would hit or miss as given."""
    return [key for key in range(size) if (by_highest == key) == highest and (by_average == key) == average]


def misleading(rng: Rng, play: tuple[int, ...], highest: bool, average: bool, likeliest: bool) -> Lines:
    """Payoffs for which each of three rules of thumb finds the best response to `play`, or misses it, as given."""
    size, likely = len(play), top(play)
    pure, cut = 100 in play, cutter(size, size)
    for _ in range(40):
        payoffs = rng.integers(1, 30, size * size)
        lines = cut(payoffs)
        sums = list(map(sum, lines))
        keys = fitting_keys(size, payoffs.index(max(payoffs)) // size, highest, sums.index(max(sums)), average)
        if not keys:
            continue
        # Rotating the columns changes the best response, but not what those two rules pick.
        for turn in range(size):
            column = payoffs[(likely - turn) % size :: size]
            by_likeliest = column.index(max(column))
            # The third rule's pick often settles it, without the expected payoffs.
            if by_likeliest not in keys if pure or likeliest else keys == [by_likeliest]:
                continue
            key = by_likeliest if pure else top(hundredths(lines, play[turn:] + play[:turn]))
            if pure or (key in keys and (by_likeliest == key) == likeliest):
                return [line[-turn:] + line[:-turn] for line in lines]
    raise Redraw("the rules of thumb would not fall as drawn")


class BestResponse(AnswerElement[Reply]):
    """Choose the action that pays most against what the opponent does."""

    id = "3.1.b"
    title = "Best Response"
    module = "3.1"
    prerequisites = ("interpret_games",)
    types = {"pure": "The play to be answered is one action.", "mixed": "It is a mixed strategy."}
    levels = (
        "Three actions each.",
        "Four actions each.",
        "The opponent's action must first be worked out, as its own best response to a belief.",
    )
    mistakes = {
        "opponents_payoffs": "Maximizes the opponent's payoff.",
        "likeliest_action_only": "Responds to the opponent's likeliest action alone.",
        "highest_cell": "Picks the action with the highest payoff anywhere in the game.",
        "best_on_average": "Treats the opponent's actions as equally likely.",
        "safest_action": "Picks the action whose worst payoff is highest.",
        "inferior_action": "Picks another action that pays less.",
    }

    def option_count(self, type: str, level: int) -> int:
        return 3 if level == 1 else 4

    def draw(self, rng: Rng, brief: Brief) -> Reply:
        size, inferred, mixed = brief.options, brief.level == 3, brief.type == "mixed"
        hits = [by_chance(brief, size) for _ in range(6)]  # three for the player, then three for the opponent
        percents = tuple([10 * part for part in rng.split(10, size)]) if mixed else certain(rng.below(size), size)
        require(percents.count(max(percents)) == 1, "no action is the likeliest")
        other = misleading(rng, percents, *hits[3:]) if inferred else random_lines(rng, size, size)
        own = misleading(rng, certain(clear_best(other, percents), size) if inferred else percents, *hits[:3])
        player = rng.below(2)
        stage = staged(rng, brief, game_of(player, own, other))
        return Reply(stage, player, percents if mixed else top(percents), inferred)

    def solve(self, problem: Reply) -> int:
        """Weights each action's payoffs by the chances of the opponent's actions, and takes the highest."""
        return problem.best

    def check(self, problem: Reply) -> int:
        """Has Nashpy test each action for being a best response."""
        game, player = problem.stage.game, problem.player
        if problem.inferred:
            action = only(nashpy_route.best_responses_to_mix(game, 1 - player, problem.percents))
            return only(nashpy_route.best_responses(game, player, action))
        return only(nashpy_route.best_responses_to_mix(game, player, problem.percents))

    def distractors(self, problem: Reply, rng: Rng) -> list[tuple[str, int]]:
        game, play = problem.stage.game, problem.faced
        own, other = game.payoffs(problem.player), game.payoffs(1 - problem.player)
        likely = top(play)
        # Where several rules pick one action, the last names it.
        names = {
            top(list(map(min, own))): "safest_action",
            top(list(map(sum, own))): "best_on_average",
            top(list(map(max, own))): "highest_cell",
            top([line[likely] for line in own]): "likeliest_action_only",
            top(hundredths(list(zip(*other, strict=True)), play)): "opponents_payoffs",
        }
        return [(names.get(action, "inferior_action"), action) for action in range(len(own)) if action != problem.best]

    def view(self, problem: Reply, part: int) -> Mapping[str, Any]:
        return {"tell": partial(Telling, problem.stage)}

    def workings(self, problem: Reply) -> Mapping[str, Any]:
        first = [(1 - problem.player, problem.percents)] if problem.inferred else []
        steps = []
        for chooser, shares in [*first, (problem.player, problem.faced)]:
            lines = problem.stage.game.payoffs(chooser)
            values = hundredths(lines, shares)
            steps.append((chooser, shares, lines, [Fraction(value, 100) for value in values], top(values)))
        return {"steps": steps}
