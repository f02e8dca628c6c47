"""Game trees by networkx and Nashpy: the second route to what `extensive_form` finds."""

from collections.abc import Mapping
from itertools import product

from ..matrix_games import _check as nashpy_route
from ..matrix_games._model import Game
from ._model import History, Tree

Choices = Mapping[History, int]


def surviving_endings(tree: Tree) -> list[History]:
    """Strikes out each ending that some mover on the way to it can better, given the endings still standing."""
    import networkx as nx

    graph = nx.DiGraph([(path[:turn], path[: turn + 1]) for path in tree.endings for turn in range(len(path))])
    standing = dict(zip(tree.endings, tree.payoffs, strict=True))
    for node in nx.dfs_postorder_nodes(graph, ()):
        if graph.out_degree(node):
            own = {path: standing[path][len(node) % 2] for path in nx.descendants(graph, node) if path in standing}
            for path in [path for path in own if own[path] < max(own.values())]:
                del standing[path]
    return list(standing)


def play(tree: Tree, choices: Choices, start: History) -> tuple[int, int]:
    """The payoffs when the choices are followed from a history."""
    while start in choices:
        start = (*start, choices[start])
    return tree.payoffs[tree.endings.index(start)]


def is_nash_in_subgame(tree: Tree, choices: Choices, start: History) -> bool:
    """Sets each player's strategies in the subgame against the other's, and asks Nashpy if the chosen one is best."""
    for player in (len(start) % 2, 1 - len(start) % 2):
        own = [point for point in tree.points if point[: len(start)] == start and len(point) % 2 == player]
        plans = product(*(tree.stages[len(point)] for point in own))
        # Strategies with the same payoff are one row of the reduced normal form.
        payoffs = sorted(
            {play(tree, {**choices, **dict(zip(own, plan, strict=True))}, start)[player] for plan in plans}
        )
        column = tuple((payoff,) for payoff in payoffs)
        played = payoffs.index(play(tree, choices, start)[player])
        if own and played not in nashpy_route.best_responses(Game(column, column), 0, 0):
            return False
    return True


def perfect_equilibria(tree: Tree) -> list[dict[History, int]]:
    """The choices that are a Nash equilibrium of every subgame, built up from the smallest subgames."""
    found: list[dict[History, int]] = [{}]
    for point in sorted(tree.points, key=len, reverse=True):
        extended = [choices | {point: action} for choices in found for action in tree.stages[len(point)]]
        found = [choices for choices in extended if is_nash_in_subgame(tree, choices, point)]
    return found
