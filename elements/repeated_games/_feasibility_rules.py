"""Rules of thumb for `feasibility`. Each says which pair looks the most feasible, or the least if that is asked."""

from collections.abc import Callable, Sequence
from itertools import combinations
from math import dist
from statistics import fmean
from typing import Protocol

from autosteer.element import highest, lowest

from ..matrix_games._draw import Stage

Point = tuple[int, int]


class Candidates(Protocol):
    @property
    def stage(self) -> Stage: ...
    @property
    def wanted(self) -> bool: ...


def judged(problem: Candidates, options: Sequence[Point], doubt: Callable[[Point], float]) -> list[Point]:
    return lowest(options, doubt) if problem.wanted else highest(options, doubt)


def near_the_average(problem: Candidates, options: Sequence[Point]) -> list[Point]:
    """Judges a pair by its distance from the average of all the outcomes."""
    center = list(map(fmean, zip(*problem.stage.cells, strict=True)))
    return judged(problem, options, lambda point: dist(point, center))


def inside_the_ranges(problem: Candidates, options: Sequence[Point]) -> list[Point]:
    """Judges a pair by how near either payoff comes to an end of that player's range."""
    xs, ys = zip(*problem.stage.cells, strict=True)
    return judged(problem, options, lambda at: max(min(xs) - at[0], at[0] - max(xs), min(ys) - at[1], at[1] - max(ys)))


def near_the_middle(problem: Candidates, options: Sequence[Point]) -> list[Point]:
    """Judges a pair by how far each payoff is from the middle of that player's range, as a share of the range."""
    ranges = [(min(payoffs), max(payoffs)) for payoffs in zip(*problem.stage.cells, strict=True)]

    def remoteness(point: Point) -> float:
        return sum(abs((at - low) / (high - low) - 0.5) for at, (low, high) in zip(point, ranges, strict=True))

    return judged(problem, options, remoteness)


def near_an_outcome(problem: Candidates, options: Sequence[Point]) -> list[Point]:
    """Judges a pair by its distance from the nearest outcome."""
    cells = problem.stage.cells
    return judged(problem, options, lambda point: min(dist(point, cell) for cell in cells))


def near_an_alternation(problem: Candidates, options: Sequence[Point]) -> list[Point]:
    """Judges a pair by its distance from the nearest even mix of two outcomes."""
    mixes = [((x0 + x1) / 2, (y0 + y1) / 2) for (x0, y0), (x1, y1) in combinations(problem.stage.cells, 2)]
    return judged(problem, options, lambda point: min(dist(point, mix) for mix in mixes))


def modest_total(problem: Candidates, options: Sequence[Point]) -> list[Point]:
    """Judges a pair the less feasible, the higher its total."""
    return judged(problem, options, sum)


def total_in_range(problem: Candidates, options: Sequence[Point]) -> list[Point]:
    """Checks only that a pair's total lies between the lowest and the highest total of an outcome."""
    totals = list(map(sum, problem.stage.cells))
    return judged(problem, options, lambda point: not min(totals) <= sum(point) <= max(totals))


def between_two_outcomes(problem: Candidates, options: Sequence[Point]) -> list[Point]:
    """Checks only that some outcome is better for both sides, and some outcome worse for both."""
    cells = problem.stage.cells

    def is_beyond(at: Point) -> bool:
        return not (
            any(x >= at[0] and y >= at[1] for x, y in cells) and any(x <= at[0] and y <= at[1] for x, y in cells)
        )

    return judged(problem, options, is_beyond)
