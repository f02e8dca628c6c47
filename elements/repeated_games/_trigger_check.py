"""The second route to trigger strategies: Nashpy finds what is at stake, and sympy sums whole streams of payoffs."""

from collections.abc import Callable, Sequence
from fractions import Fraction
from functools import cache
from typing import Any

from ..matrix_games import _check as nashpy_route
from ..matrix_games._model import Game


def _streams(periods: int | None) -> tuple[Any, tuple[Any, ...]]:
    """The present value of defecting once less that of cooperating always, and its symbols."""
    import sympy

    symbols = temptation, reward, punishment, discount = sympy.symbols("T R P delta")
    always = reward / (1 - discount)
    if periods is None:
        return temptation + discount * punishment / (1 - discount) - always, symbols
    punished = sum(discount**period * punishment for period in range(1, periods + 1))
    return temptation + punished + discount ** (periods + 1) * always - always, symbols


@cache  # sympy takes milliseconds to build a function that runs in microseconds
def _advantage(periods: int | None) -> Callable[..., Fraction]:
    import sympy

    advantage, symbols = _streams(periods)
    function: Callable[..., Fraction] = sympy.lambdify(symbols, advantage, modules=[])
    return function


@cache  # the equation is solved once, in symbols
def _break_even() -> Callable[..., Fraction]:
    import sympy

    advantage, (*payoffs, discount) = _streams(None)
    (root,) = sympy.solve(advantage, discount)
    function: Callable[..., Fraction] = sympy.lambdify(payoffs, root, modules=[])
    return function


def _stakes(game: Game, player: int, cooperate: int) -> list[Fraction]:
    """The payoffs of the best deviation, of cooperation, and of the stage game's only equilibrium."""
    (equilibrium,) = nashpy_route.pure_equilibria(game)
    (deviation,) = nashpy_route.best_responses(game, player, cooperate)
    cells = (cooperate, deviation) if player else (deviation, cooperate), (cooperate, cooperate), equilibrium
    payoffs = game.column_payoffs if player else game.row_payoffs
    return [Fraction(payoffs[row][column]) for row, column in cells]


def grim_threshold(game: Game, player: int, cooperate: int) -> Fraction:
    """The discount factor at which the two payoff streams are worth the same."""
    return _break_even()(*_stakes(game, player, cooperate))


def defection_advantages(
    game: Game, player: int, cooperate: int, discount: Fraction, lengths: Sequence[int | None]
) -> list[Fraction]:
    """What one defection adds to the player's present value, for each length of punishment."""
    stakes = _stakes(game, player, cooperate)
    return [_advantage(periods)(*stakes, discount) for periods in lengths]
