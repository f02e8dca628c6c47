from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from math import isqrt
from typing import Any

from autosteer.element import AnswerElement, Brief, Rng, only, require
from autosteer.solvers.calculus import derivative, evaluate, stationary_points
from autosteer.wording.numbers import number, signed

# For each level, the range of the smaller of the two interior options, on the polynomial's own scale.
_INTERIOR = {1: (8, 40), 2: (3, 6), 3: (8, 18)}


@dataclass(frozen=True)
class Objective:
    maximize: bool
    in_root: bool  # whether it is a polynomial in the square root of x rather than in x
    coefficients: tuple[int, ...]  # from the highest power down
    low: int
    high: int

    def ends(self) -> tuple[int, int]:
        """The interval, on the polynomial's own scale."""
        return (isqrt(self.low), isqrt(self.high)) if self.in_root else (self.low, self.high)

    def to_x(self, point: int) -> int:
        return point * point if self.in_root else point


def _peaked_at(peak: int, trough: int) -> tuple[int, ...]:
    """A cubic with this local maximum and this local minimum."""
    sign = 1 if peak < trough else -1
    return 2 * sign, -3 * sign * (peak + trough), 6 * sign * peak * trough, 0


def _cubic(rng: Rng, low: int, high: int, peak: int, best: int) -> tuple[int, ...]:
    """One that is highest at `best`. Past its trough, a cubic regains its peak in half the distance between them."""

    def winner(trough: int) -> int | None:
        end = high if peak < trough else low
        margin = 2 * abs(end - peak) - 3 * abs(trough - peak)
        return None if margin == 0 else end if margin > 0 else peak

    troughs = [point for point in range(low + 1, high) if abs(point - peak) > 1 and winner(point) == best]
    require(troughs)
    return _peaked_at(peak, rng.choice(troughs))


def _written(coefficients: Sequence[int], powers: Sequence[str]) -> str:
    terms = [
        ("-" if coefficient < 0 else "") + power if power and abs(coefficient) == 1 else number(coefficient) + power
        for coefficient, power in zip(coefficients, powers[-len(coefficients) :], strict=True)
    ]
    return " ".join([terms[0], *map(signed, terms[1:])])


class OptimizeContinuous(AnswerElement[Objective]):
    """Find where a smooth function is highest or lowest on an interval. Half of the optima lie at an end of it."""

    id = "1.2.b"
    title = "Optimize a Continuous Function"
    module = "1.2"
    prerequisites = ("add_sub", "mult_div", "micro_utility")
    types = {"maximize": "The choice that gives the highest payoff.", "minimize": "The one that gives the lowest cost."}
    levels = (
        "A quadratic, which may curve either way.",
        "A square root in place of the square.",
        "A cubic with two stationary points, whose local optimum must be compared with the end points.",
    )
    mistakes = {
        "wrong_stationary_point": "Takes a stationary point that is not the optimum.",
        "wrong_end_point": "Takes an end of the interval that is not the optimum.",
        "factor_of_two": "Drops a factor of two from the first-order condition, or applies it twice.",
    }

    def draw(self, rng: Rng, brief: Brief) -> Objective:
        # The four options come first, and then a function that makes any one of them the optimum.
        inner = rng.between(*_INTERIOR[brief.level])
        low = rng.between(inner // 2 + 1 if brief.level == 3 else max(1, inner // 4), inner - 1)
        high = 2 * inner + rng.between(1, (inner + 1) // 2)
        place = brief.evenly(range(4))
        best = (low, inner, 2 * inner, high)[place]
        stationary = inner if place % 2 else 2 * inner
        if brief.level == 3:
            shape, scale = _cubic(rng, low, high, stationary, best), rng.between(1, 2)
        else:
            sign = -1 if best == stationary else 1
            shape = sign, -2 * sign * stationary, 0
            scale = rng.between(2, 9) if brief.level == 1 else rng.between(10, 95, 5)
        maximize = brief.type == "maximize"
        coefficients = [coefficient * (scale if maximize else -scale) for coefficient in shape]
        # The constant keeps the payoff or cost positive throughout.
        least = min([evaluate(coefficients, point) for point in (low, high, *stationary_points(shape))])
        coefficients[-1] = rng.whole(brief.ranges["floor"]) - least // 10 * 10
        require(coefficients[-1])
        power = 2 if brief.level == 2 else 1
        return Objective(maximize, power == 2, tuple(coefficients), low**power, high**power)

    def _candidates(self, problem: Objective) -> dict[int, int]:
        low, high = problem.ends()
        inside = [point for point in stationary_points(problem.coefficients) if low < point < high]
        return {problem.to_x(point): evaluate(problem.coefficients, point) for point in (low, *inside, high)}

    def solve(self, problem: Objective) -> int:
        """Compares the end points with the stationary points, which the quadratic formula gives."""
        values = self._candidates(problem)
        best = (max if problem.maximize else min)(values.values())
        return only(x for x, value in values.items() if value == best)

    def check(self, problem: Objective) -> int:
        """Has sympy differentiate the function, factor the derivative and evaluate the candidates."""
        import sympy

        power = 2 if problem.in_root else 1
        function = sympy.Poly.from_list(list(problem.coefficients), sympy.Symbol("u"), domain="ZZ")
        points = [sympy.integer_nthroot(end, power)[0] for end in (problem.low, problem.high)]
        points += [root for root in function.diff().ground_roots() if points[0] < root < points[1]]
        scores = {point: int(function.eval(point)) * (1 if problem.maximize else -1) for point in points}
        return int(only(point for point, score in scores.items() if score == max(scores.values())) ** power)

    def distractors(self, problem: Objective, rng: Rng) -> Iterator[tuple[str, int]]:
        low, high = problem.ends()
        points = stationary_points(problem.coefficients)
        if len(points) == 1:
            lure = points[0]
        else:
            lure = (max if problem.maximize else min)(points, key=lambda point: evaluate(problem.coefficients, point))
        slip = 2 * lure if 2 * lure < high else lure // 2
        roles = {slip: "factor_of_two", low: "wrong_end_point", high: "wrong_end_point"}
        roles |= {point: "wrong_stationary_point" for point in (lure, slip) if point in points}
        key = self.solve(problem)
        return ((role, problem.to_x(point)) for point, role in roles.items() if problem.to_x(point) != key)

    def view(self, problem: Objective, part: int) -> Mapping[str, Any]:
        return {
            "formula": _written(problem.coefficients, ("x", "√x", "") if problem.in_root else ("x³", "x²", "x", ""))
        }

    def workings(self, problem: Objective) -> Mapping[str, Any]:
        if problem.in_root:
            slope = f"{problem.coefficients[0]} {signed(number(problem.coefficients[1] // 2))}/√x"
        else:
            slope = _written(derivative(problem.coefficients), ("x²", "x", ""))
        stationary = [number(problem.to_x(point)) for point in stationary_points(problem.coefficients)]
        return {"slope": slope, "stationary": stationary, "candidates": self._candidates(problem)}
