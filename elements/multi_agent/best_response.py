from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from fractions import Fraction
from functools import partial
from operator import mul
from typing import Any

from autosteer.element import AnswerElement, Brief, Redraw, Rng, only, require
from autosteer.scenarios.matrix_games import Lines, Stage, game_of, random_lines, staged, top
from autosteer.scenarios.rules_of_thumb import by_chance
from autosteer.solvers import nashpy_route
from autosteer.wording.matrix_games import Telling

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


def certain(action: int, size: int) -> tuple[int, ...]:
    return tuple([100 * (other == action) for other in range(size)])


def hundredths(lines: Lines, percents: Sequence[int]) -> list[int]:
    return [sum(map(mul, line, percents)) for line in lines]


def clear_best(lines: Lines, percents: Sequence[int]) -> int:
    values = hundredths(lines, percents)
    *_, second, first = sorted(values)
    require(first - second >= LEAST_LEAD, "two actions are nearly as good")
    return values.index(first)


def misleading(rng: Rng, play: Sequence[int], highest: bool, average: bool, likeliest: bool) -> Lines:
    """Payoffs for which each of three rules of thumb finds the best response to `play`, or misses it, as given."""
    size, likely = len(play), top(play)
    pure = 100 in play
    turns = [(*play[turn:], *play[:turn]) for turn in range(size)]
    for _ in range(40):
        payoffs = rng.integers(1, 30, size * size)
        lines = [payoffs[start : start + size] for start in range(0, size * size, size)]
        by_highest, by_average = top(payoffs) // size, top(list(map(sum, lines)))
        if (highest or average) and (by_highest == by_average) != (highest and average):
            continue
        # Rotating the columns changes the best response, but not what those two rules pick.
        for turn, turned in enumerate(turns):
            by_likeliest = top(payoffs[(likely - turn) % size :: size])
            key = by_likeliest if pure else top(hundredths(lines, turned))
            if (
                (by_highest == key) == highest
                and (by_average == key) == average
                and (pure or (by_likeliest == key) == likeliest)
            ):
                return [line[-turn:] + line[:-turn] for line in lines]
    raise Redraw("the rules of thumb would not fall as drawn")


def faced(problem: Reply) -> tuple[int, ...]:
    """The chance of each of the opponent's actions."""
    if not problem.inferred:
        return problem.percents
    lines = problem.stage.game.payoffs(1 - problem.player)
    return certain(clear_best(lines, problem.percents), len(lines))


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
        hits, belief_hits = ([by_chance(brief, size) for _ in range(3)] for _ in range(2))
        percents = tuple([10 * part for part in rng.split(10, size)]) if mixed else certain(rng.below(size), size)
        require(percents.count(max(percents)) == 1, "no action is the likeliest")
        other = misleading(rng, percents, *belief_hits) if inferred else random_lines(rng, size, size)
        own = misleading(rng, certain(clear_best(other, percents), size) if inferred else percents, *hits)
        player = rng.below(2)
        stage = staged(rng, brief, game_of(player, own, other))
        return Reply(stage, player, percents if mixed else top(percents), inferred)

    def solve(self, problem: Reply) -> int:
        """Weights each action's payoffs by the chances of the opponent's actions, and takes the highest."""
        return clear_best(problem.stage.game.payoffs(problem.player), faced(problem))

    def check(self, problem: Reply) -> int:
        """Has Nashpy test each action for being a best response."""
        game, player = problem.stage.game, problem.player
        if problem.inferred:
            action = only(nashpy_route.best_responses_to_mix(game, 1 - player, problem.percents))
            return only(nashpy_route.best_responses(game, player, action))
        return only(nashpy_route.best_responses_to_mix(game, player, problem.percents))

    def distractors(self, problem: Reply, rng: Rng) -> Iterator[tuple[str, int]]:
        game, play = problem.stage.game, faced(problem)
        own, other = game.payoffs(problem.player), game.payoffs(1 - problem.player)
        # Where several rules pick one action, the last names it.
        names = {
            top(list(map(min, own))): "safest_action",
            top(list(map(sum, own))): "best_on_average",
            top(list(map(max, own))): "highest_cell",
            top([line[top(play)] for line in own]): "likeliest_action_only",
            top(hundredths(list(zip(*other, strict=True)), play)): "opponents_payoffs",
        }
        key = clear_best(own, play)
        return ((names.get(action, "inferior_action"), action) for action in range(len(own)) if action != key)

    def view(self, problem: Reply, part: int) -> Mapping[str, Any]:
        return {"tell": partial(Telling, problem.stage)}

    def workings(self, problem: Reply) -> Mapping[str, Any]:
        first = [(1 - problem.player, problem.percents)] if problem.inferred else []
        steps = []
        for chooser, shares in [*first, (problem.player, faced(problem))]:
            lines = problem.stage.game.payoffs(chooser)
            values = hundredths(lines, shares)
            steps.append((chooser, shares, lines, [Fraction(value, 100) for value in values], top(values)))
        return {"steps": steps}
