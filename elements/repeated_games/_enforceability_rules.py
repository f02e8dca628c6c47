"""Rules of thumb for `enforceability`. Each guesses a player's minmax value, and takes the option that fits best."""

from collections.abc import Callable, Sequence
from itertools import chain
from statistics import fmean, median
from typing import Any, Protocol

from autosteer.element import highest, lowest, nearest

from ..matrix_games._draw import Stage
from ..matrix_games._model import COLUMN, ROW, Lines, best_payoffs, transposed


class Punishment(Protocol):
    @property
    def stage(self) -> Stage: ...
    @property
    def player(self) -> int | None: ...


def with_floor(problem: Punishment, options: Sequence[Any], floor: Callable[[Lines], float]) -> list[Any]:
    """The value nearest to a guessed floor, or the pair that is furthest above both players' guessed floors."""
    game = problem.stage.game
    if problem.player is not None:
        return nearest(options, floor(game.payoffs(problem.player)))
    first, second = floor(game.payoffs(ROW)), floor(game.payoffs(COLUMN))
    return highest(filter(None, options), lambda pair: min(pair[ROW] - first, pair[COLUMN] - second))


def median_payoff(problem: Punishment, options: Sequence[Any]) -> list[Any]:
    """Takes a player's median payoff as the floor."""
    return with_floor(problem, options, lambda lines: median(chain(*lines)))


def average_payoff(problem: Punishment, options: Sequence[Any]) -> list[Any]:
    """Takes a player's average payoff as the floor."""
    return with_floor(problem, options, lambda lines: fmean(chain(*lines)))


def safest_action(problem: Punishment, options: Sequence[Any]) -> list[Any]:
    """Takes as the floor the most that one action guarantees."""
    return with_floor(problem, options, lambda lines: max(map(min, lines)))


def wrong_way_round(problem: Punishment, options: Sequence[Any]) -> list[Any]:
    """Takes as the floor the lowest of the best payoffs of the player's own actions."""
    return with_floor(problem, options, lambda lines: min(map(max, lines)))


def harshest_on_average(problem: Punishment, options: Sequence[Any]) -> list[Any]:
    """Has the punisher take the action that leaves the player the least on average."""
    return with_floor(problem, options, lambda lines: max(min(transposed(lines), key=sum)))


def aiming_at_worst_cell(problem: Punishment, options: Sequence[Any]) -> list[Any]:
    """Has the punisher take the action that holds the player's lowest payoff."""
    return with_floor(problem, options, lambda lines: max(min(transposed(lines), key=min)))


def no_randomizing(problem: Punishment, options: Sequence[Any]) -> list[Any]:
    """Takes as the floor the minmax value without randomizing."""
    return with_floor(problem, options, lambda lines: min(best_payoffs(lines)))


def halfway(problem: Punishment, options: Sequence[Any]) -> list[Any]:
    """Takes a floor halfway between the maxmin and minmax values without randomizing."""
    return with_floor(problem, options, lambda lines: (max(map(min, lines)) + min(best_payoffs(lines))) / 2)


def own_payoffs_only(problem: Punishment, options: Sequence[Any]) -> list[Any]:
    """Guesses among the options that are payoffs of the player."""
    assert problem.player is not None
    payoffs = set(chain(*problem.stage.game.payoffs(problem.player)))
    return [option for option in options if option in payoffs]


def just_above_payoffs(problem: Punishment, options: Sequence[Any]) -> list[Any]:
    """Takes the pair whose two numbers lie most closely above payoffs in the table."""
    payoffs = [set(chain(*problem.stage.game.payoffs(player))) for player in (ROW, COLUMN)]

    def clearance(number: int, own: set[int]) -> int:
        return number - max((payoff for payoff in own if payoff < number), default=0)

    return lowest(filter(None, options), lambda pair: sum(map(clearance, pair, payoffs)))


def counting_from_the_top(problem: Punishment, options: Sequence[Any]) -> list[Any]:
    """Takes as the floor a player's third highest payoff if there are three actions, or the fourth if four."""
    return with_floor(problem, options, lambda lines: sorted(chain(*lines))[-len(lines)])
