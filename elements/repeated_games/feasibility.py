from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from fractions import Fraction
from functools import cached_property, partial
from itertools import combinations
from math import gcd
from typing import Any

from autosteer.element import AnswerElement, Brief, Level, Rng, RuleOfThumb, only, require

from ..matrix_games._draw import Stage, cut, staged
from ..matrix_games._model import Game
from ..matrix_games._text import Telling
from . import _feasibility_rules as thumb

Point = tuple[int, int]
Side = tuple[Point, Point]  # of a hull, whose inside is on the left


@dataclass(frozen=True)
class Candidates:
    stage: Stage
    points: tuple[tuple[int, int], ...]
    wanted: bool  # whether the key is the one feasible point, or the one that is not

    @cached_property  # `distractors` needs it too
    def odd_one_out(self) -> Point:
        sides = hull(self.stage.cells)
        return only(point for point in self.points if (overshoot(sides, point) <= 0) == self.wanted)


def excess(side: Side, point: Point) -> int:
    """Positive to the right of the side, zero on its line, and negative to its left."""
    ((x0, y0), (x1, y1)), (x, y) = side, point
    return (y1 - y0) * (x - x0) - (x1 - x0) * (y - y0)


def overshoot(sides: Sequence[Side], point: Point) -> int:
    """Positive outside the hull, zero on its boundary, and negative inside."""
    return max(excess(side, point) for side in sides)


def hull(points: Iterable[Point]) -> list[Side]:
    """The sides of the convex hull, counterclockwise, by Andrew's monotone chain."""
    ordered = sorted(set(points))
    corners: list[Point] = []
    for sweep in (ordered, ordered[::-1]):
        path: list[Point] = []
        for point in sweep:
            while len(path) > 1 and excess((path[-2], path[-1]), point) >= 0:
                path.pop()
            path.append(point)
        corners += path[:-1]
    if len(corners) < 3:
        raise ValueError("the payoff pairs lie on one line, so their hull has no inside")
    return list(zip(corners, corners[1:] + corners[:1], strict=True))


def mixture(cells: Sequence[Point], target: Point) -> list[tuple[Fraction, Point]] | None:
    """Shares of at most three cells that average to the target. By Carathéodory's theorem, more are never needed."""
    for corners in combinations(cells, 3):
        (ax, ay), (bx, by), (cx, cy) = ((x - target[0], y - target[1]) for x, y in corners)
        areas = bx * cy - by * cx, cx * ay - cy * ax, ax * by - ay * bx
        total = sum(areas)
        if total and all(area * total >= 0 for area in areas):
            return [(Fraction(area, total), cell) for area, cell in zip(areas, corners, strict=True) if area]
    return None


def scattered(rng: Rng, count: int) -> list[Point]:
    """Payoff pairs whose hull cuts off every corner of the two players' ranges."""
    left, bottom, width, height = rng.between(2, 20), rng.between(2, 20), rng.between(45, 90), rng.between(45, 90)
    right, top = left + width, bottom + height
    points = [
        (left, rng.between(bottom + 10, top - 10)),
        (rng.between(left + 10, right - 10), bottom),
        (right, rng.between(bottom + 10, top - 10)),
        (rng.between(left + 10, right - 10), top),
    ]
    for _ in range(count - 4):
        points.append((rng.between(left + 3, right - 3), rng.between(bottom + 3, top - 3)))
    return points


def astride(rng: Rng, side: Side, margin: int) -> tuple[Point, Point]:
    """A point just outside a side of the hull, and one just inside."""
    (x0, y0), (x1, y1) = side
    along = rng.between(18, 82)
    x, y = x0 + ((x1 - x0) * along + 50) // 100, y0 + ((y1 - y0) * along + 50) // 100
    across, up = margin if y1 > y0 else -margin, margin if x0 > x1 else -margin
    return (x + across, y + up), (x - across, y - up)


def keys_of_rank(cells: Sequence[Point], pairs: Sequence[tuple[Point, Point]], wanted: bool, rank: int) -> list[int]:
    """The pairs from `astride` that, as the key, would have `rank` wrong options nearer to the average of the cells."""
    total_x, total_y = map(sum, zip(*cells, strict=True))

    def remoteness(x: int, y: int) -> int:
        return (len(cells) * x - total_x) ** 2 + (len(cells) * y - total_y) ** 2

    as_key = [remoteness(*pair[wanted]) for pair in pairs]
    as_wrong = [remoteness(*pair[not wanted]) for pair in pairs]
    nearer = [sum(other < far for other in as_wrong[:key] + as_wrong[key + 1 :]) for key, far in enumerate(as_key)]
    return [key for key, count in enumerate(nearer) if count == rank]


def inequality(side: Side, point: Point) -> Mapping[str, int]:
    """The side's bound on `x` * x + `y` * y in lowest terms with a positive `x`, and that sum's value at the point."""
    (x0, y0), (x1, y1) = side
    divisor = gcd(y1 - y0, x0 - x1) * (-1 if y1 < y0 else 1)
    x, y = (y1 - y0) // divisor, (x0 - x1) // divisor
    return {"x": x, "y": y, "is_floor": divisor < 0, "limit": x * x0 + y * y0, "value": x * point[0] + y * point[1]}


class Feasibility(AnswerElement[Candidates]):
    """Tell which long-run average payoffs a repeated game can yield: those in the convex hull of its outcomes."""

    id = "3.4.a"
    title = "Feasibility in Infinitely Repeated Games"
    module = "3.4"
    prerequisites = ("interpret_games",)
    types = {"feasible": "Which of four payoff pairs is feasible.", "infeasible": "Which of them is not."}
    # A pair lies `margins` from the boundary, at least and at most, in each player's payoff.
    levels = (
        Level("Four outcomes.", shape=(2, 2), margins=(2, 3)),
        Level("Six outcomes, among which the corners of the feasible set must be found.", shape=(2, 3), margins=(1, 3)),
        Level("Nine outcomes, and pairs closer to the boundary.", shape=(3, 3), margins=(1, 1)),
    )
    mistakes = {
        "ranges_checked_alone": "Accepts a pair because each payoff lies within that player's own range.",
        "single_cells_only": "Rejects a pair that no single outcome yields, though a rotation does.",
    }

    def draw(self, rng: Rng, brief: Brief) -> Candidates:
        (rows, columns), wanted = brief.sizes["shape"], brief.type == "feasible"
        cells = scattered(rng, rows * columns)
        sides = hull(cells)
        require(len(sides) >= 4, "the hull is a triangle")
        longest = sorted(sides, key=lambda side: -abs((side[0][0] - side[1][0]) * (side[0][1] - side[1][1])))[:4]
        least, most = brief.sizes["margins"]
        pairs = [astride(rng, side, rng.between(least, most)) for side in longest]
        # A feasible point tends to be the most central one, so the key's rank in that respect is drawn first.
        keys = keys_of_rank(cells, pairs, wanted, brief.evenly(range(4)))
        require(keys, "the key's place among the options would be a clue")
        key = rng.choice(keys)
        points = [pair[(place == key) == wanted] for place, pair in enumerate(pairs)]
        xs, ys = zip(*rng.shuffled(cells), strict=True)
        left, right, bottom, top = min(xs), max(xs), min(ys), max(ys)
        for place, point in enumerate(points):
            require(left < point[0] < right and bottom < point[1] < top, "a range alone rules a pair out")
            beyond = overshoot(sides, point)
            require(beyond < 0 if (place == key) == wanted else beyond > 0, "a pair is on the wrong side")
            require(point not in cells, "a pair is an outcome")
        game = Game(cut(xs, columns), cut(ys, columns))
        return Candidates(staged(rng, brief, game), rng.shuffled(points), wanted)

    def solve(self, problem: Candidates) -> Point:
        """Tests each pair against the sides of the convex hull."""
        return problem.odd_one_out

    def check(self, problem: Candidates) -> Point:
        """Searches every three outcomes for shares that average to the pair."""
        game = problem.stage.game
        cells = [
            cell for row in zip(game.row_payoffs, game.column_payoffs, strict=True) for cell in zip(*row, strict=True)
        ]
        return only(point for point in problem.points if bool(mixture(cells, point)) == problem.wanted)

    def distractors(self, problem: Candidates, rng: Rng) -> list[tuple[str, Point]]:
        key, name = self.solve(problem), "ranges_checked_alone" if problem.wanted else "single_cells_only"
        return [(name, point) for point in problem.points if point != key]

    def rules_of_thumb(self, type: str, level: int) -> Sequence[RuleOfThumb[Candidates]]:
        return (
            thumb.near_the_average,
            thumb.inside_the_ranges,
            thumb.near_the_middle,
            thumb.near_an_outcome,
            thumb.near_an_alternation,
            thumb.modest_total,
            thumb.total_in_range,
            thumb.between_two_outcomes,
        )

    def view(self, problem: Candidates, part: int) -> Mapping[str, Any]:
        return {"tell": partial(Telling, problem.stage)}

    def workings(self, problem: Candidates) -> Mapping[str, Any]:
        cells, sides = problem.stage.cells, hull(problem.stage.cells)
        findings = []
        for point in problem.points:
            broken = [inequality(side, point) for side in sides if excess(side, point) > 0]
            findings.append((point, mixture(cells, point), broken[0] if broken else None))
        return {"findings": findings}
