from bisect import bisect_left
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from fractions import Fraction
from functools import cached_property, partial
from itertools import accumulate, chain, combinations
from typing import Any

from autosteer.element import AnswerElement, Brief, Level, Rng, RuleOfThumb, only, require

from ..matrix_games._check import own_matrix
from ..matrix_games._draw import Stage, game_of, staged
from ..matrix_games._model import COLUMN, ROW, Game, best_payoffs, transposed
from ..matrix_games._text import Telling
from . import _enforceability_rules as thumb
from . import _minmax_check as second_route
from ._minmax import beside_stairs, harshest_mix, lifted, mixed_core, pure_core, pure_maxmin, pure_minmax

REACH = 5  # how many of the game's payoffs, in order of size, a distractor may lie from the key
TRIES = 4
RUNS = tuple(combinations(range(REACH + 1), 4))

Answer = int | Fraction | tuple[int, ...]  # a value, a pair, or () for none of the pairs


@dataclass(frozen=True)
class Punishment:
    stage: Stage
    randomized: bool  # whether the punisher may randomize
    player: int | None  # whose minmax value is asked for, unless the question lists pairs
    points: tuple[tuple[int, int], ...]

    def minmax(self, player: int) -> int | Fraction:
        lines = self.stage.game.payoffs(player)
        return harshest_mix(lines)[0] if self.randomized else pure_minmax(lines)

    @cached_property  # `distractors` needs it too, and it may take two linear programs
    def solution(self) -> Answer:
        if self.player is not None:
            return self.minmax(self.player)
        first, second = self.minmax(ROW), self.minmax(COLUMN)
        return only([(x, y) for x, y in self.points if x >= first and y >= second] or [()])


def false_floors(game: Game, player: int) -> dict[int, str]:
    """Each payoff in the game, with the mistake that takes it for the player's minmax value."""
    own = game.payoffs(player)
    names = dict.fromkeys(chain(*game.payoffs(1 - player)), "opponents_payoff")
    names |= dict.fromkeys(chain(*own), "no_best_response")
    names |= dict.fromkeys(best_payoffs(own), "milder_punishment")
    names[min(chain(*own))] = "worst_cell"
    names[pure_minmax(own)] = "no_randomizing"
    names[pure_maxmin(own)] = "pure_maxmin"
    return names


class Enforceability(AnswerElement[Punishment]):
    """Find how far each player of a repeated game can be held down, and which payoffs such threats can enforce."""

    id = "3.4.b"
    title = "Enforceability in Infinitely Repeated Games"
    module = "3.4"
    prerequisites = ("best_response", "feasibility")
    types = {
        "minmax": "A player's minmax value.",
        "enforceable_pair": "Which pair, if any, gives both at least theirs.",
        "close_pair": "The same, with pairs too close together for a rough estimate to tell apart.",
    }
    levels = (
        Level("Three actions each, and no randomizing.", actions=3, randomized=False),
        Level("Four actions each.", actions=4, randomized=False),
        Level("Three each, and punishers may randomize.", actions=3, randomized=True),
    )
    mistakes = {
        "pure_maxmin": "Takes as the floor the most that one action guarantees.",
        "worst_cell": "Takes the player's worst payoff as the floor.",
        "no_randomizing": "Overlooks that the punisher may randomize.",
        "milder_punishment": "Has the punisher pick an action that hurts less.",
        "no_best_response": "Takes a payoff that the punished player would not settle for.",
        "opponents_payoff": "Reads one of the punisher's payoffs.",
        "floor_too_high": "Overstates a minmax value, and so rejects every pair.",
        "one_player_checked": "Accepts a pair that meets only one player's minmax value.",
    }

    def is_retired(self, type: str, level: int) -> bool:
        # Its pairs are so far apart that a player's median or average payoff is a good enough floor.
        return type == "enforceable_pair"

    def draw(self, rng: Rng, brief: Brief) -> Punishment:
        if brief.type == "close_pair":
            return self._draw_close(rng, brief)
        randomized = brief.sizes["randomized"]
        cores = [mixed_core(rng) if randomized else pure_core(rng, brief.sizes["actions"]) for _ in (ROW, COLUMN)]
        player: int | None = None
        points: Sequence[tuple[int, int]] = ()
        if brief.type == "minmax":
            player, level = rng.below(2), rng.between(32, 70)
            floors = [level + rng.between(0, 14) * (side != player) for side in (ROW, COLUMN)]
            if randomized:
                # Otherwise the key would stand out as the one option that isn't in the table.
                floors[1 - player] = floors[player] - rng.choice(rng.choice(cores[1 - player][0]))
        else:
            # The pairs are drawn first, as a staircase. The floors go just under one of them, or between two.
            xs, ys = (list(accumulate(rng.integers(2, 5, 3), initial=rng.between(32, 55))) for _ in (ROW, COLUMN))
            step = rng.between(1, 2)
            x, y = brief.evenly([(0, 2), (1, 1), (2, 0), (step, 3 - step)])
            floors = [rng.between(xs[x] + 1, xs[x + 1] - 1), rng.between(ys[y] + 1, ys[y + 1] - 1)]
            points = rng.shuffled(list(zip(xs[1:], ys[:0:-1], strict=True)))
        (rows, row_value), (columns, column_value) = cores
        rows, columns = lifted(rows, floors[ROW] - row_value), lifted(columns, floors[COLUMN] - column_value)
        require(min(chain(*rows, *columns)) > 0, "a payoff is not positive")
        if player is not None:
            payoffs = sorted(set(chain(*rows, *columns)))
            lower = bisect_left(payoffs, floors[player])
            require(REACH <= lower < len(payoffs) - REACH, "the key is among the most extreme payoffs")
            maxmin = pure_maxmin(columns if player else rows)
            require(maxmin >= payoffs[lower - REACH], "the classic mistake is out of reach")
        game = game_of(ROW, rows, columns)
        return Punishment(staged(rng, brief, game), randomized, player, tuple(points))

    def _draw_close(self, rng: Rng, brief: Brief) -> Punishment:
        """The pairs form a staircase with short, uneven steps. The floors go under one of them, or between two."""
        randomized, step = brief.sizes["randomized"], rng.between(1, 2)
        places = brief.evenly([(0, 2), (1, 1), (2, 0), (step, 3 - step)])
        sides, stairs = [], []
        for place in places:
            lines, heights = beside_stairs(rng, brief.sizes["actions"], randomized, place)
            lift = rng.between(8, 30) - min(chain(*lines))
            sides.append(lifted(lines, lift))
            stairs.append([height + lift for height in heights])
        points = rng.shuffled(list(zip(stairs[ROW], stairs[COLUMN][::-1], strict=True)))
        return Punishment(staged(rng, brief, game_of(ROW, *sides)), randomized, None, points)

    def solve(self, problem: Punishment) -> Answer:
        """Takes the least of the best payoffs against each action or, with randomizing, solves a linear program."""
        return problem.solution

    def check(self, problem: Punishment) -> Answer:
        """Has Nashpy find the best responses or, with randomizing, the minimax strategies of the zero-sum game."""
        minmax = second_route.mixed_minmax if problem.randomized else second_route.pure_minmax
        if problem.player is not None:
            return minmax(own_matrix(problem.stage.game, problem.player))
        unrefused = set(problem.points)
        for player in (ROW, COLUMN):
            floor = minmax(own_matrix(problem.stage.game, player))
            unrefused -= {point for point in problem.points if point[player] < floor}
        return only(unrefused) if unrefused else ()

    def distractors(self, problem: Punishment, rng: Rng) -> Iterator[tuple[str, Answer]]:
        key, game, player = self.solve(problem), problem.stage.game, problem.player
        if isinstance(key, tuple):
            if key:
                yield "floor_too_high", ()
            first, second = pure_maxmin(game.payoffs(ROW)), pure_maxmin(game.payoffs(COLUMN))
            for x, y in problem.points:
                if (x, y) != key:
                    yield "pure_maxmin" if x >= first and y >= second else "one_player_checked", (x, y)
            return
        assert player is not None
        names = false_floors(game, player)
        values = sorted(names)
        middle = values.index(int(key))
        # Four places are drawn in a run of neighboring payoffs, and any of them may be the key's. A few tries, with the
        # key's rank held fixed, favor a draw that takes in the classic mistake.
        rank, classic = rng.below(4), values.index(pure_maxmin(game.payoffs(player)))
        for _ in range(TRIES):
            run = rng.choice(RUNS)
            start = middle - run[rank]
            if classic - start in run:
                break
        for place in run[:rank] + run[rank + 1 :]:
            yield names[values[start + place]], values[start + place]

    def rules_of_thumb(self, type: str, level: int) -> Sequence[RuleOfThumb[Punishment]]:
        if self.is_retired(type, level):
            return ()  # no choice among seeds could hold them
        rules: list[RuleOfThumb[Punishment]] = [
            thumb.median_payoff,
            thumb.average_payoff,
            thumb.safest_action,
            thumb.wrong_way_round,
            thumb.harshest_on_average,
            thumb.aiming_at_worst_cell,
        ]
        if self.levels[level - 1].sizes["randomized"]:  # otherwise the first of these is the whole solution
            rules += [thumb.no_randomizing, thumb.halfway]
        if type == "minmax":
            return [*rules, thumb.own_payoffs_only]
        return [*rules, thumb.just_above_payoffs, thumb.counting_from_the_top]

    def view(self, problem: Punishment, part: int) -> Mapping[str, Any]:
        return {"tell": partial(Telling, problem.stage)}

    def workings(self, problem: Punishment) -> Mapping[str, Any]:
        game = problem.stage.game
        findings = []
        for victim in (ROW, COLUMN) if problem.player is None else (problem.player,):
            lines = game.payoffs(victim)
            details: list[Any] = best_payoffs(lines)
            if problem.randomized:
                mixes = harshest_mix(lines)[1], harshest_mix([[-p for p in line] for line in transposed(lines)])[1]
                details = [[(action, chance) for action, chance in enumerate(mix) if chance] for mix in mixes]
            findings.append((victim, problem.minmax(victim), details))
        return {"findings": findings}
