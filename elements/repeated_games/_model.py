"""Infinitely repeated two-player games, solved exactly. `repeated_routes` is the second route."""

from collections.abc import Iterable, Sequence
from fractions import Fraction
from math import lcm
from typing import NamedTuple

from ..matrix_games._model import Game, Mix
from ..matrix_games._simplex import maximise

Point = tuple[int, int]

LONGEST = 12  # no punishment of this many periods is tried


class Edge(NamedTuple):
    """The bound `first` * x + `second` * y <= `limit` on the two players' payoffs."""

    first: int
    second: int
    limit: int

    def excess(self, point: Point) -> int:
        return self.first * point[0] + self.second * point[1] - self.limit


class Dilemma(NamedTuple):
    """One player's payoffs in a period."""

    temptation: int  # from defecting alone
    reward: int  # when both cooperate
    punishment: int  # when both defect
    sucker: int  # from cooperating alone


def outcomes(game: Game) -> list[Point]:
    """The payoff pairs, row by row."""
    return [
        pair for lines in zip(game.row_payoffs, game.column_payoffs, strict=True) for pair in zip(*lines, strict=True)
    ]


def edge(start: Point, end: Point) -> Edge:
    """The bound that holds on the left of the line from `start` to `end`."""
    first, second = end[1] - start[1], start[0] - end[0]
    return Edge(first, second, first * start[0] + second * start[1])


def hull(points: Iterable[Point]) -> list[tuple[Point, Point]]:
    """The sides of the convex hull, counterclockwise, by Andrew's monotone chain."""
    ordered = sorted(set(points))
    corners: list[Point] = []
    for sweep in (ordered, ordered[::-1]):
        chain = sweep[:2]
        for point in sweep[2:]:
            x, y = point
            while len(chain) > 1:
                (x0, y0), (x1, y1) = chain[-2], chain[-1]
                if (x1 - x0) * (y - y0) > (y1 - y0) * (x - x0):
                    break
                chain.pop()
            chain.append(point)
        corners += chain[:-1]
    if len(corners) < 3:
        raise ValueError("the payoff pairs lie on one line, so their hull has no inside")
    return list(zip(corners, corners[1:] + corners[:1], strict=True))


def feasible_bounds(game: Game) -> list[Edge]:
    """A pair of long-run average payoffs is feasible if it meets all of these."""
    return [edge(*side) for side in hull(outcomes(game))]


def pure_minmax(game: Game, player: int) -> int:
    """The lowest payoff to which one action of the opponent can hold a player who best responds."""
    best_payoffs: list[int] = list(map(max, zip(*game.payoffs(player), strict=True)))
    return min(best_payoffs)


def pure_maxmin(game: Game, player: int) -> int:
    """The most that one action guarantees the player."""
    return max(map(min, game.payoffs(player)))


def _minimax_odds(lines: Sequence[Sequence[int]]) -> tuple[Fraction, list[int]]:
    lift = 1 - min(map(min, lines))
    weights = maximise([1] * len(lines[0]), [[payoff + lift for payoff in line] for line in lines], [1] * len(lines))
    ratios = [weight.as_integer_ratio() for weight in weights]
    common = lcm(*[bottom for _, bottom in ratios])
    odds = [top * common // bottom for top, bottom in ratios]
    total = sum(odds)
    return Fraction(common - lift * total, total), odds


def minimax_mix(lines: Sequence[Sequence[int]]) -> tuple[Fraction, Mix]:
    """The value of the zero-sum game that pays the row player `lines`, and a mix of columns that enforces it."""
    value, odds = _minimax_odds(lines)
    return value, tuple([Fraction(part, sum(odds)) for part in odds])


def mixed_minmax(game: Game, player: int) -> Fraction:
    """The lowest expected payoff to which a randomizing opponent can hold a player who best responds."""
    return _minimax_odds(game.payoffs(player))[0]


def dilemma(game: Game, player: int, cooperate: int) -> Dilemma:
    """A player's payoffs in a 2x2 game in which both players' cooperative action has this number."""
    lines, defect = game.payoffs(player), 1 - cooperate
    return Dilemma(
        lines[defect][cooperate], lines[cooperate][cooperate], lines[defect][defect], lines[cooperate][defect]
    )


def grim_threshold(payoffs: Dilemma) -> Fraction:
    """The least discount factor at which the player keeps to grim trigger."""
    return Fraction(payoffs.temptation - payoffs.reward, payoffs.temptation - payoffs.punishment)


def punishment_weight(discount: Fraction, periods: int | None) -> Fraction:
    """Today's value of 1 in each of the next `periods`, or in every later period."""
    return Fraction(*weight_ratio(discount, periods))


def weight_ratio(discount: Fraction, periods: int | None) -> tuple[int, int]:
    """`punishment_weight` as a numerator and a denominator, which are much quicker to work with."""
    top, bottom = discount.as_integer_ratio()
    if periods is None:
        return top, bottom - top
    return top * (bottom**periods - top**periods), bottom**periods * (bottom - top)


def gains_by_defecting(payoffs: Dilemma, discount: Fraction, periods: int | None) -> bool:
    """Whether one defection pays, when both then defect for `periods` or for ever."""
    top, bottom = weight_ratio(discount, periods)
    temptation, reward, punishment, _ = payoffs
    return (temptation - reward) * bottom > (reward - punishment) * top


def shortest(payoffs: Dilemma, discount: Fraction) -> int:
    """The fewest periods of punishment that deter."""
    return next(periods for periods in range(1, LONGEST) if not gains_by_defecting(payoffs, discount, periods))


def by_temptation(one: Dilemma, other: Dilemma) -> Sequence[Dilemma]:
    """The sides that differ, the one with the higher threshold first."""
    lead = (one.temptation - one.reward) * (other.temptation - other.punishment)
    lag = (other.temptation - other.reward) * (one.temptation - one.punishment)
    return (one,) if one == other else (one, other) if lead >= lag else (other, one)
