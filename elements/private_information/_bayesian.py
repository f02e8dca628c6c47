"""Two-player Bayesian games with independent private types and two actions each."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import product

from ..matrix_games import _check as nashpy_route
from ..matrix_games._model import Game

Plan = tuple[int, ...]  # an action for each of a player's types
Plans = tuple[Plan, ...]  # of both players


@dataclass(frozen=True)
class BayesianGame:
    priors: tuple[tuple[int, ...], ...]  # percentages, by player and then type
    games: tuple[tuple[Game, ...], ...]  # by the row player's type and then the column player's

    def plans(self, player: int) -> list[Plan]:
        return list(product((0, 1), repeat=len(self.priors[player])))

    def payoffs_against(self, player: int, own_type: int, action: int, plan: Plan) -> list[int]:
        """What the action brings against each type of an opponent who follows the plan."""
        if player:
            return [row[own_type].column_payoffs[met][action] for row, met in zip(self.games, plan, strict=True)]
        return [game.row_payoffs[action][met] for game, met in zip(self.games[own_type], plan, strict=True)]


def advantage(game: BayesianGame, player: int, own_type: int, plan: Plan, beliefs: Sequence[int]) -> int:
    """The belief-weighted gain of action 1 over action 0."""
    zero, one = (game.payoffs_against(player, own_type, action, plan) for action in (0, 1))
    return sum(belief * (gained - lost) for belief, gained, lost in zip(beliefs, one, zero, strict=True))


def best_plans(game: BayesianGame, player: int, plan: Plan) -> list[Plan]:
    """The plans in which each of the player's types has a best reply to the opponent's plan."""
    best: list[tuple[int, ...]] = []
    for own in range(len(game.priors[player])):
        gain = advantage(game, player, own, plan, game.priors[1 - player])
        best.append((1,) if gain > 0 else (0,) if gain else (0, 1))
    return list(product(*best))


def pure_equilibria(game: BayesianGame) -> tuple[Plans, ...]:
    candidates = [(row, column) for column in game.plans(1) for row in best_plans(game, 0, column)]
    return tuple(sorted((row, column) for row, column in candidates if column in best_plans(game, 1, row)))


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
    rows, columns = (list(product((0, 1), repeat=count)) for count in (len(game.games), len(game.games[0])))
    cells = [[ex_ante(game, (row, column)) for column in columns] for row in rows]
    normal = Game(*(tuple(tuple(cell[player] for cell in line) for line in cells) for player in (0, 1)))
    return [(rows[row], columns[column]) for row, column in nashpy_route.pure_equilibria(normal)]
