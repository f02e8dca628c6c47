"""Rules of thumb for `dominated_strategies`."""

from collections.abc import Callable, Sequence
from math import inf
from operator import sub
from typing import Protocol

from autosteer.element import highest

from ._draw import Stage
from ._model import best_payoffs

Claim = tuple[int, ...]  # an action, perhaps with one said to dominate it; empty for "no action"
Line = Sequence[int]


class Comparison(Protocol):
    @property
    def stage(self) -> Stage: ...
    @property
    def player(self) -> int: ...


def by_payoffs(problem: Comparison, options: Sequence[Claim], score: Callable[[Line], int]) -> list[Claim]:
    """The claims whose accused action scores highest."""
    lines = problem.stage.game.payoffs(problem.player)
    return highest(filter(None, options), lambda claim: score(lines[claim[0]]))


def by_gaps(problem: Comparison, options: Sequence[Claim], score: Callable[[Line], float]) -> list[Claim]:
    """The claims whose shortfalls score highest, against the action that they name or else against any other."""
    lines = problem.stage.game.payoffs(problem.player)

    def suspicion(claim: Claim) -> float:
        betters = claim[1:] or [action for action in range(len(lines)) if action != claim[0]]
        return max(score(list(map(sub, lines[better], lines[claim[0]]))) for better in betters)

    return highest(filter(None, options), suspicion)


def holds_worst_cell(problem: Comparison, options: Sequence[Claim]) -> list[Claim]:
    """Accuses the action with the lowest payoff."""
    return by_payoffs(problem, options, lambda line: -min(line))


def worst_on_average(problem: Comparison, options: Sequence[Claim]) -> list[Claim]:
    """Accuses the action with the lowest average."""
    return by_payoffs(problem, options, lambda line: -sum(line))


def lowest_peak(problem: Comparison, options: Sequence[Claim]) -> list[Claim]:
    """Accuses the action whose best payoff is lowest."""
    return by_payoffs(problem, options, lambda line: -max(line))


def highest_peak(problem: Comparison, options: Sequence[Claim]) -> list[Claim]:
    """Accuses the action whose best payoff is highest, which a guesser would strike out."""
    return by_payoffs(problem, options, max)


def widest_gap(problem: Comparison, options: Sequence[Claim]) -> list[Claim]:
    """Takes the pair of actions with the widest gap in any one case."""
    return by_gaps(problem, options, max)


def widest_average_gap(problem: Comparison, options: Sequence[Claim]) -> list[Claim]:
    """Takes the pair of actions whose averages are furthest apart."""
    return by_gaps(problem, options, sum)


def lookalike(problem: Comparison, options: Sequence[Claim]) -> list[Claim]:
    """Accuses the poorer of the two actions whose payoffs look most alike."""
    return by_gaps(problem, options, lambda gaps: -sum(map(abs, gaps)) if sum(gaps) > 0 else -inf)


def first_case_only(problem: Comparison, options: Sequence[Claim]) -> list[Claim]:
    """Guesses among the actions that are beaten when the opponent takes its first action."""
    return by_gaps(problem, options, lambda gaps: gaps[0] > 0)


def last_case_only(problem: Comparison, options: Sequence[Claim]) -> list[Claim]:
    """Guesses among the actions that are beaten when the opponent takes its last action."""
    return by_gaps(problem, options, lambda gaps: gaps[-1] > 0)


def never_best(problem: Comparison, options: Sequence[Claim]) -> list[Claim]:
    """Guesses among the actions that are a best response to no single action."""
    best = best_payoffs(problem.stage.game.payoffs(problem.player))
    return by_payoffs(problem, options, lambda line: all(map(sub, best, line)))
