"""Two-player games of perfect information in which the players take turns. `tree_routes` is the second route."""

from collections.abc import Sequence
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


@cache
def branches_of(stages: Stages) -> tuple[tuple[int, dict[int, int]], ...]:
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


def ending_of(stages: Stages, profile: Profile, history: History = ()) -> int:
    """The number of the ending that the profile leads to, from the start or after a history."""
    branches, node = branches_of(stages), 0
    for action in history:
        node = branches[node][1][action]
    count = len(branches)
    while node < count:
        node = branches[node][1][profile[node]]
    return node - count


def _roll_back(stages: Stages, payoffs: Sequence[tuple[int, int]]) -> Profile:
    branches = branches_of(stages)
    profile = [0] * len(branches)
    values = [(0, 0)] * len(branches) + list(payoffs)
    for point in reversed(range(len(branches))):
        player, leads = branches[point]
        most = None
        for action, node in leads.items():
            pair = values[node]
            if most is None or pair[player] > most:
                most, profile[point], values[point] = pair[player], action, pair
    return tuple(profile)


def backward_induction(tree: Tree) -> Profile:
    """The subgame-perfect equilibrium of a tree in which no player has the same payoff twice."""
    return _roll_back(tree.stages, tree.payoffs)


def against_spite(tree: Tree, victim: int) -> Profile:
    """The play if the victim's opponent cares only about lowering the victim's payoff."""
    opposed = [(-second, second) if victim else (first, -first) for first, second in tree.payoffs]
    return _roll_back(tree.stages, opposed)


@cache
def _endings_below(stages: Stages) -> tuple[slice, ...]:
    """For each node. The endings below one are numbered in a row."""
    points, endings = layout(stages)
    runs = [[end for end, path in enumerate(endings) if path[: len(start)] == start] for start in points + endings]
    return tuple([slice(run[0], run[-1] + 1) for run in runs])


def without_foresight(tree: Tree) -> int:
    """The number of the ending if each mover takes the action whose endings are best on average."""
    branches, below, node = branches_of(tree.stages), _endings_below(tree.stages), 0
    by_player = list(zip(*tree.payoffs, strict=True))
    while node < len(branches):
        player, leads = branches[node]
        most, among = 0, 0
        for to in leads.values():
            own = by_player[player][below[to]]
            if not among or sum(own) * among > most * len(own):
                node, most, among = to, sum(own), len(own)
    return node - len(branches)


def best_deviation(tree: Tree, profile: Profile, player: int) -> int:
    """The ending that the player likes best among those that the opponent's strategy leaves open."""
    branches, nodes = branches_of(tree.stages), [0]
    count, payoffs, best = len(branches), tree.payoffs, -1
    for node in nodes:
        if node < count:
            who, leads = branches[node]
            if who == player:
                nodes += leads.values()
            else:
                nodes.append(leads[profile[node]])
        elif best < 0 or payoffs[node - count][player] > payoffs[best][player]:
            best = node - count
    return best


def is_nash(tree: Tree, profile: Profile) -> bool:
    payoffs = tree.payoffs
    first, second = payoffs[ending_of(tree.stages, profile)]
    return (
        payoffs[best_deviation(tree, profile, 0)][0] == first and payoffs[best_deviation(tree, profile, 1)][1] == second
    )


def induction_steps(tree: Tree) -> list[tuple[History, int, int, list[int]]]:
    """From the last decision back: the history, the best action, its payoff to the mover and the other actions'."""
    profile = backward_induction(tree)
    ends = reached(tree.stages, profile)
    steps = []
    for point, best in zip(tree.points, profile, strict=True):
        own = {action: tree.payoffs[ends[(*point, action)]][mover(point)] for action in tree.stages[len(point)]}
        steps.append((point, best, own.pop(best), list(own.values())))
    return sorted(steps, key=lambda step: -len(step[0]))
