"""Rules of thumb for `dominant_strategies`. A side's front runner is its action with the highest average."""

from collections.abc import Callable, Sequence
from typing import Protocol

from autosteer.element import highest

from ._draw import Stage, top
from ._model import COLUMN, ROW, Lines

Claim = tuple[int, ...]  # a player and an action, or a group of players


class Dominance(Protocol):
    @property
    def stage(self) -> Stage: ...
    @property
    def asks(self) -> str: ...


def crediting(problem: Dominance, options: Sequence[Claim], passes: Callable[[Lines], bool]) -> list[Claim]:
    """The options that credit a dominant action to the sides whose payoffs pass a test."""
    sides = tuple(side for side in (ROW, COLUMN) if passes(problem.stage.game.payoffs(side)))
    if problem.asks == "which_player":
        return [sides]
    return [option for option in options if option and option[0] in sides] or [()]


def favoring(problem: Dominance, options: Sequence[Claim], score: Callable[[Lines], int]) -> list[Claim]:
    """The options that credit only the side with the higher score."""
    sides = highest((ROW, COLUMN), lambda side: score(problem.stage.game.payoffs(side)))
    if problem.asks == "which_player":
        return [(side,) for side in sides]
    return [option for option in options if option and option[0] in sides]


def lead(lines: Lines, measure: Callable[[Sequence[int]], int]) -> int:
    """Of the front runner over the best of the rest."""
    scores = list(map(measure, lines))
    return scores.pop(top(map(sum, lines))) - max(scores)


def highest_payoff(problem: Dominance, options: Sequence[Claim]) -> list[Claim]:
    """Credits the side that has the highest payoff in the game."""
    return favoring(problem, options, lambda lines: max(map(max, lines)))


def wider_lead(problem: Dominance, options: Sequence[Claim]) -> list[Claim]:
    """Credits the side whose front runner is further ahead on average."""
    return favoring(problem, options, lambda lines: lead(lines, sum))


def clear_lead(problem: Dominance, options: Sequence[Claim]) -> list[Claim]:
    """Takes a front runner for dominant if it leads by at least 4 on average."""
    return crediting(problem, options, lambda lines: lead(lines, sum) >= 4 * len(lines[0]))


def best_worst_case(problem: Dominance, options: Sequence[Claim]) -> list[Claim]:
    """Takes a front runner for dominant if it also has the best worst case."""
    return crediting(problem, options, lambda lines: lead(lines, min) > 0)


def first_case_only(problem: Dominance, options: Sequence[Claim]) -> list[Claim]:
    """Takes a front runner for dominant if it is best against the opponent's first action."""
    return crediting(problem, options, lambda lines: lead(lines, lambda line: line[0]) > 0)


def last_case_only(problem: Dominance, options: Sequence[Claim]) -> list[Claim]:
    """Takes a front runner for dominant if it is best against the opponent's last action."""
    return crediting(problem, options, lambda lines: lead(lines, lambda line: line[-1]) > 0)
