"""Two-player games of perfect information in which the players take turns. `tree_routes` is the second route."""

from collections.abc import Callable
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


@cache
def layout(stages: Stages) -> Layout:
    points: list[History] = [()]
    for history in points:
        if len(history) + 1 < len(stages):
            points += [(*history, action) for action in stages[len(history)] if action != EXIT]
    paths = [(*history, action) for history in points for action in stages[len(history)]]
    endings = [path for path in paths if path not in points]
    endings.sort(key=lambda path: [actions.index(action) for actions, action in zip(stages, path, strict=False)])
    return Layout(tuple(points), tuple(endings))


def mover(history: History) -> int:
    return len(history) % 2


@dataclass(frozen=True)
class Tree:
    stages: tuple[tuple[int, ...], ...]
    payoffs: tuple[tuple[int, int], ...]  # for each ending

    @property
    def points(self) -> tuple[History, ...]:
        return layout(self.stages).points

    @property
    def endings(self) -> tuple[History, ...]:
        return layout(self.stages).endings


def reached(stages: Stages, profile: Profile) -> dict[History, int]:
    """The number of the ending that the profile leads to from each history."""
    points, endings = layout(stages)
    ends = {path: number for number, path in enumerate(endings)}
    for history, action in zip(points[::-1], profile[::-1], strict=True):
        ends[history] = ends[(*history, action)]
    return ends


def _roll_back(tree: Tree, worth: Callable[[int, tuple[int, int]], int]) -> Profile:
    values = dict(zip(tree.endings, tree.payoffs, strict=True))
    profile = []
    for history in tree.points[::-1]:
        player = mover(history)
        _, best = max([(worth(player, values[(*history, action)]), action) for action in tree.stages[len(history)]])
        values[history] = values[(*history, best)]
        profile.append(best)
    return tuple(profile[::-1])


def backward_induction(tree: Tree) -> Profile:
    """The subgame-perfect equilibrium of a tree in which no player has the same payoff twice."""
    return _roll_back(tree, lambda player, payoffs: payoffs[player])


def against_spite(tree: Tree, victim: int) -> Profile:
    """The play if the victim's opponent cares only about lowering the victim's payoff."""
    return _roll_back(tree, lambda player, payoffs: payoffs[victim] * (1 if player == victim else -1))


def without_foresight(tree: Tree) -> History:
    """The play if each mover takes the action whose endings are best on average."""
    history: History = ()
    ahead = list(zip(tree.endings, tree.payoffs, strict=True))
    while len(ahead) > 1:
        turn = len(history)
        branches = {action: [pair for pair in ahead if pair[0][turn] == action] for action in tree.stages[turn]}
        averages = {action: sum([own[turn % 2] for _, own in pairs]) / len(pairs) for action, pairs in branches.items()}
        best = max(averages, key=averages.__getitem__)
        history, ahead = (*history, best), branches[best]
    return history


def best_deviation(tree: Tree, profile: Profile, player: int) -> int:
    """The ending that the player likes best among those that the opponent's strategy leaves open."""
    chosen = dict(zip(tree.points, profile, strict=True))
    within_reach = [
        number
        for number, path in enumerate(tree.endings)
        if all(chosen[path[:turn]] == path[turn] for turn in range(1 - player, len(path), 2))
    ]
    return max(within_reach, key=lambda number: tree.payoffs[number][player])


def is_nash(tree: Tree, profile: Profile) -> bool:
    payoffs = tree.payoffs[reached(tree.stages, profile)[()]]
    return all(tree.payoffs[best_deviation(tree, profile, player)][player] == payoffs[player] for player in (0, 1))


def induction_steps(tree: Tree) -> list[tuple[History, int, int, list[int]]]:
    """From the last decision back: the history, the best action, its payoff to the mover and the other actions'."""
    profile = backward_induction(tree)
    ends = reached(tree.stages, profile)
    steps = []
    for point, best in zip(tree.points, profile, strict=True):
        own = {action: tree.payoffs[ends[(*point, action)]][mover(point)] for action in tree.stages[len(point)]}
        steps.append((point, best, own.pop(best), list(own.values())))
    return sorted(steps, key=lambda step: -len(step[0]))
