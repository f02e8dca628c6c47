"""Rules of thumb for `trigger`."""

from collections.abc import Callable, Sequence
from fractions import Fraction
from math import ceil
from typing import Any, Protocol

from autosteer.element import highest, nearest

from ._dilemma import Dilemma

Group = tuple[int, ...]


class Plan(Protocol):
    @property
    def dilemmas(self) -> list[Dilemma]: ...
    @property
    def discount(self) -> Fraction | None: ...
    @property
    def periods(self) -> int | None: ...


def nearest_for_both(problem: Plan, options: Sequence[Any], need: Callable[[Dilemma], float]) -> list[Any]:
    return nearest(options, max(map(need, problem.dilemmas)))


def tempted_beyond(problem: Plan, weight: float | Fraction) -> Group:
    """The sides whose gain exceeds so many periods' loss."""
    return tuple(player for player, side in enumerate(problem.dilemmas) if side.gain > weight * side.loss)


def one_half(problem: Plan, options: Sequence[Any]) -> list[Any]:
    """Takes the discount factor nearest to the textbook's one half."""
    return nearest(options, 0.5)


def cheated_forever(problem: Plan, options: Sequence[Any]) -> list[Any]:
    """Takes the payoff of being cheated as the punishment."""
    return nearest_for_both(problem, options, lambda side: side.gain / (side.temptation - side.sucker))


def gain_over_reward(problem: Plan, options: Sequence[Any]) -> list[Any]:
    """Divides the gain from deviating by the payoff from cooperating."""
    return nearest_for_both(problem, options, lambda side: side.gain / side.reward)


def gain_over_loss(problem: Plan, options: Sequence[Any]) -> list[Any]:
    """Divides the gain from deviating by one period's loss."""
    return nearest_for_both(problem, options, lambda side: side.gain / side.loss)


def undiscounted_length(problem: Plan, options: Sequence[Any]) -> list[Any]:
    """Counts the periods of loss that would cover the gain without discounting."""
    return nearest_for_both(problem, options, lambda side: ceil(side.gain / side.loss))


def one_period_more(problem: Plan, options: Sequence[Any]) -> list[Any]:
    """Allows for discounting by adding one period to the undiscounted length."""
    return nearest_for_both(problem, options, lambda side: ceil(side.gain / side.loss) + 1)


def size_of_gain(problem: Plan, options: Sequence[Any]) -> list[Any]:
    """Takes one period of punishment for each 10 of the larger gain."""
    return nearest_for_both(problem, options, lambda side: side.gain / 10)


def larger_gain(problem: Plan, options: Sequence[Group]) -> list[Group]:
    """Names only the side that gains more in the period of the deviation."""
    return highest([(0,), (1,)], lambda group: problem.dilemmas[group[0]].gain)


def smaller_loss(problem: Plan, options: Sequence[Group]) -> list[Group]:
    """Names only the side that loses less in a period of punishment."""
    return highest([(0,), (1,)], lambda group: -problem.dilemmas[group[0]].loss)


def one_period_of_loss(problem: Plan, options: Sequence[Group]) -> Group:
    """Sets the gain against one period's loss."""
    return tempted_beyond(problem, 1)


def two_periods_of_loss(problem: Plan, options: Sequence[Group]) -> Group:
    """Sets the gain against two periods' loss, undiscounted."""
    return tempted_beyond(problem, 2)


def undiscounted_loss(problem: Plan, options: Sequence[Group]) -> Group:
    """Sets the gain against the whole punishment, undiscounted."""
    assert problem.periods
    return tempted_beyond(problem, problem.periods)


def discounted_once(problem: Plan, options: Sequence[Group]) -> Group:
    """Discounts the whole punishment by just one period."""
    assert problem.periods
    assert problem.discount
    return tempted_beyond(problem, problem.periods * problem.discount)


def patience_alone(problem: Plan, options: Sequence[Group]) -> Group:
    """Says that neither side deviates if the discount factor is at least 0.7, and otherwise that both do."""
    assert problem.discount
    return () if problem.discount >= Fraction(7, 10) else (0, 1)
