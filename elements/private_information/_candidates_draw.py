"""Random Bayesian games in which the prior matters to the second player's choice."""

from collections.abc import Sequence
from operator import mul

from autosteer.element import Brief, Redraw, Rng, highest

from ..matrix_games._model import Game
from ._bayesian import (
    BayesianGame,
    Candidates,
    Plan,
    Plans,
    answered_plans,
    best_plans,
    ex_ante,
    least_regretted,
    misleading_beliefs,
    regret,
)
from ._grid_draw import LEAST_MARGIN, PRIORS

TOP_PAYOFF, TRIES = 30, 30
Rows = list[tuple[int, ...]]  # payoffs from each action, against each of the opponent's types


def draw_rows(rng: Rng, prior: Sequence[int], width: int, action: int, lures: Sequence[Sequence[int]]) -> Rows:
    """The action is clearly best under the prior, and another is under each of the lures."""
    while True:
        rows = [rng.integers(1, TOP_PAYOFF, width) for _ in prior]
        by_action = list(zip(*rows, strict=True))
        values = [sum(map(mul, prior, own)) for own in by_action]
        best = values.index(max(values))
        if values[best] - sorted(values)[-2] >= LEAST_MARGIN and all(
            sum(map(mul, lure, by_action[best])) < max(sum(map(mul, lure, own)) for own in by_action) for lure in lures
        ):
            return [tuple(row[(move + best - action) % width] for move in range(width)) for row in rows]


def game_around(rng: Rng, priors: Plans, plans: Plans, first: list[Rows], second: list[Rows]) -> BayesianGame:
    """`first` and `second` have each type's payoffs against the opponent's plan. All others are drawn blindly."""
    width = len(second[0][0])

    def table(row: int, column: int) -> Game:
        by_column = [
            first[row][column] if at == plans[1][column] else rng.integers(1, TOP_PAYOFF, 2) for at in range(width)
        ]
        by_row = [second[column][row] if at == plans[0][row] else rng.integers(1, TOP_PAYOFF, width) for at in (0, 1)]
        return Game(tuple(zip(*by_column, strict=True)), tuple(by_row))

    rows, columns = (range(len(prior)) for prior in priors)
    return BayesianGame(priors, tuple(tuple(table(row, column) for column in columns) for row in rows))


def has_clear_answer(game: BayesianGame, key: Plan, lures: Sequence[Sequence[int]]) -> bool:
    """Every other plan of the second player is clearly no equilibrium, and under each lure one of them seems closer."""
    answered = []
    for plan in game.plans(1):
        reply, *tied = best_plans(game, 0, plan)
        if tied or (plan != key and regret(game, (reply, plan), game.priors[0]) < LEAST_MARGIN):
            return False
        answered.append((reply, plan))
    return all(plan != key for lure in lures for _, plan in least_regretted(game, answered, lure))


def with_levels(rng: Rng, game: BayesianGame, key: Plan, likes_key: bool) -> BayesianGame:
    """Adds an amount to each row of the second player's payoffs. That changes no incentive, only what it likes best."""

    def raised(table: Game) -> Game:
        levels = zip(table.column_payoffs, rng.integers(0, TOP_PAYOFF, 2), strict=True)
        return Game(table.row_payoffs, tuple(tuple(payoff + level for payoff in row) for row, level in levels))

    def favorite(drawn: BayesianGame) -> Plan:
        return highest(options, lambda plans: ex_ante(drawn, plans)[1])[0][1]

    options = answered_plans(game)
    for _ in range(TRIES):
        drawn = BayesianGame(game.priors, tuple(tuple(map(raised, tables)) for tables in game.games))
        if (favorite(drawn) == key) == likes_key:
            return drawn
    raise Redraw("no levels rank the options as wanted")


def draw_candidates(rng: Rng, brief: Brief) -> Candidates:
    counts, width = brief.sizes["types"], brief.sizes["replies"]
    priors = tuple(rng.shuffled(rng.choice(PRIORS[count])) for count in counts)
    plans = tuple(rng.below(2) for _ in priors[0]), tuple(brief.evenly(range(width)) for _ in priors[1])
    # Each wrong way to weigh the types is spared in one question of as many as there are options.
    spared = brief.evenly(range(brief.options))
    likes_key = brief.evenly(range(brief.options)) == 0
    lures = [beliefs for at, beliefs in enumerate(misleading_beliefs(priors[0]).values()) if at != spared]
    lured = [0] * len(lures) if counts[1] == 1 else rng.sample(range(counts[1]), len(lures))
    first = [draw_rows(rng, priors[1], 2, action, []) for action in plans[0]]
    second = [
        draw_rows(rng, priors[0], width, action, [lure for lure, at in zip(lures, lured, strict=True) if at == own])
        for own, action in enumerate(plans[1])
    ]
    for _ in range(TRIES):
        game = game_around(rng, priors, plans, first, second)
        if has_clear_answer(game, plans[1], lures):
            return Candidates(with_levels(rng, game, plans[1], likes_key))
    raise Redraw("the game has another equilibrium, or the wrong beliefs do not mislead")
