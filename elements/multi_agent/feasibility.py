from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import lru_cache, partial
from math import gcd
from typing import Any

from autosteer.element import AnswerElement, Brief, Rng, only, require
from autosteer.scenarios.matrix_games import Stage, staged
from autosteer.solvers.normal_form import Game
from autosteer.solvers.repeated_games import Edge, Point, edge, feasible_bounds, hull, outcomes
from autosteer.solvers.repeated_routes import mixture
from autosteer.wording.matrix_games import Telling

# By level: the game's shape, and how far a candidate lies from the boundary, in each player's payoff.
SHAPES = {1: (2, 2), 2: (2, 3), 3: (3, 3)}
MARGINS = {1: (2, 3), 2: (1, 3), 3: (1, 1)}


@dataclass(frozen=True)
class Candidates:
    stage: Stage
    points: tuple[tuple[int, int], ...]
    wanted: bool  # whether the key is the one feasible point, or the one that is not


def scattered(rng: Rng, count: int) -> list[Point]:
    """Payoff pairs whose hull cuts off every corner of the two players' ranges."""
    left, bottom, width, height = rng.between(2, 20), rng.between(2, 20), rng.between(45, 90), rng.between(45, 90)
    across, up = partial(rng.between, 10, width - 10), partial(rng.between, 10, height - 10)
    points = [(0, up()), (across(), 0), (width, up()), (across(), height)]
    points += [(rng.between(3, width - 3), rng.between(3, height - 3)) for _ in range(count - 4)]
    return [(left + x, bottom + y) for x, y in points]


def astride(rng: Rng, side: tuple[Point, Point], margin: int) -> tuple[Point, Point]:
    """A point just outside a side of the hull, and one just inside."""
    (x0, y0), (x1, y1) = side
    along = rng.between(18, 82)
    x, y = x0 + ((x1 - x0) * along + 50) // 100, y0 + ((y1 - y0) * along + 50) // 100
    across, up = margin if y1 > y0 else -margin, margin if x0 > x1 else -margin
    return (x + across, y + up), (x - across, y - up)


def remoteness(cells: Sequence[Point], pairs: Sequence[Sequence[Point]]) -> list[list[int]]:
    """For both points of each pair, a measure of the distance from the average of the cells."""
    count, (center_x, center_y) = len(cells), map(sum, zip(*cells, strict=True))
    return [[(count * x - center_x) ** 2 + (count * y - center_y) ** 2 for x, y in pair] for pair in pairs]


def overshoot(bounds: Sequence[Edge], point: Point) -> int:
    """Positive outside the hull, negative inside, and zero on its boundary."""
    x, y = point
    return max([first * x + second * y - limit for first, second, limit in bounds])


_bounds = lru_cache(maxsize=8)(feasible_bounds)  # the key and the distractors both need it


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
        sides = hull(cells)
        require(len(sides) >= 4, "the hull is a triangle")
        longest = sorted(sides, key=lambda side: -abs((side[0][0] - side[1][0]) * (side[0][1] - side[1][1])))[:4]
        pairs = [astride(rng, side, rng.between(*MARGINS[brief.level])) for side in longest]
        # A feasible point tends to be the most central one, so the key's rank in that respect is drawn first.
        rank, distances = brief.evenly(range(4)), remoteness(cells, pairs)
        as_wrong = [pair[not wanted] for pair in distances]
        keys = [
            key
            for key, pair in enumerate(distances)
            if sum([other < pair[wanted] for other in as_wrong]) - (as_wrong[key] < pair[wanted]) == rank
        ]
        require(keys, "the key's place among the options would be a clue")
        key = rng.choice(keys)
        points = [pair[(place == key) == wanted] for place, pair in enumerate(pairs)]
        xs, ys = zip(*rng.shuffled(cells), strict=True)
        bounds = [edge(*side) for side in sides]
        for place, (x, y) in enumerate(points):
            require(min(xs) < x < max(xs) and min(ys) < y < max(ys), "a range alone rules a pair out")
            inside = (place == key) == wanted
            require(overshoot(bounds, (x, y)) * (-1 if inside else 1) > 0, "a pair is on the wrong side")
            require((x, y) not in cells, "a pair is an outcome")
        game = Game(*(tuple([v[start : start + columns] for start in range(0, len(v), columns)]) for v in (xs, ys)))
        return Candidates(staged(rng, brief, game), rng.shuffled(points), wanted)

    def solve(self, problem: Candidates) -> Point:
        """Tests each pair against the sides of the convex hull."""
        bounds = _bounds(problem.stage.game)
        return only([point for point in problem.points if (overshoot(bounds, point) <= 0) == problem.wanted])

    def check(self, problem: Candidates) -> Point:
        """Searches every three outcomes for shares that average to the pair."""
        game = problem.stage.game
        cells = [game.outcome(row, column) for row in range(game.shape[0]) for column in range(game.shape[1])]
        return only(point for point in problem.points if bool(mixture(cells, point)) == problem.wanted)

    def distractors(self, problem: Candidates, rng: Rng) -> Iterator[tuple[str, Point]]:
        key, name = self.solve(problem), "ranges_checked_alone" if problem.wanted else "single_cells_only"
        return ((name, point) for point in problem.points if point != key)

    def view(self, problem: Candidates, part: int) -> Mapping[str, Any]:
        return {"tell": partial(Telling, problem.stage)}

    def workings(self, problem: Candidates) -> Mapping[str, Any]:
        cells, bounds = outcomes(problem.stage.game), feasible_bounds(problem.stage.game)
        findings = []
        for point in problem.points:
            broken = [inequality(bound, point) for bound in bounds if bound.excess(point) > 0]
            findings.append((point, mixture(cells, point), broken[0] if broken else None))
        return {"findings": findings}
