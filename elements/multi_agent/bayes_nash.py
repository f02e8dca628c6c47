from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from fractions import Fraction
from itertools import product
from typing import Any

from autosteer.element import AnswerElement, Brief, Redraw, Rng, only, require
from autosteer.solvers import bayesian
from autosteer.solvers.bayesian import BayesianGame, Plans, advantage
from autosteer.solvers.normal_form import Game
from autosteer.wording.games_in_turns import parties

TYPE_COUNTS = {1: (2, 1), 2: (3, 1), 3: (2, 2)}
PRIORS: dict[int, list[tuple[int, ...]]] = {
    1: [(100,)],
    2: [(80, 20), (75, 25), (70, 30), (65, 35)],
    3: [(60, 30, 10), (70, 20, 10), (50, 40, 10)],
}
GAINS = [gain for gain in range(-9, 10) if gain]
LEAST_MARGIN = 30  # in hundredths of a payoff

Gains = list[list[list[int]]]  # of action 1 over action 0, by own type, the opponent's type and the opponent's action


@dataclass(frozen=True)
class PrivateTypes:
    game: BayesianGame
    varied: tuple[int, ...]  # for each player, the type whose action differs between the options


def grid(plans: Plans, varied: tuple[int, ...]) -> list[Plans]:
    """The plans, then with the second player's varied action switched, the first player's, and both."""
    pairs = [(plan, (*plan[:at], 1 - plan[at], *plan[at + 1 :])) for plan, at in zip(plans, varied, strict=True)]
    return list(product(*pairs))


def misleading_beliefs(prior: tuple[int, ...]) -> dict[str, list[int]]:
    return {"prior_ignored": [1] * len(prior), "likeliest_type_only": [int(chance == max(prior)) for chance in prior]}


def draw_gains(
    rng: Rng, action: int, plan: tuple[int, ...], prior: tuple[int, ...], lure: list[int] | None
) -> list[list[int]]:
    """One type's gains, such that the action is its best reply to the plan, but not under the beliefs `lure`."""
    while True:
        met = [rng.choice(GAINS) for _ in plan]
        expected = sum([chance * gain for chance, gain in zip(prior, met, strict=True)])
        misled = lure is None or expected * sum([weight * gain for weight, gain in zip(lure, met, strict=True)]) < 0
        if abs(expected) >= LEAST_MARGIN and misled:
            sign = 1 if (expected > 0) == action else -1
            return [[sign * gain, rng.choice(GAINS)][:: 1 - 2 * move] for gain, move in zip(met, plan, strict=True)]


def draw_table(rng: Rng, row_gains: list[int], column_gains: list[int]) -> Game:
    """Payoffs with these gains. Their levels, which are drawn here, change nobody's incentives."""
    pairs = []
    for gain in (*row_gains, *column_gains):
        base = rng.between(1, 20)
        pairs.append((base + max(0, -gain), base + max(0, gain)))
    return Game(tuple(zip(*pairs[:2], strict=True)), tuple(pairs[2:]))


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
        "one_type_misplayed": "Gives one type of the first player its worse action.",
        "both_misplayed": "Switches an action of each player.",
    }

    def draw(self, rng: Rng, brief: Brief) -> PrivateTypes:
        counts = TYPE_COUNTS[brief.level]
        plans = tuple(tuple(brief.evenly((0, 1)) for _ in range(count)) for count in counts)
        varied = tuple(brief.evenly(range(count)) for count in counts)
        priors = tuple(rng.shuffled(rng.choice(PRIORS[count])) for count in counts)
        lures = {(1, varied[1]): brief.evenly(list(misleading_beliefs(priors[0]).values()))}
        gains: list[Gains] = [
            [
                draw_gains(rng, action, plans[1 - player], priors[1 - player], lures.get((player, own)))
                for own, action in enumerate(plans[player])
            ]
            for player in (0, 1)
        ]

        def with_gains() -> BayesianGame:
            rows, columns = map(range, counts)
            tables = (tuple([draw_table(rng, gains[0][r][c], gains[1][c][r]) for c in columns]) for r in rows)
            return BayesianGame(priors, tuple(tables))

        options, richest = grid(plans, varied), brief.evenly(range(4))
        game = with_gains()
        require(bayesian.pure_equilibria(game) == [plans], "there is a second equilibrium")
        for _ in range(40):
            totals = [sum(bayesian.ex_ante(game, option)) for option in options]
            if totals.index(max(totals)) == richest:
                return PrivateTypes(game, varied)
            game = with_gains()
        raise Redraw("the chosen option never has the highest payoffs")

    def solve(self, problem: PrivateTypes) -> Plans:
        """Finds each type's best reply to every plan of the opponent, and keeps the plans that answer each other."""
        return only(bayesian.pure_equilibria(problem.game))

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
        return zip((lure, "one_type_misplayed", "both_misplayed"), rivals, strict=True)

    def view(self, problem: PrivateTypes, part: int) -> Mapping[str, Any]:
        return {"parties": parties}

    def workings(self, problem: PrivateTypes) -> Mapping[str, Any]:
        game, plans = problem.game, self.solve(problem)
        steps = []
        for player, plan in enumerate(plans):
            chances = [Fraction(chance, 100) for chance in game.priors[1 - player]]
            for own, action in enumerate(plan):
                rows = [game.payoffs_against(player, own, move, plans[1 - player]) for move in (action, 1 - action)]
                terms = [list(zip(chances, row, strict=True)) for row in rows]
                steps.append((player, own, action, [(row, sum(p * u for p, u in row)) for row in terms]))
        return {"steps": steps}
