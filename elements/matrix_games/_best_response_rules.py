"""Rules of thumb for `best_response`. An option is one of the player's actions."""

from collections.abc import Sequence
from typing import Protocol

from autosteer.element import highest, lowest

from ._draw import Stage, top
from ._model import Lines


class Reply(Protocol):
    @property
    def stage(self) -> Stage: ...
    @property
    def player(self) -> int: ...
    @property
    def inferred(self) -> bool: ...
    @property
    def percents(self) -> tuple[int, ...]: ...


def own(problem: Reply) -> Lines:
    return problem.stage.game.payoffs(problem.player)


def opponents(problem: Reply) -> Lines:
    return problem.stage.game.payoffs(1 - problem.player)


def likeliest(problem: Reply) -> int:
    """The opponent's action, if only the likeliest part of the stated play counted."""
    action = top(problem.percents)
    return top(line[action] for line in opponents(problem)) if problem.inferred else action


def answering(problem: Reply, options: Sequence[int], reply: int) -> list[int]:
    lines = own(problem)
    return highest(options, lambda action: lines[action][reply])


def highest_cell(problem: Reply, options: Sequence[int]) -> int:
    """Takes the action with the player's highest payoff."""
    return top(map(max, own(problem)))


def best_on_average(problem: Reply, options: Sequence[int]) -> int:
    """Takes the action with the highest plain average."""
    return top(map(sum, own(problem)))


def worst_on_average(problem: Reply, options: Sequence[int]) -> list[int]:
    """Takes the action with the lowest plain average, which a guesser would strike out."""
    lines = own(problem)
    return lowest(options, lambda action: sum(lines[action]))


def safest_action(problem: Reply, options: Sequence[int]) -> int:
    """Takes the action whose worst payoff is highest."""
    return top(map(min, own(problem)))


def best_for_both(problem: Reply, options: Sequence[int]) -> list[int]:
    """Takes the action that holds the outcome with the highest total payoff."""
    mine, theirs = own(problem), opponents(problem)
    return highest(options, lambda action: max(map(sum, zip(mine[action], (x[action] for x in theirs), strict=True))))


def likeliest_action_only(problem: Reply, options: Sequence[int]) -> list[int]:
    """Treats the likeliest action of the mixed strategy as certain."""
    return answering(problem, options, likeliest(problem))


def two_likeliest_only(problem: Reply, options: Sequence[int]) -> list[int]:
    """Weights the payoffs against the two likeliest actions, and leaves out the rest."""
    lines, percents = own(problem), problem.percents
    replies = sorted(range(len(percents)), key=percents.__getitem__)[-2:]
    return highest(options, lambda action: sum(percents[reply] * lines[action][reply] for reply in replies))


def worst_against_likeliest(problem: Reply, options: Sequence[int]) -> list[int]:
    """Takes the action that does worst if the likeliest action is certain, which a guesser would strike out."""
    lines, reply = own(problem), likeliest(problem)
    return lowest(options, lambda action: lines[action][reply])


def opponent_aims_high(problem: Reply, options: Sequence[int]) -> list[int]:
    """Responds to the action that holds the opponent's highest payoff."""
    return answering(problem, options, top(map(max, opponents(problem))))


def opponent_averages(problem: Reply, options: Sequence[int]) -> list[int]:
    """Responds to the action that is best for the opponent on average."""
    return answering(problem, options, top(map(sum, opponents(problem))))


def most_often_best(problem: Reply, options: Sequence[int]) -> list[int]:
    """Takes the action that is the best response to the most actions."""
    return highest(options, [top(column) for column in zip(*own(problem), strict=True)].count)
