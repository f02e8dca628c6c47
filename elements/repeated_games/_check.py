"""The second route to what `repeated_games` finds: by mixtures of cells, Nashpy and sympy."""

from collections.abc import Callable, Sequence
from fractions import Fraction
from functools import cache
from itertools import combinations, product
from typing import Any

from ..matrix_games import _check as nashpy_route
from ..matrix_games._model import COLUMN, ROW, Game

Point = tuple[int, int]


def mixture(cells: Sequence[Point], target: Point) -> list[tuple[Fraction, Point]] | None:
    """Shares of at most three cells that average to the target. By Carathéodory's theorem, more are never needed."""
    for corners in combinations(cells, 3):
        (ax, ay), (bx, by), (cx, cy) = ((x - target[0], y - target[1]) for x, y in corners)
        areas = bx * cy - by * cx, cx * ay - cy * ax, ax * by - ay * bx
        total = sum(areas)
        if total and all(area * total >= 0 for area in areas):
            return [(Fraction(area, total), cell) for area, cell in zip(areas, corners, strict=True) if area]
    return None


def _best_payoff(game: Game, player: int, opponent_mix: Sequence[Fraction]) -> Fraction:
    line = game.payoffs(player)[nashpy_route.best_responses_to_mix(game, player, opponent_mix)[0]]
    return sum((chance * payoff for chance, payoff in zip(opponent_mix, line, strict=True)), Fraction(0))


def pure_minmax(game: Game, player: int) -> int:
    """The least that Nashpy's best response earns against any action."""
    lines = game.payoffs(player)
    return min(lines[nashpy_route.best_responses(game, player, reply)[0]][reply] for reply in range(len(lines[0])))


def _determinant(lines: Sequence[Sequence[int]]) -> int:
    if len(lines) == 1:
        return lines[0][0]
    minors = [_determinant([[*line[:place], *line[place + 1 :]] for line in lines[1:]]) for place in range(len(lines))]
    return sum(lines[0][place] * (-minor if place % 2 else minor) for place, minor in enumerate(minors))


def _equalizer(lines: Sequence[Sequence[int]], used: Sequence[int], against: Sequence[int]) -> list[Fraction] | None:
    """The mix of the `used` lines that pays the same against each of these replies, by Cramer's rule."""
    weights = {
        action: _determinant([[1 if other == action else lines[other][reply] for reply in against] for other in used])
        for action in used
    }
    total = sum(weights.values())
    if not total or any(weight * total < 0 for weight in weights.values()):
        return None
    return [Fraction(weights.get(action, 0), total) for action in range(len(lines))]


def mixed_minmax(game: Game, player: int) -> Fraction:
    """The value of the zero-sum game, from mixes that Nashpy finds to be best responses to each other.

    By Shapley and Snow's theorem, the equalizing mixes of some square part of the matrix are such a pair.
    """
    lines = game.payoffs(player)
    contest = Game(lines, tuple(tuple(-payoff for payoff in line) for line in lines))
    punisher = contest.payoffs(COLUMN)

    def optimal(side: int, used: Sequence[int], opponent_mix: Sequence[Fraction]) -> bool:
        return set(used) <= set(nashpy_route.best_responses_to_mix(contest, side, opponent_mix))

    return next(
        _best_payoff(contest, ROW, punishing)
        for size in range(min(contest.shape), 0, -1)
        for rows, columns in product(*(combinations(range(count), size) for count in contest.shape))
        if (own := _equalizer(lines, rows, columns))
        and (punishing := _equalizer(punisher, columns, rows))
        and optimal(ROW, rows, punishing)
        and optimal(COLUMN, columns, own)
    )


def _streams(periods: int | None) -> tuple[Any, tuple[Any, ...]]:
    """The present value of defecting once less that of cooperating always, and its symbols."""
    import sympy

    symbols = temptation, reward, punishment, discount = sympy.symbols("T R P delta")
    always = reward / (1 - discount)
    if periods is None:
        return temptation + discount * punishment / (1 - discount) - always, symbols
    punished = sum(discount**period * punishment for period in range(1, periods + 1))
    return temptation + punished + discount ** (periods + 1) * always - always, symbols


@cache
def _advantage(periods: int | None) -> Callable[..., Fraction]:
    import sympy

    advantage, symbols = _streams(periods)
    function: Callable[..., Fraction] = sympy.lambdify(symbols, advantage, modules=[])
    return function


@cache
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
    return [Fraction(game.outcome(*cell)[player]) for cell in cells]


def grim_threshold(game: Game, player: int, cooperate: int) -> Fraction:
    """The discount factor at which the two payoff streams are worth the same."""
    return _break_even()(*_stakes(game, player, cooperate))


def defection_advantages(
    game: Game, player: int, cooperate: int, discount: Fraction, lengths: Sequence[int | None]
) -> list[Fraction]:
    """What one defection adds to the player's present value, for each length of punishment."""
    stakes = _stakes(game, player, cooperate)
    return [_advantage(periods)(*stakes, discount) for periods in lengths]
