from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from fractions import Fraction
from functools import partial
from operator import mul
from typing import Any

from autosteer.element import AnswerElement, Brief, Level, Redraw, Rng, RuleOfThumb, only, require

from .._draws import by_chance
from . import _best_response_rules as thumb
from . import _check as nashpy_route
from ._draw import Stage, cut, game_of, led_by, random_lines, staged, top
from ._model import Lines, transposed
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

    @property
    def faced(self) -> tuple[int, ...]:
        """The chance of each of the opponent's actions."""
        if not self.inferred:
            return self.percents
        lines = self.stage.game.payoffs(1 - self.player)
        return certain(clear_best(lines, self.percents), len(lines))


def certain(action: int, size: int) -> tuple[int, ...]:
    return tuple(100 if other == action else 0 for other in range(size))


def expected_payoffs(lines: Lines, percents: Sequence[int]) -> list[int]:
    """Of each action, in hundredths."""
    return [sum(map(mul, line, percents)) for line in lines]


def clear_best(lines: Lines, percents: Sequence[int]) -> int:
    values = expected_payoffs(lines, percents)
    *_, second, best = sorted(values)
    require(best - second >= LEAST_LEAD, "two actions are nearly as good")
    return values.index(best)


def misleading(rng: Rng, play: tuple[int, ...], highest: bool, average: bool, likeliest: bool) -> Lines:
    """Payoffs for which each of three rules of thumb finds the best response to `play`, or misses it, as given."""
    size, likely = len(play), top(play)
    for _ in range(40):
        lines = cut(rng.integers(1, 30, size * size), size)
        by_highest, by_average = top(map(max, lines)), top(map(sum, lines))
        keys = [key for key in range(size) if (by_highest == key) == highest and (by_average == key) == average]
        if not keys:
            continue
        # Rotating the columns changes the best response, but not what those two rules pick.
        for turn in range(size):
            key = top(expected_payoffs(lines, play[turn:] + play[:turn]))
            # Against a single action, the third rule is always right.
            if key in keys and (100 in play or (top(line[likely - turn] for line in lines) == key) == likeliest):
                return [line[-turn:] + line[:-turn] for line in lines]
    raise Redraw("the rules of thumb would not fall as drawn")


def closely_matched(rng: Rng, percents: Sequence[int]) -> Lines:
    """Payoffs whose expected values lie within about 2 of each other, so that no part of a line shows the best."""
    level, lines = rng.between(18, 28), []
    for line in cut(rng.integers(1, 26, len(percents) ** 2), len(percents)):
        shift = level + rng.below(2) - sum(map(mul, line, percents)) // 100
        lines.append([payoff + shift for payoff in line])
    require(min(map(min, lines)) > 0, "a payoff is not positive")
    return lines


class BestResponse(AnswerElement[Reply]):
    """Choose the action that pays most against what the opponent does."""

    id = "3.1.b"
    title = "Best Response"
    module = "3.1"
    prerequisites = ("interpret_games",)
    types = {
        "pure": "The play to be answered is one action.",
        "mixed": "It is a mixed strategy.",
        "close_mixed": "It is a mixed strategy, against which all the actions do nearly as well.",
    }
    levels = (
        Level("Three actions each.", actions=3, inferred=False),
        Level("Four actions each.", actions=4, inferred=False),
        Level(
            "The opponent's action must first be worked out, as its own best response to a belief.",
            actions=4,
            inferred=True,
        ),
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
        return int(self.levels[level - 1].sizes["actions"])

    def is_retired(self, type: str, level: int) -> bool:
        # The action that is worst on average, or against the likeliest action, is hardly ever the key there.
        return type == "mixed" and level < 3

    def draw(self, rng: Rng, brief: Brief) -> Reply:
        size, inferred, mixed = brief.sizes["actions"], brief.sizes["inferred"], brief.type != "pure"
        percents = tuple(10 * part for part in rng.split(10, size)) if mixed else certain(rng.below(size), size)
        require(percents.count(max(percents)) == 1, "no action is the likeliest")
        if brief.type != "close_mixed":
            hits = [by_chance(brief, size) for _ in range(6)]  # three for the player, then three for the opponent
            other = misleading(rng, percents, *hits[3:]) if inferred else random_lines(rng, size, size)
            own = misleading(rng, certain(clear_best(other, percents), size) if inferred else percents, *hits[:3])
        elif inferred:
            other = closely_matched(rng, percents)
            own = transposed([led_by(rng, best, size) for best in rng.shuffled(range(size))])
        else:
            own, other = closely_matched(rng, percents), random_lines(rng, size, size, 40)
        player = rng.below(2)
        stage = staged(rng, brief, game_of(player, own, other))
        return Reply(stage, player, percents if mixed else top(percents), inferred)

    def solve(self, problem: Reply) -> int:
        """Weights each action's payoffs by the chances of the opponent's actions, and takes the highest."""
        return clear_best(problem.stage.game.payoffs(problem.player), problem.faced)

    def check(self, problem: Reply) -> int:
        """Has Nashpy test each action for being a best response."""
        game, player = problem.stage.game, problem.player

        def reply(chooser: int, play: int | tuple[int, ...]) -> int:
            if isinstance(play, int):
                return only(nashpy_route.best_responses(game, chooser, play))
            return only(nashpy_route.best_responses_to_mix(game, chooser, play))

        return reply(player, reply(1 - player, problem.play) if problem.inferred else problem.play)

    def distractors(self, problem: Reply, rng: Rng) -> list[tuple[str, int]]:
        game, play = problem.stage.game, problem.faced
        own, other = game.payoffs(problem.player), game.payoffs(1 - problem.player)
        key, likely = self.solve(problem), top(play)
        # Where several rules pick one action, the last names it.
        names = {
            top(map(min, own)): "safest_action",
            top(map(sum, own)): "best_on_average",
            top(map(max, own)): "highest_cell",
            top(line[likely] for line in own): "likeliest_action_only",
            top(expected_payoffs(transposed(other), play)): "opponents_payoffs",
        }
        return [(names.get(action, "inferior_action"), action) for action in range(len(own)) if action != key]

    def rules_of_thumb(self, type: str, level: int) -> Sequence[RuleOfThumb[Reply]]:
        if self.is_retired(type, level):
            return ()  # no choice among seeds could hold them
        rules: list[RuleOfThumb[Reply]] = [
            thumb.highest_cell,
            thumb.best_on_average,
            thumb.worst_on_average,
            thumb.safest_action,
            thumb.best_for_both,
            thumb.most_often_best,
        ]
        if type != "pure":  # against one action, the first of these is the whole solution
            rules += [thumb.likeliest_action_only, thumb.worst_against_likeliest]
        if self.levels[level - 1].sizes["inferred"]:
            rules += [thumb.opponent_aims_high, thumb.opponent_averages]
        elif type != "pure":
            rules.append(thumb.two_likeliest_only)
        return rules

    def view(self, problem: Reply, part: int) -> Mapping[str, Any]:
        return {"tell": partial(Telling, problem.stage)}

    def workings(self, problem: Reply) -> Mapping[str, Any]:
        first = [(1 - problem.player, problem.percents)] if problem.inferred else []
        steps = []
        for chooser, shares in [*first, (problem.player, problem.faced)]:
            lines = problem.stage.game.payoffs(chooser)
            values = expected_payoffs(lines, shares)
            steps.append((chooser, shares, lines, [Fraction(value, 100) for value in values], top(values)))
        return {"steps": steps}
