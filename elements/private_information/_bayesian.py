"""Two-player Bayesian games with independent private types."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import product
from operator import mul

from autosteer.element import highest, lowest, only

from ..matrix_games import _check as nashpy_route
from ..matrix_games._model import Game

Plan = tuple[int, ...]  # an action for each of a player's types
Plans = tuple[Plan, ...]  # of both players


@dataclass(frozen=True)
class BayesianGame:
    priors: tuple[tuple[int, ...], ...]  # percentages, by player and then type
    games: tuple[tuple[Game, ...], ...]  # by the row player's type and then the column player's

    def actions(self, player: int) -> range:
        return range(self.games[0][0].shape[player])

    def plans(self, player: int) -> list[Plan]:
        return list(product(self.actions(player), repeat=len(self.priors[player])))

    def payoffs_against(self, player: int, own_type: int, action: int, plan: Plan) -> list[int]:
        """What the action brings against each type of an opponent who follows the plan."""
        if player:
            return [row[own_type].column_payoffs[met][action] for row, met in zip(self.games, plan, strict=True)]
        return [game.row_payoffs[action][met] for game, met in zip(self.games[own_type], plan, strict=True)]


def advantage(game: BayesianGame, player: int, own_type: int, plan: Plan, beliefs: Sequence[int]) -> int:
    """The belief-weighted gain of action 1 over action 0."""
    zero, one = (game.payoffs_against(player, own_type, action, plan) for action in (0, 1))
    return sum(belief * (gained - lost) for belief, gained, lost in zip(beliefs, one, zero, strict=True))


def action_values(game: BayesianGame, player: int, own_type: int, plan: Plan, beliefs: Sequence[int]) -> list[int]:
    """Each action's belief-weighted payoff against the opponent's plan."""
    return [sum(map(mul, beliefs, game.payoffs_against(player, own_type, move, plan))) for move in game.actions(player)]


def best_plans(game: BayesianGame, player: int, plan: Plan) -> list[Plan]:
    """The plans in which each of the player's types has a best reply to the opponent's plan."""
    values = (
        action_values(game, player, own, plan, game.priors[1 - player]) for own in range(len(game.priors[player]))
    )
    return list(product(*(highest(game.actions(player), each.__getitem__) for each in values)))


def regret(game: BayesianGame, plans: Plans, beliefs: Sequence[int]) -> int:
    """What the second player's types forgo in all, under these beliefs about the first player's type."""
    values = [action_values(game, 1, own, plans[0], beliefs) for own in range(len(plans[1]))]
    return sum(max(each) - each[action] for each, action in zip(values, plans[1], strict=True))


def least_regretted(game: BayesianGame, options: Sequence[Plans], beliefs: Sequence[int]) -> list[Plans]:
    return lowest(options, lambda plans: regret(game, plans, beliefs))


def misleading_beliefs(prior: tuple[int, ...]) -> dict[str, list[int]]:
    return {"prior_ignored": [1] * len(prior), "likeliest_type_only": [int(chance == max(prior)) for chance in prior]}


def answered_plans(game: BayesianGame) -> list[Plans]:
    """Every plan of the second player, after the first player's one best reply to it."""
    return [(only(best_plans(game, 0, plan)), plan) for plan in game.plans(1)]


def pure_equilibria(game: BayesianGame) -> tuple[Plans, ...]:
    candidates = [(row, column) for column in game.plans(1) for row in best_plans(game, 0, column)]
    return tuple(sorted((row, column) for row, column in candidates if column in best_plans(game, 1, row)))


@dataclass(frozen=True)
class PrivateTypes:
    game: BayesianGame
    varied: tuple[int, ...]  # for each player, the type whose action differs between the options

    @cached_property  # the distractors need it too, and it takes a tenth of a question's time
    def equilibrium(self) -> Plans:
        return only(pure_equilibria(self.game))


@dataclass(frozen=True)
class Candidates:
    """The options are the game's `answered_plans`, so checking the first player's plan strikes none of them out."""

    game: BayesianGame


def ex_ante(game: BayesianGame, plans: Plans) -> tuple[int, int]:
    """Both expected payoffs before the types are drawn, times 10,000."""
    first = second = 0
    for row_chance, row_action, games in zip(game.priors[0], plans[0], game.games, strict=True):
        for column_chance, column_action, table in zip(game.priors[1], plans[1], games, strict=True):
            first += row_chance * column_chance * table.row_payoffs[row_action][column_action]
            second += row_chance * column_chance * table.column_payoffs[row_action][column_action]
    return first, second


def equilibria_by_nashpy(game: BayesianGame) -> list[Plans]:
    """The second route: the pure Nash equilibria of the ex-ante game, whose actions are whole plans."""
    table = game.games[0][0].row_payoffs
    rows = list(product(range(len(table)), repeat=len(game.games)))
    columns = list(product(range(len(table[0])), repeat=len(game.games[0])))
    cells = [[ex_ante(game, (row, column)) for column in columns] for row in rows]
    normal = Game(*(tuple(tuple(cell[player] for cell in line) for line in cells) for player in (0, 1)))
    return [(rows[row], columns[column]) for row, column in nashpy_route.pure_equilibria(normal)]
