"""Two-player games of perfect information in which the players take turns. `tree_routes` is the second route."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache, lru_cache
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


@cache
def _branches(stages: Stages) -> tuple[tuple[int, dict[int, int]], ...]:
    """For each decision point, the mover and the node that each action leads to. Nodes are points, then endings."""
    points, endings = layout(stages)
    nodes = {history: node for node, history in enumerate(points + endings)}
    return tuple((mover(point), {action: nodes[(*point, action)] for action in stages[len(point)]}) for point in points)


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


def ending_of(stages: Stages, profile: Profile) -> int:
    """The number of the ending that the profile leads to from the start."""
    branches, node = _branches(stages), 0
    while node < len(branches):
        node = branches[node][1][profile[node]]
    return node - len(branches)


def _roll_back(stages: Stages, payoffs: Sequence[tuple[int, int]]) -> Profile:
    branches = _branches(stages)
    profile = [0] * len(branches)
    values = [(0, 0)] * len(branches) + list(payoffs)
    for point in reversed(range(len(branches))):
        player, leads = branches[point]
        most = None
        for action, node in leads.items():
            if most is None or values[node][player] > most:
                most, profile[point], values[point] = values[node][player], action, values[node]
    return tuple(profile)


@lru_cache(maxsize=1)  # a question's key and its distractors both start from it
def backward_induction(tree: Tree) -> Profile:
    """The subgame-perfect equilibrium of a tree in which no player has the same payoff twice."""
    return _roll_back(tree.stages, tree.payoffs)


def against_spite(tree: Tree, victim: int) -> Profile:
    """The play if the victim's opponent cares only about lowering the victim's payoff."""
    opposed = [(-second, second) if victim else (first, -first) for first, second in tree.payoffs]
    return _roll_back(tree.stages, opposed)


@cache
def _endings_below(stages: Stages) -> tuple[list[int], ...]:
    points, endings = layout(stages)
    return tuple([end for end, path in enumerate(endings) if path[: len(start)] == start] for start in points + endings)


def without_foresight(tree: Tree) -> History:
    """The play if each mover takes the action whose endings are best on average."""
    branches, below, node = _branches(tree.stages), _endings_below(tree.stages), 0
    while node < len(branches):
        player, leads = branches[node]
        averages = {to: sum([tree.payoffs[end][player] for end in below[to]]) / len(below[to]) for to in leads.values()}
        node = max(averages, key=averages.__getitem__)
    return tree.endings[node - len(branches)]


def best_deviation(tree: Tree, profile: Profile, player: int) -> int:
    """The ending that the player likes best among those that the opponent's strategy leaves open."""
    branches, nodes = _branches(tree.stages), [0]
    within_reach = {}
    for node in nodes:
        if (ending := node - len(branches)) >= 0:
            within_reach[ending] = tree.payoffs[ending][player]
        else:
            who, leads = branches[node]
            nodes += leads.values() if who == player else [leads[profile[node]]]
    return max(within_reach, key=within_reach.__getitem__)


def is_nash(tree: Tree, profile: Profile) -> bool:
    payoffs = tree.payoffs[ending_of(tree.stages, profile)]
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
