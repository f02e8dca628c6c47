from bisect import bisect_left
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property, lru_cache, partial
from math import gcd
from typing import Any

from autosteer.element import AnswerElement, Brief, Rng, only, require

from ..matrix_games._draw import Stage, cutter, staged
from ..matrix_games._model import Game
from ..matrix_games._text import Telling
from ._check import mixture
from ._model import Edge, Point, feasible_bounds, hull, outcomes

# By level: the game's shape, and how far a candidate lies from the boundary, in each player's payoff.
SHAPES = {1: (2, 2), 2: (2, 3), 3: (3, 3)}
MARGINS = {1: (2, 3), 2: (1, 3), 3: (1, 1)}

Side = tuple[Point, Point]

_sides = lru_cache(maxsize=1)(hull)  # a draw is solved right after it is made


@dataclass(frozen=True)
class Candidates:
    stage: Stage
    points: tuple[tuple[int, int], ...]
    wanted: bool  # whether the key is the one feasible point, or the one that is not

    @cached_property
    def odd_one_out(self) -> Point:
        sides = _sides(frozenset(self.stage.cells))
        return only([point for point in self.points if (placement(sides, point) <= 0) == self.wanted])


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


def keys_of_rank(cells: Sequence[Point], pairs: Sequence[Side], wanted: bool, rank: int) -> list[int]:
    """The pairs that, as the key, would have `rank` wrong options nearer to the average of the cells."""
    count, total_x, total_y = len(cells), 0, 0
    for x, y in cells:
        total_x += x
        total_y += y
    as_key, as_wrong = [], []
    for pair in pairs:
        x, y = pair[wanted]
        as_key.append((count * x - total_x) ** 2 + (count * y - total_y) ** 2)
        x, y = pair[not wanted]
        as_wrong.append((count * x - total_x) ** 2 + (count * y - total_y) ** 2)
    ordered = sorted(as_wrong)
    return [key for key, far in enumerate(as_key) if bisect_left(ordered, far) - (as_wrong[key] < far) == rank]


def placement(sides: Sequence[Side], point: Point) -> int:
    """1 outside the hull, -1 inside, and 0 on its boundary."""
    (x, y), found = point, -1
    for (x0, y0), (x1, y1) in sides:
        excess = (y1 - y0) * (x - x0) - (x1 - x0) * (y - y0)
        if excess > 0:
            return 1
        if not excess:
            found = 0
    return found


def inequality(bound: Edge, point: Point) -> Mapping[str, Any]:
    divisor = gcd(*bound) * (-1 if bound.first < 0 else 1)
    first, second, limit = (term // divisor for term in bound)
    x, y = (f"{abs(weight) if abs(weight) != 1 else ''}{name}" for weight, name in ((first, "x"), (second, "y")))
    text = f"{x} {'-' if second < 0 else '+'} {y} {'≥' if divisor < 0 else '≤'}"
    return {"text": text, "limit": limit, "value": first * point[0] + second * point[1]}


class Feasibility(AnswerElement[Candidates]):
    """Tell which long-run average payoffs a repeated game can yield: those in the convex hull of its outcomes."""

    id = "3.4.a"
    title = "Feasibility in Infinitely Repeated Games"
    module = "3.4"
    prerequisites = ("interpret_games",)
    types = {"feasible": "Which of four payoff pairs is feasible.", "infeasible": "Which of them is not."}
    levels = (
        "Four outcomes.",
        "Six outcomes, among which the corners of the feasible set must be found.",
        "Nine outcomes, and pairs closer to the boundary.",
    )
    mistakes = {
        "ranges_checked_alone": "Accepts a pair because each payoff lies within that player's own range.",
        "single_cells_only": "Rejects a pair that no single outcome yields, though a rotation does.",
    }

    def draw(self, rng: Rng, brief: Brief) -> Candidates:
        (rows, columns), wanted = SHAPES[brief.level], brief.type == "feasible"
        cells = scattered(rng, rows * columns)
        sides = _sides(frozenset(cells))
        require(len(sides) >= 4, "the hull is a triangle")
        longest = sorted(sides, key=lambda side: -abs((side[0][0] - side[1][0]) * (side[0][1] - side[1][1])))[:4]
        least, most = MARGINS[brief.level]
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
            require(placement(sides, point) == (-1 if (place == key) == wanted else 1), "a pair is on the wrong side")
            require(point not in cells, "a pair is an outcome")
        cut = cutter(rows, columns)
        game = Game(cut(xs), cut(ys))
        return Candidates(staged(rng, brief, game), rng.shuffled(points), wanted)

    def solve(self, problem: Candidates) -> Point:
        """Tests each pair against the sides of the convex hull."""
        return problem.odd_one_out

    def check(self, problem: Candidates) -> Point:
        """Searches every three outcomes for shares that average to the pair."""
        game = problem.stage.game
        cells = [game.outcome(row, column) for row in range(game.shape[0]) for column in range(game.shape[1])]
        return only(point for point in problem.points if bool(mixture(cells, point)) == problem.wanted)

    def distractors(self, problem: Candidates, rng: Rng) -> list[tuple[str, Point]]:
        key, name = self.solve(problem), "ranges_checked_alone" if problem.wanted else "single_cells_only"
        return [(name, point) for point in problem.points if point != key]

    def view(self, problem: Candidates, part: int) -> Mapping[str, Any]:
        return {"tell": partial(Telling, problem.stage)}

    def workings(self, problem: Candidates) -> Mapping[str, Any]:
        cells, bounds = outcomes(problem.stage.game), feasible_bounds(problem.stage.game)
        findings = []
        for point in problem.points:
            broken = [inequality(bound, point) for bound in bounds if bound.excess(point) > 0]
            findings.append((point, mixture(cells, point), broken[0] if broken else None))
        return {"findings": findings}
