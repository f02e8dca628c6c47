from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property, partial
from operator import itemgetter
from typing import Any

from autosteer.element import AnswerElement, Brief, Rng, only, require

from . import _check as nashpy_route
from ._draw import Lines, Stage, game_of, ranked, staged, transposed
from ._model import COLUMN, ROW, Actions, Game, dominators, iterated_removal, pure_equilibria, restrict
from ._text import Telling

Removed = tuple[int, int]  # a player and an action


@dataclass(frozen=True)
class Unraveling:
    stage: Stage
    player: int | None  # whose surviving actions are asked for, unless the question is about one removal
    step: int | None  # that removal, from 1
    earliest: int  # the first of the four removals among the options

    @cached_property
    def removals(self) -> list[Removed]:
        removed = []
        for rows, columns in iterated_removal(self.stage.game).rounds:
            require(len(rows) + len(columns) == 1, "the order of removal is not forced")
            removed.append((ROW, rows[0]) if rows else (COLUMN, columns[0]))
        return removed


def chain(rng: Rng, bests: Sequence[int], lag: int) -> Lines:
    """Payoffs with these best responses, in which action i is dominated once the opponent's first i + `lag` are gone.

    The exception is an action that is the best response to one that remains. So no mixture could remove more.
    """
    size = len(bests)
    betters = [rng.between(action + 1, size - 1) for action in range(size - 1)]
    columns, downward = [], range(size - 2, -1, -1)
    for reply, best in enumerate(bests):
        order = [size - 1]
        for action in downward:
            highest = order.index(betters[action]) + 1 if reply >= action + lag else 0
            order.insert(rng.between(highest, len(order)), action)
        order.remove(best)
        columns.append(ranked(rng, [best, *order]))
    return transposed(columns)


def survivors(game: Game, player: int, removed: Sequence[Removed]) -> Actions:
    return tuple([action for action in range(game.shape[player]) if (player, action) not in removed])


def answer(problem: Unraveling, removed: Sequence[Removed]) -> tuple[int, ...]:
    if problem.player is not None:
        return survivors(problem.stage.game, problem.player, removed)
    assert problem.step
    return removed[problem.step - 1]


class IteratedRemoval(AnswerElement[Unraveling]):
    """Remove strictly dominated actions in turn. The order is forced, and allowing mixtures would not change it."""

    id = "3.1.e"
    title = "Iterated Removal of Dominated Strategies"
    module = "3.1"
    prerequisites = ("dominated_strategies",)
    types = {"survivor": "Which of a player's actions survive.", "order": "Which action is removed at a given step."}
    levels = ("Three actions each: up to four removals.", "Four each: up to six.", "Five each: up to eight.")
    mistakes = {
        "stopped_early": "Keeps an action that a further step removes.",
        "equilibrium_only": "Keeps only an action that is played in a pure equilibrium.",
        "removed_too_many": "Drops an action that is never dominated.",
        "removed_earlier": "Names an action that is already gone.",
        "removed_later": "Names an action that is not yet dominated.",
    }

    def option_count(self, type: str, level: int) -> int:
        return 3 if (type, level) == ("survivor", 1) else 4

    def draw(self, rng: Rng, brief: Brief) -> Unraveling:
        size = brief.level + 2
        # If one outcome always survived, it could be found as the equilibrium. So the removals may stop sooner.
        kept = 1 + brief.evenly(range(brief.options)) if brief.type == "survivor" else 1
        rows = chain(rng, [*range(1, size - 1), size - kept, size - 1], 0)
        columns = chain(rng, range(size), 1)
        # The actions are shuffled, and either player may be the one who loses an action first.
        by_row, by_column = itemgetter(*rng.shuffled(range(size))), itemgetter(*rng.shuffled(range(size)))
        own, other = list(map(by_column, by_row(rows))), list(map(by_row, by_column(columns)))
        stage = staged(rng, brief, game_of(COLUMN if rng.coin() else ROW, own, other))
        if brief.type == "survivor":
            return Unraveling(stage, rng.below(2), None, 1)
        # The options are the last four removals, or those just before them.
        earliest = max(1, 2 * size - 5 - rng.below(2))
        return Unraveling(stage, None, earliest + brief.evenly(range(4)), earliest)

    def solve(self, problem: Unraveling) -> tuple[int, ...]:
        """Compares the remaining actions payoff by payoff, round after round."""
        return answer(problem, problem.removals)

    def check(self, problem: Unraveling) -> tuple[int, ...]:
        """At each step, has Nashpy find the one action that is never a best response when paired with some other."""
        game = problem.stage.game
        left = [list(range(size)) for size in game.shape]
        removed: list[Removed] = []
        players: Sequence[int] = (ROW, COLUMN)
        while True:
            rest = restrict(game, *left)
            found = {
                (p, worse) for p in players for worse, _ in nashpy_route.dominations(nashpy_route.own_matrix(rest, p))
            }
            if not found:
                return answer(problem, removed)
            player, place = only(found)
            removed.append((player, left[player].pop(place)))
            players = (1 - player,)  # a removal can expose only the opponent's actions

    def distractors(self, problem: Unraveling, rng: Rng) -> Iterator[tuple[str, tuple[int, ...]]]:
        game = problem.stage.game
        removed = problem.removals
        if problem.step:
            for step in range(problem.earliest, problem.earliest + 4):
                if step != problem.step:
                    yield "removed_earlier" if step < problem.step else "removed_later", removed[step - 1]
            return
        player = problem.player
        assert player is not None
        # Each option adds one action to the last, and all include an equilibrium action, so that is no clue.
        kept, first = survivors(game, player, removed), rng.choice(pure_equilibria(game))[player]
        order = [first, *rng.shuffled([action for action in kept if action != first])]
        order += [action for owner, action in reversed(removed) if owner == player]
        for count in range(1, min(len(order), 4) + 1):
            if count != len(kept):
                name = "stopped_early" if count > len(kept) else "removed_too_many" if count > 1 else "equilibrium_only"
                yield name, tuple(sorted(order[:count]))

    def view(self, problem: Unraveling, part: int) -> Mapping[str, Any]:
        return {"tell": partial(Telling, problem.stage)}

    def workings(self, problem: Unraveling) -> Mapping[str, Any]:
        game = problem.stage.game
        left = [list(range(size)) for size in game.shape]
        steps = []
        for player, action in problem.removals:
            rest, place = restrict(game, *left), left[player].index(action)
            better, lines = dominators(rest, player, place)[0], rest.payoffs(player)
            steps.append((player, action, left[player][better], lines[place], lines[better]))
            left[player].remove(action)
        return {"steps": steps, "left": left}
