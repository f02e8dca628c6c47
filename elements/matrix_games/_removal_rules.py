"""Rules of thumb for `iterated_removal`."""

from collections.abc import Callable, Sequence
from statistics import fmean
from typing import Protocol

from autosteer.element import highest, lowest

from ._draw import Stage, top
from ._model import Lines, dominations, transposed

Option = tuple[int, ...]  # the actions that survive, or a player and the action removed


class Unraveling(Protocol):
    @property
    def stage(self) -> Stage: ...
    @property
    def player(self) -> int | None: ...
    @property
    def step(self) -> int | None: ...
    @property
    def earliest(self) -> int: ...


def sides(problem: Unraveling) -> tuple[Lines, Lines]:
    """The payoffs of the player whose survivors are asked for, then the opponent's."""
    assert problem.player is not None
    return problem.stage.game.payoffs(problem.player), problem.stage.game.payoffs(1 - problem.player)


def most_like(options: Sequence[Option], kept: set[int]) -> list[Option]:
    return lowest(options, lambda option: len(kept.symmetric_difference(option)))


def undominated(lines: Lines) -> set[int]:
    return set(range(len(lines))) - {worse for worse, _ in dominations(lines)}


def one_round_only(problem: Unraveling, options: Sequence[Option]) -> list[Option]:
    """Removes only what is dominated in the whole game."""
    return most_like(options, undominated(sides(problem)[0]))


def two_rounds_only(problem: Unraveling, options: Sequence[Option]) -> list[Option]:
    """Removes what is dominated for the opponent, then for the player, and stops."""
    own, other = sides(problem)
    replies = undominated(other)
    return most_like(options, undominated([[line[reply] for reply in replies] for line in own]))


def above_average(problem: Unraveling, options: Sequence[Option]) -> list[Option]:
    """Keeps the actions whose average payoff is above the player's overall average."""
    totals = list(map(sum, sides(problem)[0]))
    return most_like(options, {action for action, total in enumerate(totals) if total > fmean(totals)})


def up_to_the_best(problem: Unraveling, options: Sequence[Option]) -> list[Option]:
    """Takes the smallest set that holds the action with the best average."""
    best = top(map(sum, sides(problem)[0]))
    return lowest((option for option in options if best in option), len)


def short_of_the_worst(problem: Unraveling, options: Sequence[Option]) -> list[Option]:
    """Takes the largest set that lacks the action with the worst average."""
    worst = top(-sum(line) for line in sides(problem)[0])
    return highest((option for option in options if worst not in option), len)


def up_to_the_commonest_reply(problem: Unraveling, options: Sequence[Option]) -> list[Option]:
    """Takes the smallest set that holds the action that is most often a best response."""
    replies = list(map(top, transposed(sides(problem)[0])))
    commonest = set(highest(replies, replies.count))
    return lowest((option for option in options if commonest <= set(option)), len)


def standing(problem: Unraveling, option: Option, measure: Callable[[Sequence[int]], int]) -> float:
    """How an action compares with all of its owner's."""
    scores = list(map(measure, problem.stage.game.payoffs(option[0])))
    return scores[option[1]] - fmean(scores)


def in_order_of(problem: Unraveling, options: Sequence[Option], measure: Callable[[Sequence[int]], int]) -> Option:
    assert problem.step
    return sorted(sorted(options), key=lambda option: standing(problem, option, measure))[
        problem.step - problem.earliest
    ]


def poorest_action(problem: Unraveling, options: Sequence[Option]) -> list[Option]:
    """Takes the action that is furthest below its owner's average."""
    return lowest(options, lambda option: standing(problem, option, sum))


def in_order_of_average(problem: Unraveling, options: Sequence[Option]) -> Option:
    """Supposes that actions go in the order of their average payoffs."""
    return in_order_of(problem, options, sum)


def in_order_of_worst_case(problem: Unraveling, options: Sequence[Option]) -> Option:
    """Supposes that actions go in the order of their lowest payoffs."""
    return in_order_of(problem, options, min)


def in_order_of_best_case(problem: Unraveling, options: Sequence[Option]) -> Option:
    """Supposes that actions go in the order of their highest payoffs."""
    return in_order_of(problem, options, max)


def dominated_at_once(problem: Unraveling, options: Sequence[Option]) -> list[Option]:
    """Takes an action that is dominated in the whole game, whichever step is asked about."""
    return [option for option in options if option[1] not in undominated(problem.stage.game.payoffs(option[0]))]
