from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from fractions import Fraction
from functools import cache, cached_property
from itertools import chain, product
from operator import mul, sub
from typing import Any

from autosteer.element import AnswerElement, Brief, Redraw, Rng, only

from ..game_trees._text import parties
from ..matrix_games import _model as normal_form
from ..matrix_games._model import Game
from . import _bayesian as bayesian
from ._bayesian import BayesianGame, Plan, Plans, advantage
from ._text import chances, plan_texts, type_tables

TYPE_COUNTS = {1: (2, 1), 2: (3, 1), 3: (2, 2)}
PRIORS: dict[int, list[tuple[int, ...]]] = {
    1: [(100,)],
    2: [(80, 20), (75, 25), (70, 30), (65, 35)],
    3: [(60, 30, 10), (70, 20, 10), (50, 40, 10)],
}
GAINS = [gain for gain in range(-9, 10) if gain]
LEAST_MARGIN = 30  # in hundredths of a payoff

Gains = list[list[int]]  # of one type's action 1 over action 0, by the opponent's type and action


@dataclass(frozen=True)
class PrivateTypes:
    game: BayesianGame
    varied: tuple[int, ...]  # for each player, the type whose action differs between the options

    @cached_property
    def equilibrium(self) -> Plans:
        return only(bayesian.pure_equilibria(self.game))


@cache
def grid(plans: Plans, varied: tuple[int, ...]) -> list[Plans]:
    """The plans, then with the second player's varied action switched, the first player's, and both."""
    pairs = [(plan, (*plan[:at], 1 - plan[at], *plan[at + 1 :])) for plan, at in zip(plans, varied, strict=True)]
    return list(product(*pairs))


@cache
def misleading_beliefs(prior: tuple[int, ...]) -> dict[str, list[int]]:
    return {"prior_ignored": [1] * len(prior), "likeliest_type_only": [int(chance == max(prior)) for chance in prior]}


def weighted(weights: Sequence[int], gains: Sequence[int]) -> int:
    return sum(map(mul, weights, gains))


def draw_edges(rng: Rng, prior: Sequence[int], lure: Sequence[int] | None = None) -> list[int]:
    """How much an action beats the other against each type: clearly on average, but not under the beliefs `lure`."""
    while True:
        edges, expected = [], 0
        for chance in prior:
            edges.append(edge := rng.choice(GAINS))
            expected += chance * edge
        if abs(expected) >= LEAST_MARGIN and (lure is None or expected * weighted(lure, edges) < 0):
            return edges if expected > 0 else [-edge for edge in edges]


@cache
def edges_after_switch(rest: int, chance: int, stays_best: bool, negative: bool) -> list[int]:
    """The edges against a type that switches action, with which the action clearly stays best, or clearly doesn't.

    `rest` is the weighted edge against the other types.
    """
    sign = 1 if stays_best else -1
    return [edge for edge in GAINS if sign * (rest + chance * edge) >= LEAST_MARGIN and (edge < 0 or not negative)]


def as_gains(rng: Rng, action: int, plan: Plan, edges: list[int], at: int, switched: int) -> Gains:
    """From the action's edges against the opponent's plan, and against type `at` when it departs from the plan."""
    sign, gains = 2 * action - 1, []
    for kind, move in enumerate(plan):
        met, other = sign * edges[kind], sign * (switched if kind == at else rng.choice(GAINS))
        gains.append([other, met] if move else [met, other])
    return gains


def gain_from_switch(gains: list[Gains], priors: Plans, plans: Plans, varied: tuple[int, ...]) -> int:
    """What a player's best option gains, levels aside, when the opponent's varied type leaves the plan.

    The player comes first in the priors, the plans and the varied types.
    """
    own, at = varied
    kept, total, met = plans[1][at], 0, 0
    for kind, action in enumerate(plans[0]):
        sign, row = 2 * action - 1, gains[kind][at]
        total += priors[0][kind] * (max(0, sign * row[1 - kept]) - max(0, sign * row[kept]))
    for kind, move in enumerate(plans[1]):
        met += priors[1][kind] * gains[own][kind][move ^ (kind == at)]
    return priors[1][at] * total + priors[0][own] * max(0, (1 - 2 * plans[0][own]) * met)


def draw_payoffs(
    rng: Rng, gains: list[Gains], priors: Plans, plans: Plans, varied: tuple[int, ...], likes_key: bool
) -> list[tuple[int, int]]:
    """A player's payoffs from the two actions, for each of the gains in turn. The player comes first in each pair.

    Their levels change nobody's incentives, but decide whether the player likes the key best of the options.
    """
    at, width = varied[1], 2 * len(priors[1])
    kept, left = 2 * at + plans[1][at], 2 * at + 1 - plans[1][at]
    flat, start = list(chain(*chain(*gains))), gain_from_switch(gains, priors, plans, varied)
    for _ in range(40):
        levels = rng.integers(1, 20, len(flat))
        shift = sum(map(mul, priors[0], map(sub, levels[left::width], levels[kept::width])))
        if (start + priors[1][at] * shift) * (-1 if likes_key else 1) > 0:
            return [
                (low, low + gain) if gain > 0 else (low - gain, low) for low, gain in zip(levels, flat, strict=True)
            ]
    raise Redraw("no levels rank the options as wanted")


def game_with(priors: Plans, first: list[tuple[int, int]], second: list[tuple[int, int]]) -> BayesianGame:
    rows, columns = len(priors[0]), len(priors[1])
    games = []
    for row in range(rows):
        tables = []
        for column in range(columns):
            at, its = 2 * (row * columns + column), 2 * (column * rows + row)
            left, right = first[at], first[at + 1]
            tables.append(Game(((left[0], right[0]), (left[1], right[1])), (second[its], second[its + 1])))
        games.append(tuple(tables))
    return BayesianGame(priors, tuple(games))


class BayesNash(AnswerElement[PrivateTypes]):
    """Find the equilibrium of a simultaneous game in which a player's payoffs are private information."""

    id = "3.5.a"
    title = "Bayes-Nash Equilibrium"
    module = "3.5"
    prerequisites = ("pure_nash", "compute_expectations")
    types = {"default": "The pure equilibrium, with an action for every type of each player."}
    levels = ("One player has two private types.", "That player has three.", "Both players have two private types.")
    mistakes = {
        "prior_ignored": "Has a player reply as if the opponent's types were equally likely.",
        "likeliest_type_only": "Has a player reply to the opponent's likeliest type alone.",
        "type_treated_as_public": "Has a type act as in the equilibrium of one table, as if nothing were private.",
        "one_type_misplayed": "Gives one type of the first player its worse action.",
        "both_misplayed": "Switches an action of each player.",
    }

    def draw(self, rng: Rng, brief: Brief) -> PrivateTypes:
        counts = TYPE_COUNTS[brief.level]
        plans = tuple([tuple(map(brief.evenly, [(0, 1)] * count)) for count in counts])
        priors = tuple([rng.shuffled(rng.choice(PRIORS[count])) for count in counts])
        lure = brief.evenly(list(misleading_beliefs(priors[0]).values()))
        # Whether the table of the two varied types, taken alone, has both of them playing the wrong action.
        misleads, column = brief.evenly((True, False)), brief.evenly(range(counts[1]))
        lured = draw_edges(rng, priors[0], lure)
        varied = (rng.choice([row for row, edge in enumerate(lured) if (edge < 0) == misleads]), column)
        # Either player's best replies leave two of the four options standing, so both must be worked out.
        gains: list[list[Gains]] = [[], []]
        for player, plan in enumerate(plans):
            prior, at = priors[1 - player], varied[1 - player]
            for own, action in enumerate(plan):
                is_lured, misled = (player, own) == (1, column), misleads and own == varied[player]
                allowed: list[int] = []
                while not allowed:
                    edges = lured if is_lured else draw_edges(rng, prior)
                    rest = weighted(prior, edges) - prior[at] * edges[at]
                    allowed = edges_after_switch(rest, prior[at], is_lured or not misled, misled)
                gains[player].append(as_gains(rng, action, plans[1 - player], edges, at, rng.choice(allowed)))
        # An equilibrium is never a player's worst option. If it were the best less often than this, the opposite of
        # what each player would like the other to do would give it away.
        favored = brief.evenly((0, 1, None))
        first = draw_payoffs(rng, gains[0], priors, plans, varied, favored == 0)
        second = draw_payoffs(rng, gains[1], priors[::-1], plans[::-1], varied[::-1], favored == 1)
        return PrivateTypes(game_with(priors, first, second), varied)

    def solve(self, problem: PrivateTypes) -> Plans:
        """Finds each type's best reply to every plan of the opponent, and keeps the plans that answer each other."""
        return problem.equilibrium

    def check(self, problem: PrivateTypes) -> Plans:
        """Nashpy on the ex-ante game, whose actions are whole plans."""
        return only(bayesian.equilibria_by_nashpy(problem.game))

    def distractors(self, problem: PrivateTypes, rng: Rng) -> Iterator[tuple[str, Plans]]:
        game, own = problem.game, problem.varied[1]
        key, *rivals = grid(self.solve(problem), problem.varied)
        lure = next(
            name
            for name, beliefs in misleading_beliefs(game.priors[0]).items()
            if advantage(game, 1, own, key[0], beliefs) * (2 * key[1][own] - 1) < 0
        )
        row = problem.varied[0]
        public = [action for action, _ in normal_form.pure_equilibria(game.games[row][own])] == [1 - key[0][row]]
        misplayed = "type_treated_as_public" if public else "one_type_misplayed"
        return zip((lure, misplayed, "both_misplayed"), rivals, strict=True)

    def view(self, problem: PrivateTypes, part: int) -> Mapping[str, Any]:
        return {"parties": parties, "chances": chances, "plan_texts": plan_texts, "type_tables": type_tables}

    def workings(self, problem: PrivateTypes) -> Mapping[str, Any]:
        game, plans = problem.game, self.solve(problem)
        steps = []
        for player, plan in enumerate(plans):
            weights = [Fraction(chance, 100) for chance in game.priors[1 - player]]
            for own, action in enumerate(plan):
                rows = [game.payoffs_against(player, own, move, plans[1 - player]) for move in (action, 1 - action)]
                terms = [list(zip(weights, row, strict=True)) for row in rows]
                steps.append((player, own, action, [(row, sum(p * u for p, u in row)) for row in terms]))
        return {"steps": steps}
