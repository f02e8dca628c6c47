from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import lru_cache, partial
from typing import Any

from autosteer.element import AnswerElement, Brief, Rng, only
from autosteer.scenarios.matrix_games import Lines, Stage, game_of, ranked, staged, transposed
from autosteer.solvers import nashpy_route
from autosteer.solvers.normal_form import COLUMN, ROW, Game, dominators, iterated_removal, restrict, swap_players
from autosteer.wording.matrix_games import Telling

Removed = tuple[int, int]  # a player and an action


@dataclass(frozen=True)
class Unraveling:
    stage: Stage
    step: int | None  # the removal asked about, from 1, unless the question asks what survives
    earliest: int  # the first of the four removals among the options


def chain(rng: Rng, size: int, lag: int) -> Lines:
    """Payoffs in which each action i but the last is dominated once the opponent's first i + `lag` actions are gone.

    Until then it is the only best response to one of those, so no mixture could remove it any sooner.
    """
    betters = [rng.between(action + 1, size - 1) for action in range(size - 1)]
    columns = []
    for reply in range(size):
        order = [size - 1]
        for action in reversed(range(size - 1)):
            highest = order.index(betters[action]) + 1 if reply >= action + lag else 0
            order.insert(rng.between(highest, len(order)), action)
        best = min(reply + 1 - lag, size - 1)
        order.remove(best)
        payoffs = ranked(rng, [best, *order])
        # The outcomes on offer lie on the diagonal, so their payoffs are drawn alike, whether they survive or not.
        shift = rng.between(17, 40) - payoffs[reply]
        columns.append([payoff + shift for payoff in payoffs])
    return transposed(columns)


@lru_cache(maxsize=8)  # the key and the distractors both need it
def removals(game: Game) -> Sequence[Removed]:
    rounds = iterated_removal(game).rounds
    return [only([(player, action) for player in (ROW, COLUMN) for action in lost[player]]) for lost in rounds]


def survivor(game: Game, removed: Sequence[Removed]) -> tuple[int, int]:
    row, column = (only([a for a in range(game.shape[p]) if (p, a) not in removed]) for p in (ROW, COLUMN))
    return row, column


def answer(problem: Unraveling, removed: Sequence[Removed]) -> tuple[int, int]:
    return removed[problem.step - 1] if problem.step else survivor(problem.stage.game, removed)


class IteratedRemoval(AnswerElement[Unraveling]):
    """Remove strictly dominated actions in turn. The order is forced, and allowing mixtures would not change it."""

    id = "3.1.e"
    title = "Iterated Removal of Dominated Strategies"
    module = "3.1"
    prerequisites = ("dominated_strategies",)
    types = {"survivor": "Which outcome survives.", "order": "Which action is removed at a given step."}
    levels = ("Three actions each: four removals.", "Four each: six removals.", "Five each: eight removals.")
    mistakes = {
        "stopped_early": "Picks an outcome that a further step removes.",
        "best_joint_outcome": "Picks the outcome on offer with the highest total payoff.",
        "removed_earlier": "Names an action that is already gone.",
        "removed_later": "Names an action that is not yet dominated.",
    }

    def option_count(self, type: str, level: int) -> int:
        return 3 if (type, level) == ("survivor", 1) else 4

    def draw(self, rng: Rng, brief: Brief) -> Unraveling:
        size = brief.level + 2
        game = game_of(ROW, chain(rng, size, 0), chain(rng, size, 1))
        game = restrict(game, rng.shuffled(range(size)), rng.shuffled(range(size)))
        stage = staged(rng, brief, swap_players(game) if rng.coin() else game)
        # The options are the last four removals, or those just before them.
        earliest = max(1, 2 * size - 5 - rng.below(2))
        return Unraveling(stage, earliest + brief.evenly(range(4)) if brief.type == "order" else None, earliest)

    def solve(self, problem: Unraveling) -> tuple[int, int]:
        """Compares the remaining actions payoff by payoff, round after round."""
        return answer(problem, removals(problem.stage.game))

    def check(self, problem: Unraveling) -> tuple[int, int]:
        """At each step, has Nashpy find the one action that is never a best response when paired with some other."""
        game = problem.stage.game
        left = [list(range(size)) for size in game.shape]
        removed: list[Removed] = []
        while max(map(len, left)) > 1:
            rest = restrict(game, *left)
            player, place = only({(p, worse) for p in (ROW, COLUMN) for worse, _ in nashpy_route.dominations(rest, p)})
            removed.append((player, left[player].pop(place)))
        return answer(problem, removed)

    def distractors(self, problem: Unraveling, rng: Rng) -> Iterator[tuple[str, tuple[int, int]]]:
        game = problem.stage.game
        removed = removals(game)
        if problem.step:
            for step in range(problem.earliest, problem.earliest + 4):
                if step != problem.step:
                    yield "removed_earlier" if step < problem.step else "removed_later", removed[step - 1]
            return
        # Each row that goes is paired with the column that goes in the same pass.
        rows, columns = ([action for owner, action in removed if owner == player] for player in (ROW, COLUMN))
        cells = list(zip(rows, columns, strict=True))[-3:]
        totals = {cell: sum(game.outcome(*cell)) for cell in [survivor(game, removed), *cells]}
        for cell in cells:
            yield "best_joint_outcome" if totals[cell] == max(totals.values()) else "stopped_early", cell

    def view(self, problem: Unraveling, part: int) -> Mapping[str, Any]:
        return {"tell": partial(Telling, problem.stage)}

    def workings(self, problem: Unraveling) -> Mapping[str, Any]:
        game = problem.stage.game
        left = [list(range(size)) for size in game.shape]
        steps = []
        for player, action in removals(game):
            rest, place = restrict(game, *left), left[player].index(action)
            better, lines = dominators(rest, player, place)[0], rest.payoffs(player)
            steps.append((player, action, left[player][better], lines[place], lines[better]))
            left[player].remove(action)
        return {"steps": steps}
