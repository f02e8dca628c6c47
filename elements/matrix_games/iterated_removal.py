from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property, partial
from typing import Any, NamedTuple

from autosteer.element import AnswerElement, Brief, Level, Rng, RuleOfThumb, only, require

from . import _check as nashpy_route
from . import _removal_rules as thumb
from ._draw import Stage, game_of, ranked, reordered, staged
from ._model import COLUMN, ROW, Actions, Game, Lines, dominations, pure_equilibria, transposed
from ._text import Telling


class Removal(NamedTuple):
    player: int
    action: int
    better: int  # the first action that dominates it


@dataclass(frozen=True)
class Unraveling:
    stage: Stage
    player: int | None  # whose surviving actions are asked for, unless the question is about one removal
    step: int | None  # that removal, from 1
    earliest: int  # the first of the four removals among the options

    @cached_property
    def removals(self) -> list[Removal]:
        return forced_removals(self.stage.game)

    def survivors(self, player: int) -> Actions:
        gone = [removal.action for removal in self.removals if removal.player == player]
        return tuple(action for action in range(self.stage.game.shape[player]) if action not in gone)


@dataclass(frozen=True)
class Narrowing(Unraveling):
    most: int  # the size of the largest set of survivors on offer


def forced_removals(game: Game) -> list[Removal]:
    """The strictly dominated actions in the order in which they go. A choice of order makes a redraw."""
    left = [list(range(size)) for size in game.shape]
    removals: list[Removal] = []
    while True:
        found: dict[tuple[int, int], Removal] = {}
        # A removal can expose only the opponent's actions.
        for player in [1 - removals[-1].player] if removals else [ROW, COLUMN]:
            actions = left[player]
            lines = reordered(game.payoffs(player), actions, left[1 - player])
            for worse, better in dominations(lines):
                removal = Removal(player, actions[worse], actions[better])
                found.setdefault((player, worse), removal)
        if not found:
            return removals
        require(len(found) == 1, "the order of removal is not forced")
        (removal,) = found.values()
        removals.append(removal)
        left[removal.player].remove(removal.action)


def chain(rng: Rng, bests: Sequence[int], lag: int) -> Lines:
    """Payoffs with these best responses, in which action i is dominated once the opponent's first i + `lag` are gone.

    The exception is an action that is the best response to one that remains. So no mixture could remove more.
    """
    size = len(bests)
    betters = [rng.between(action + 1, size - 1) for action in range(size - 1)]
    columns = []
    for reply, best in enumerate(bests):
        order = [size - 1]
        for action in reversed(range(size - 1)):
            highest = order.index(betters[action]) + 1 if reply >= action + lag else 0
            order.insert(rng.between(highest, len(order)), action)
        order.remove(best)
        columns.append(ranked(rng, [best, *order]))
    return transposed(columns)


class IteratedRemoval(AnswerElement[Unraveling | Narrowing]):
    """Remove strictly dominated actions in turn. The order is forced, and allowing mixtures would not change it."""

    id = "3.1.e"
    title = "Iterated Removal of Dominated Strategies"
    module = "3.1"
    prerequisites = ("dominated_strategies",)
    types = {
        "survivor": "Which of a player's actions survive.",
        "order": "Which action is removed at a given step.",
        "late_survivor": "Which survive, when the first round of removals settles nothing.",
    }
    levels = (
        Level("Three actions each: up to four removals.", actions=3),
        Level("Four each: up to six.", actions=4),
        Level("Five each: up to eight.", actions=5),
    )
    mistakes = {
        "stopped_early": "Keeps an action that a further step removes.",
        "equilibrium_only": "Keeps only an action that is played in a pure equilibrium.",
        "removed_too_many": "Drops an action that is never dominated.",
        "removed_earlier": "Names an action that is already gone.",
        "removed_later": "Names an action that is not yet dominated.",
    }

    def option_count(self, type: str, level: int) -> int:
        actions = int(self.levels[level - 1].sizes["actions"])
        return {"survivor": min(actions, 4), "order": 4, "late_survivor": max(actions - 1, 3)}[type]

    def is_retired(self, type: str, level: int) -> bool:
        # Stopping after a round or two is too often right in these small games.
        return type == "survivor" and level < 3

    def draw(self, rng: Rng, brief: Brief) -> Unraveling:
        size = brief.sizes["actions"]
        # If one outcome always survived, it could be found as the equilibrium. So the removals may stop sooner.
        either_of_two = brief.type == "late_survivor" and size == 3  # the options are one, the other, or both
        counts = (1, 1, 2) if either_of_two else range(1, brief.options + 1)
        kept = brief.evenly(counts) if brief.type != "order" else 1
        rows = chain(rng, [*range(1, size - 1), size - kept, size - 1], 0)
        columns = chain(rng, range(size), 1)
        # The actions are shuffled, and either player may be the one who loses an action first.
        row_order, column_order = rng.shuffled(range(size)), rng.shuffled(range(size))
        own, other = reordered(rows, row_order, column_order), reordered(columns, column_order, row_order)
        first_to_lose = COLUMN if rng.coin() else ROW
        stage = staged(rng, brief, game_of(first_to_lose, own, other))
        if brief.type == "survivor":
            return Unraveling(stage, rng.below(2), None, 1)
        if either_of_two:
            # The first side's lone survivor would stand out as its best response to two actions of the three.
            return Narrowing(stage, 1 - first_to_lose, None, 1, 2)
        if brief.type == "late_survivor":
            return Narrowing(stage, rng.below(2), None, 1, brief.options)
        # The options are the last four removals, or those just before them.
        earliest = max(1, 2 * size - 5 - rng.below(2))
        return Unraveling(stage, None, earliest + brief.evenly(range(4)), earliest)

    def solve(self, problem: Unraveling) -> tuple[int, ...]:
        """Compares the remaining actions payoff by payoff, round after round."""
        if problem.player is not None:
            return problem.survivors(problem.player)
        assert problem.step
        removal = problem.removals[problem.step - 1]
        return removal.player, removal.action

    def check(self, problem: Unraveling) -> tuple[int, ...]:
        """At each step, has Nashpy find the one action that is never a best response when paired with some other."""
        matrices = [nashpy_route.own_matrix(problem.stage.game, player) for player in (ROW, COLUMN)]
        left = [list(range(len(matrix))) for matrix in matrices]
        steps = 0
        while dominated := {
            (player, left[player][worse])
            for player, matrix in enumerate(matrices)
            for worse, _ in nashpy_route.dominations(matrix[left[player]][:, left[1 - player]])
        }:
            player, action = only(dominated)
            steps += 1
            if steps == problem.step:
                return player, action
            left[player].remove(action)
        return () if problem.player is None else tuple(left[problem.player])

    def distractors(self, problem: Unraveling, rng: Rng) -> Iterator[tuple[str, tuple[int, ...]]]:
        removed = [(removal.player, removal.action) for removal in problem.removals]
        if problem.step:
            for step in range(problem.earliest, problem.earliest + 4):
                if step != problem.step:
                    yield "removed_earlier" if step < problem.step else "removed_later", removed[step - 1]
            return
        player = problem.player
        assert player is not None
        # Each option adds one action to the last, and all include an equilibrium action, so that is no clue.
        kept, first = problem.survivors(player), rng.choice(pure_equilibria(problem.stage.game))[player]
        order = [first, *rng.shuffled([action for action in kept if action != first])]
        order += [action for owner, action in reversed(removed) if owner == player]
        most = problem.most if isinstance(problem, Narrowing) else min(len(order), 4)
        for count in range(1, most + 1):
            if count != len(kept):
                name = "stopped_early" if count > len(kept) else "removed_too_many" if count > 1 else "equilibrium_only"
                yield name, tuple(sorted(order[:count]))
        if most == 2:
            yield "equilibrium_only" if len(kept) == 2 else "removed_too_many", (order[1],)

    def rules_of_thumb(self, type: str, level: int) -> Sequence[RuleOfThumb[Unraveling]]:
        if self.is_retired(type, level):
            return ()  # no choice among seeds could hold them
        if type != "order":
            return (
                thumb.one_round_only,
                thumb.two_rounds_only,
                thumb.above_average,
                thumb.up_to_the_best,
                thumb.short_of_the_worst,
                thumb.up_to_the_commonest_reply,
            )
        return (
            thumb.poorest_action,
            thumb.in_order_of_average,
            thumb.in_order_of_worst_case,
            thumb.in_order_of_best_case,
            thumb.dominated_at_once,
        )

    def view(self, problem: Unraveling, part: int) -> Mapping[str, Any]:
        return {"tell": partial(Telling, problem.stage)}

    def workings(self, problem: Unraveling) -> Mapping[str, Any]:
        return {"steps": problem.removals, "left": [problem.survivors(player) for player in (ROW, COLUMN)]}
