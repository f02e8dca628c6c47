"""Two-player games of perfect information in which the players take turns."""

from collections.abc import Mapping
from dataclasses import dataclass
from functools import cache
from typing import NamedTuple

EXIT = -1  # an action that ends the game at once

History = tuple[int, ...]
Stages = tuple[tuple[int, ...], ...]  # the actions open at each turn; player 0 has the first
Profile = tuple[int, ...]  # an action for each decision point


class Layout(NamedTuple):
    points: tuple[History, ...]  # where somebody decides, the earliest first
    endings: tuple[History, ...]
    children: Mapping[History, list[History]]  # of each point


@cache  # there are few shapes, and laying one out at each use would take longer than the rest of a draw
def layout(stages: Stages) -> Layout:
    points: list[History] = [()]
    for history in points:
        if len(history) + 1 < len(stages):
            points += [(*history, action) for action in stages[len(history)] if action != EXIT]
    children = {point: [(*point, action) for action in stages[len(point)]] for point in points}
    endings = [child for point in points for child in children[point] if child not in children]
    endings.sort(key=lambda path: [actions.index(action) for actions, action in zip(stages, path, strict=False)])
    return Layout(tuple(points), tuple(endings), children)


def mover(history: History) -> int:
    return len(history) % 2


@dataclass(frozen=True)
class Tree:
    stages: Stages
    payoffs: tuple[tuple[int, int], ...]  # for each ending

    @property
    def points(self) -> tuple[History, ...]:
        return layout(self.stages).points

    @property
    def endings(self) -> tuple[History, ...]:
        return layout(self.stages).endings


def ending_of(stages: Stages, profile: Profile, history: History = ()) -> int:
    """The number of the ending that the profile leads to, from the start or after a history."""
    points, endings, children = layout(stages)
    while history in children:
        history = (*history, profile[points.index(history)])
    return endings.index(history)


def backward_induction(tree: Tree) -> Profile:
    """The subgame-perfect equilibrium of a tree in which no player has the same payoff twice."""
    points, endings, children = layout(tree.stages)
    outcomes, actions = dict(zip(endings, tree.payoffs, strict=True)), []
    for point in reversed(points):
        player = mover(point)
        own = [outcomes[child][player] for child in children[point]]
        best = children[point][own.index(max(own))]
        outcomes[point] = outcomes[best]
        actions.append(best[-1])
    return tuple(reversed(actions))


def best_deviation(tree: Tree, profile: Profile, player: int) -> int:
    """The ending that the player likes best among those that the opponent's strategy leaves open."""
    points, endings, children = layout(tree.stages)
    reachable: set[History] = {()}
    for point, action in zip(points, profile, strict=True):
        if point in reachable:
            reachable.update(children[point] if mover(point) == player else [(*point, action)])
    open_endings = [number for number, path in enumerate(endings) if path in reachable]
    return max(open_endings, key=lambda number: tree.payoffs[number][player])


def is_nash(tree: Tree, profile: Profile) -> bool:
    """In a tree without ties."""
    played = ending_of(tree.stages, profile)
    return all(best_deviation(tree, profile, player) == played for player in (0, 1))


def opening_payoffs(tree: Tree, solution: Profile, opening: int, reply: int) -> dict[int, int]:
    """What each opening brings a first mover who expects the solution, except for this reply to this opening."""
    payoffs = {}
    for action in tree.stages[0]:
        history = (action, reply) if action == opening else (action,)
        payoffs[action] = tree.payoffs[ending_of(tree.stages, solution, history)][0]
    return payoffs


def induction_steps(tree: Tree) -> list[tuple[History, int, int, list[int]]]:
    """From the last decision back: the history, the best action, its payoff to the mover and the other actions'."""
    profile, steps = backward_induction(tree), []
    for point, best in zip(tree.points, profile, strict=True):
        own = {
            action: tree.payoffs[ending_of(tree.stages, profile, (*point, action))][mover(point)]
            for action in tree.stages[len(point)]
        }
        steps.append((point, best, own.pop(best), list(own.values())))
    return sorted(steps, key=lambda step: -len(step[0]))
