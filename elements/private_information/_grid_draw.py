"""Random Bayesian games of two actions each, whose options switch one type's action for each player."""

from collections.abc import Sequence
from itertools import product

from autosteer.element import Brief, Redraw, Rng

from ..matrix_games._model import Game
from ._bayesian import BayesianGame, Plan, Plans, PrivateTypes, misleading_beliefs

PRIORS: dict[int, list[tuple[int, ...]]] = {
    1: [(100,)],
    2: [(80, 20), (75, 25), (70, 30), (65, 35)],
    3: [(60, 30, 10), (70, 20, 10), (50, 40, 10)],
}
GAINS = [gain for gain in range(-9, 10) if gain]
LEAST_MARGIN = 30  # in hundredths of a payoff

Gains = list[list[int]]  # of one type's action 1 over action 0, by the opponent's type and action
# A player's payoffs from its two actions, by its own type, the opponent's type and the opponent's action.
Payoffs = dict[tuple[int, int, int], tuple[int, int]]


def weighted(weights: Sequence[int], gains: Sequence[int]) -> int:
    return sum(weight * gain for weight, gain in zip(weights, gains, strict=True))


def draw_edges(rng: Rng, prior: Sequence[int], lure: Sequence[int] | None = None) -> list[int]:
    """How much an action beats the other against each type: clearly on average, but not under the beliefs `lure`."""
    while True:
        edges = [rng.choice(GAINS) for _ in prior]
        expected = weighted(prior, edges)
        if abs(expected) >= LEAST_MARGIN and (lure is None or expected * weighted(lure, edges) < 0):
            return edges if expected > 0 else [-edge for edge in edges]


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
        met += priors[1][kind] * gains[own][kind][1 - move if kind == at else move]
    return priors[1][at] * total + priors[0][own] * max(0, (1 - 2 * plans[0][own]) * met)


def draw_payoffs(
    rng: Rng, gains: list[Gains], priors: Plans, plans: Plans, varied: tuple[int, ...], likes_key: bool
) -> Payoffs:
    """Payoffs with these gains, for the player who comes first in each pair.

    Their levels change nobody's incentives, but decide whether the player likes the key best of the options.
    """
    own_types, at = range(len(priors[0])), varied[1]
    cases = {
        (own, kind, met): gains[own][kind][met] for own, kind, met in product(own_types, range(len(priors[1])), (0, 1))
    }
    kept, start = plans[1][at], gain_from_switch(gains, priors, plans, varied)
    for _ in range(40):
        levels = dict(zip(cases, rng.integers(1, 20, len(cases)), strict=True))
        shift = weighted(priors[0], [levels[own, at, 1 - kept] - levels[own, at, kept] for own in own_types])
        if (start + priors[1][at] * shift) * (-1 if likes_key else 1) > 0:
            return {case: (levels[case] + max(0, -gain), levels[case] + max(0, gain)) for case, gain in cases.items()}
    raise Redraw("no levels rank the options as wanted")


def game_with(priors: Plans, first: Payoffs, second: Payoffs) -> BayesianGame:
    def between(row: int, column: int) -> Game:
        row_payoffs = tuple(zip(first[row, column, 0], first[row, column, 1], strict=True))
        return Game(row_payoffs, (second[column, row, 0], second[column, row, 1]))

    rows, columns = (range(len(prior)) for prior in priors)
    return BayesianGame(priors, tuple(tuple(between(row, column) for column in columns) for row in rows))


def draw_private_types(rng: Rng, brief: Brief) -> PrivateTypes:
    counts = brief.sizes["types"]
    plans = tuple(tuple(brief.evenly((0, 1)) for _ in range(count)) for count in counts)
    priors = tuple(rng.shuffled(rng.choice(PRIORS[count])) for count in counts)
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
